import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Directive } from '../../../env/directives.ts';
import type { DirectionRefusal } from '../../../server/protocol.ts';
import { BLANK_DRAFT, DIRECTION_SHELF, type Draft, isBlank } from '../../play/draft.ts';
import type { LivePlay } from '../../play/live-play.ts';
import { useKeptDraft } from '../typing/use-kept-draft.ts';

export type Means = Extract<Directive, { kind: 'instruct' }>['via'];

type Hitch = DirectionRefusal['reason'] | 'offline';

export interface DraftKeeper {
  readonly draft: Draft;
  /** Why the draft did not go, if it was meant to. */
  readonly hitch: Hitch | null;
  edit(change: (draft: Draft) => Draft): void;
  send(via: Means): void;
}

/** The direction that the person is putting together. Nothing but sending it, or the game's end, loses it. */
export function useDraft(play: LivePlay): DraftKeeper {
  const { draft, hitch, latest, put } = useKeptDraft<Draft, Hitch>(play, DIRECTION_SHELF, !!play.setup.directing);
  const inFlight = useRef<{ readonly draft: Draft; readonly t: number } | null>(null);
  const { link, process, waiting, refused } = play.status;

  const sent = inFlight.current;
  const isEcho = (line: { readonly text: string }): boolean => line.text === sent?.draft.text.trim();
  const hasArrived =
    waiting?.some((directive) => directive.kind === 'instruct' && isEcho(directive)) ||
    process?.exchange.some((line) => line.from === 'person' && !line.isStop && line.t > (sent?.t ?? 0));
  if (hasArrived) inFlight.current = null;

  function giveBack(why: Hitch, unsent: Draft | undefined): void {
    if (unsent) put(isBlank(latest()) ? unsent : latest(), why);
    inFlight.current = null;
  }

  // A socket can be dead for seconds before that is known, and a direction sent into it is gone.
  useLayoutEffect(() => {
    if (link !== 'online') giveBack('offline', inFlight.current?.draft);
  }, [link]);
  useLayoutEffect(() => {
    if (refused) giveBack(refused.reason, inFlight.current?.draft ?? { text: refused.text, pointing: [] });
  }, [refused]);

  function send(via: Means): void {
    const written = latest();
    if (isBlank(written)) return void put(BLANK_DRAFT);
    const isSent = play.direct({ kind: 'instruct', text: written.text.trim(), pointing: written.pointing, via });
    if (isSent) inFlight.current = { draft: written, t: play.status.prediction?.state.t ?? 0 };
    put(isSent ? BLANK_DRAFT : written, isSent ? null : 'offline');
  }

  return { draft, hitch, edit: (change) => put(change(latest())), send };
}
