import { useMemo, useRef, useState } from 'preact/hooks';
import type { Seat } from '../../../env/actions.ts';
import { type Film, spanOf } from './film.ts';
import { lanesOf, type Token } from './lanes.ts';
import { ScoreCurve } from './score-curve.tsx';
import { elapsedAt } from './words.ts';

const AXIS_STEPS_S = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600, 14_400];
const MAX_AXIS_LABELS = 9;
/** A press that moves less than this is a click. */
const DRAG_PX = 3;

interface TimelineProps {
  readonly film: Film;
  readonly t: number;
  /** Whose calls are shown. */
  readonly seat: Seat | null;
  readonly onSeek: (tick: number) => void;
}

interface Spot {
  readonly t: number;
  readonly token: Token | undefined;
}

export function Timeline({ film, t, seat, onSeek }: TimelineProps) {
  const [hovered, setHovered] = useState<Spot | null>(null);
  const pressedX = useRef<number | null>(null);
  const span = spanOf(film);
  const percent = (ticks: number): string => `${(100 * ticks) / span}%`;
  const lanes = useMemo(() => lanesOf(film, seat), [film, seat]);

  const drawn = useMemo(
    () => (
      <>
        <div class="lane lane-axis">
          {axisTicks(span, film.rules.tickMs).map((tick) => (
            <span key={tick} style={{ left: percent(tick) }}>
              {elapsedAt(Math.ceil(tick), film)}
            </span>
          ))}
        </div>
        <div class="lane lane-score">
          <ScoreCurve film={film} span={span} />
        </div>
        {lanes.map(({ name, tokens, isCalls }) => (
          <div key={name} class={isCalls ? 'lane lane-calls' : 'lane'}>
            {tokens.map(({ key, t: from, until, look, colour }) => (
              <i
                key={key}
                data-token={key}
                class={`${until === null ? 'lane-sign' : 'lane-bar'} ${look}`}
                style={{
                  left: percent(from),
                  width: until === null ? undefined : percent(until - from),
                  '--hat': colour,
                }}
              />
            ))}
          </div>
        ))}
      </>
    ),
    [lanes],
  );

  const spotOf = ({ currentTarget, target, clientX }: PointerEvent): Spot => {
    const { left, width } = (currentTarget as HTMLElement).getBoundingClientRect();
    const key = (target as HTMLElement).dataset.token;
    const token = key ? lanes.flatMap(({ tokens }) => tokens).find((one) => one.key === key) : undefined;
    const tick = Math.max(0, Math.min(film.lastTick, Math.round(((clientX - left) / width) * span)));
    return { t: token?.target ?? tick, token };
  };
  const onPointerDown = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    // The browser would do this only after the seek, when a form that has the focus still holds its turn.
    (event.currentTarget as HTMLElement).focus({ preventScroll: true });
    onSeek(spotOf(event).t);
    pressedX.current = event.clientX;
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
  };
  const onPointerMove = (event: PointerEvent): void => {
    if (pressedX.current !== null && Math.abs(event.clientX - pressedX.current) < DRAG_PX) return;
    const spot = spotOf(event);
    setHovered(spot);
    if (pressedX.current === null) return;
    pressedX.current = Number.POSITIVE_INFINITY;
    onSeek(spot.t);
  };

  return (
    <div class="timeline">
      <div class="lane-names" aria-hidden="true">
        <span class="lane lane-axis" />
        <span class="lane lane-score">
          <span>Score</span> <b>{film.frames.at(-1)?.score}</b>
        </span>
        {lanes.map(({ name, tokens, isCalls }) => (
          <span key={name} class={isCalls ? 'lane lane-calls' : 'lane'}>
            <span>{name}</span> <b>{tokens.length}</b>
          </span>
        ))}
      </div>
      <div
        class="lanes"
        role="slider"
        tabIndex={0}
        aria-label="Timeline"
        aria-valuemin={0}
        aria-valuemax={film.lastTick}
        aria-valuenow={t}
        aria-valuetext={`${elapsedAt(t, film)}, tick ${t}`}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onLostPointerCapture={() => {
          pressedX.current = null;
        }}
        onPointerLeave={() => setHovered(null)}
      >
        {drawn}
        <div class="playhead" style={{ left: percent(t) }} />
        {hovered && (
          <div class="timeline-hover" style={{ left: percent(hovered.t) }}>
            <p role="tooltip" style={{ translate: `-${percent(hovered.t)}` }}>
              <span>
                {elapsedAt(hovered.t, film)} · tick {hovered.t} · score {film.frames[hovered.t]?.score}
              </span>
              {hovered.token?.words}
            </p>
          </div>
        )}
      </div>
    </div>
  );
}

function axisTicks(span: number, tickMs: number): number[] {
  const seconds = (span * tickMs) / 1000;
  const step = AXIS_STEPS_S.find((some) => seconds / some <= MAX_AXIS_LABELS) ?? seconds / MAX_AXIS_LABELS;
  // A label at the very end would hang over the edge.
  return Array.from({ length: Math.ceil((0.95 * seconds) / step) }, (_, index) => (index * step * 1000) / tickMs);
}
