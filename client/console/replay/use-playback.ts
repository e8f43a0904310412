import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Film } from './film.ts';
import {
  advanced,
  type Footage,
  goneLive,
  type Playhead,
  playingPart,
  SPEEDS,
  type Speed,
  sought,
  tickOf,
  toggled,
} from './playhead.ts';

/** A hidden tab gets no frames, and must not skip ahead on its return. */
const MAX_FRAME_MS = 250;

export interface Controls {
  toggle(): void;
  seek(tick: number): void;
  /** Seeks and pauses. */
  stopAt(tick: number): void;
  /** Plays from one tick, and pauses at the other. */
  playPart(from: number, to: number): void;
  step(ticks: number): void;
  skip(seconds: number): void;
  toEvent(direction: 1 | -1): void;
  setSpeed(speed: Speed): void;
  shiftSpeed(steps: 1 | -1): void;
  goLive(): void;
}

/** The page is drawn again when the tick changes, and not on every frame. */
export function usePlayback(film: Film, startTick: number | null): [Playhead, Controls] {
  const latest = useRef(film);
  latest.current = film;
  const [shown, show] = useState((): Playhead => {
    const start: Playhead = { position: 0, mode: 'paused', speed: 1, cut: 0 };
    const footage = footageOf(film);
    return startTick === null && footage.isRunning ? goneLive(start, footage) : sought(start, startTick ?? 0, footage);
  });
  const head = useRef(shown);

  const [move, controls] = useMemo(() => {
    const move = (change: (head: Playhead, footage: Footage) => Playhead): void => {
      const before = head.current;
      const after = change(before, footageOf(latest.current));
      head.current = after;
      if (tickOf(after) !== tickOf(before) || after.mode !== before.mode || after.speed !== before.speed) show(after);
    };
    const seek = (tick: number): void => move((at, footage) => sought(at, tick, footage));
    const stopAt = (tick: number): void => move((at, footage) => ({ ...sought(at, tick, footage), mode: 'paused' }));
    const setSpeed = (speed: Speed): void =>
      move((at) => ({ ...at, speed, mode: at.mode === 'live' && speed !== 1 ? 'playing' : at.mode }));
    const now = (): number => tickOf(head.current);
    const controls: Controls = {
      toggle: () => move(toggled),
      seek,
      stopAt,
      playPart: (from, to) => move((at, footage) => playingPart(at, from, to, footage)),
      step: (ticks) => stopAt(now() + ticks),
      skip: (seconds) => seek(now() + (seconds * 1000) / latest.current.rules.tickMs),
      toEvent: (direction) => {
        const ticks = latest.current.marks.map(({ t }) => t);
        const tick = direction > 0 ? ticks.find((t) => t > now()) : ticks.findLast((t) => t < now());
        if (tick !== undefined) stopAt(tick);
      },
      setSpeed,
      shiftSpeed: (steps) => setSpeed(SPEEDS[SPEEDS.indexOf(head.current.speed) + steps] ?? head.current.speed),
      goLive: () =>
        move((at, footage) => (footage.isRunning ? goneLive(at, footage) : sought(at, footage.lastTick, footage))),
    };
    return [move, controls] as const;
  }, []);

  const isPaused = shown.mode === 'paused';
  useEffect(() => {
    if (isPaused) return;
    let lastMs: number | undefined;
    let request = requestAnimationFrame(function onFrame(nowMs) {
      const elapsedMs = Math.min(nowMs - (lastMs ?? nowMs), MAX_FRAME_MS);
      lastMs = nowMs;
      move((at, footage) => advanced(at, elapsedMs, footage));
      request = requestAnimationFrame(onFrame);
    });
    return () => cancelAnimationFrame(request);
  }, [isPaused]);

  return [shown, controls];
}

function footageOf({ lastTick, rules, ending }: Film): Footage {
  return { lastTick, tickMs: rules.tickMs, isRunning: ending === null };
}
