import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Directive } from '../../../env/directives.ts';
import { BLANK_DRAFT, type Draft, isBlank, keepDraft, keptDraft } from '../../play/draft.ts';
import type { LivePlay } from '../../play/live-play.ts';

export type Means = Extract<Directive, { kind: 'instruct' }>['via'];

export interface DraftKeeper {
  readonly draft: Draft;
  /** Whether the draft is one that was meant to go, and did not. */
  readonly isUnsent: boolean;
  edit(change: (draft: Draft) => Draft): void;
  send(via: Means): void;
}

/** The direction that the person is putting together. Nothing but sending it, or the game's end, loses it. */
export function useDraft(play: LivePlay): DraftKeeper {
  const [{ draft, isUnsent }, setShown] = useState({ draft: BLANK_DRAFT, isUnsent: false });
  // Speech gives its last words and ends before the page has been drawn again.
  const latest = useRef(draft);
  const inFlight = useRef<{ readonly draft: Draft; readonly t: number } | null>(null);
  const { link, prediction, process } = play.status;
  const t = prediction?.state.t ?? 0;
  const put = (next: Draft, isUnsent = false): void => {
    latest.current = next;
    keepDraft(next);
    setShown({ draft: next, isUnsent });
  };

  // What is kept belongs to this game only if it is already under way.
  useLayoutEffect(() => {
    if (prediction && play.setup.directing) put(t > 0 && !prediction.state.ending ? keptDraft() : BLANK_DRAFT);
  }, [prediction === null, prediction?.state.ending]);

  const sent = inFlight.current;
  if (sent && process?.exchange.some((line) => line.from === 'person' && !line.isStop && line.t > sent.t)) {
    inFlight.current = null;
  }
  // A socket can be dead for seconds before that is known, and a direction sent into it is gone.
  useLayoutEffect(() => {
    if (link === 'online' || !inFlight.current) return;
    if (isBlank(latest.current)) put(inFlight.current.draft, true);
    inFlight.current = null;
  }, [link]);

  function send(via: Means): void {
    const written = latest.current;
    if (isBlank(written)) return put(BLANK_DRAFT);
    const isSent = play.direct({ kind: 'instruct', text: written.text.trim(), pointing: written.pointing, via });
    if (isSent) inFlight.current = { draft: written, t: play.status.prediction?.state.t ?? 0 };
    put(isSent ? BLANK_DRAFT : written, !isSent);
  }

  return { draft, isUnsent, edit: (change) => put(change(latest.current)), send };
}
