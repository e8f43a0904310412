import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { LivePlay } from '../../play/live-play.ts';
import { keptOn, putOn, type Shelf } from '../../play/shelf.ts';

export interface KeptDraft<Draft, Hitch> {
  readonly draft: Draft;
  /** Why the draft did not go, if it was meant to. */
  readonly hitch: Hitch | null;
  /** Several changes can come before the page is drawn again, so each starts from this. */
  latest(): Draft;
  put(next: Draft, hitch?: Hitch | null): void;
}

/** A draft that outlasts a reload, and ends with its game. */
export function useKeptDraft<Draft extends object, Hitch>(
  play: LivePlay,
  shelf: Shelf<Draft>,
  isUsed = true,
): KeptDraft<Draft, Hitch> {
  const [shown, setShown] = useState({ draft: shelf.blank, hitch: null as Hitch | null });
  const latest = useRef(shown.draft);
  const state = play.status.prediction?.state;
  const put = (next: Draft, hitch: Hitch | null = null): void => {
    latest.current = next;
    putOn(shelf, next);
    setShown({ draft: next, hitch });
  };

  // What is kept belongs to this game only if it is already under way.
  useLayoutEffect(() => {
    if (state && isUsed) put(state.t > 0 && !state.ending ? keptOn(shelf) : shelf.blank);
  }, [state === undefined, state?.ending]);

  return { ...shown, latest: () => latest.current, put };
}
