import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Controls } from './use-playback.ts';

export const SKIP_SECONDS = 5;

export interface Shortcut {
  /** As `KeyboardEvent.key` names them, in lower case. */
  readonly keys: readonly string[];
  readonly label: string;
  readonly does: string;
  readonly run: (controls: Controls, isSecond: boolean) => void;
}

/** Where there are two keys, the first goes back and the second on. */
export const SHORTCUTS: readonly Shortcut[] = [
  { keys: [' ', 'k'], label: 'Space', does: 'Play or pause', run: (controls) => controls.toggle() },
  { keys: ['arrowleft', 'arrowright'], label: '← →', does: 'Step one tick', run: (to, on) => to.step(on ? 1 : -1) },
  {
    keys: ['j', 'l'],
    label: 'J L',
    does: `Skip ${SKIP_SECONDS} seconds`,
    run: (to, on) => to.skip(on ? SKIP_SECONDS : -SKIP_SECONDS),
  },
  { keys: ['p', 'n'], label: 'P N', does: 'Previous or next event', run: (to, on) => to.toEvent(on ? 1 : -1) },
  { keys: ['-', '+', '='], label: '− +', does: 'Slower or faster', run: (to, on) => to.shiftSpeed(on ? 1 : -1) },
  {
    keys: ['home', 'end'],
    label: 'Home End',
    does: 'Start, or end or live',
    run: (to, on) => (on ? to.goLive() : to.seek(0)),
  },
];

const TAKES_KEYS = 'input:not([type=checkbox]), textarea, select, dialog, [role=tablist], [contenteditable]';
const TAKES_SPACE = 'button, a, summary, input';

/** A player that has the page to itself hears every key. One that shares it hears them while it has the focus. */
export function useShortcuts(
  shortcuts: readonly Shortcut[],
  controls: Controls,
  player: RefObject<HTMLElement | null>,
  hasPage: boolean,
): void {
  const latest = useRef(shortcuts);
  latest.current = shortcuts;
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const { target, ctrlKey, metaKey, altKey } = event;
      if (ctrlKey || metaKey || altKey || !(target instanceof Element) || target.closest(TAKES_KEYS)) return;
      const key = event.key.toLowerCase();
      if ((!hasPage && !player.current?.contains(target)) || (key === ' ' && target.closest(TAKES_SPACE))) return;
      const shortcut = latest.current.find(({ keys }) => keys.includes(key));
      if (!shortcut) return;
      event.preventDefault();
      event.stopPropagation();
      shortcut.run(controls, key !== shortcut.keys[0]);
    };
    // While capturing, so that a page's own shortcuts do not also fire.
    document.addEventListener('keydown', onKey, true);
    return () => document.removeEventListener('keydown', onKey, true);
  }, [controls, hasPage]);
}
