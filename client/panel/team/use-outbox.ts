import { useLayoutEffect, useRef } from 'preact/hooks';
import type { TeamAct } from '../../../env/team/acts.ts';
import type { TeamRefusal } from '../../../server/protocol.ts';
import type { LivePlay } from '../../play/live-play.ts';
import { afterSending, givenBack, TEAM_SHELF, type TeamDrafts } from '../../play/team-drafts.ts';
import { useKeptDraft } from '../typing/use-kept-draft.ts';

export type Hitch = Extract<TeamRefusal, { act: TeamAct }>['reason'] | 'offline' | 'notPlaying' | 'noRating';

export interface Outbox {
  readonly drafts: TeamDrafts;
  /** Why the last act did not go. */
  readonly hitch: Hitch | null;
  /** Sent, and neither played nor refused yet. */
  readonly inFlight: readonly TeamAct[];
  edit(change: (drafts: TeamDrafts) => TeamDrafts, hitch?: Hitch | null): void;
  send(act: TeamAct): void;
}

/** What the person writes to their team. Nothing but its delivery, or the game's end, loses it. */
export function useOutbox(play: LivePlay): Outbox {
  const { draft: drafts, hitch, latest, put } = useKeptDraft<TeamDrafts, Hitch>(play, TEAM_SHELF);
  const { link, acts, waitingActs = [], teamRefusal } = play.status;
  const delivered = acts?.acts.filter(({ seat }) => seat === play.setup.seat).length ?? 0;
  // The server plays one seat's acts in the order of their sending.
  const flight = useRef({ acts: [] as readonly TeamAct[], delivered }).current;
  flight.acts = flight.acts.slice(Math.max(0, delivered - flight.delivered));
  flight.delivered = delivered;

  // A socket can be dead for seconds before that is known, and an act sent into it is gone.
  useLayoutEffect(() => {
    if (link === 'online') return;
    const lost = flight.acts.slice(waitingActs.length);
    if (lost.length > 0) put(lost.reduce(givenBack, latest()), 'offline');
    flight.acts = [];
  }, [link]);
  useLayoutEffect(() => {
    if (!teamRefusal || !('act' in teamRefusal)) return;
    const { act, reason } = teamRefusal;
    const place = flight.acts.findLastIndex(({ kind }) => kind === act.kind);
    flight.acts = flight.acts.filter((_, index) => index !== place);
    put(givenBack(latest(), act), reason);
  }, [teamRefusal]);

  function send(act: TeamAct): void {
    const isDoubleClick = flight.acts.some((other) => JSON.stringify(other) === JSON.stringify(act));
    if (isDoubleClick) return;
    if (!play.address(act)) return void put(latest(), link === 'online' ? 'notPlaying' : 'offline');
    flight.acts = [...flight.acts, act];
    put(afterSending(latest(), act));
  }

  return { drafts, hitch, inFlight: flight.acts, edit: (change, why) => put(change(latest()), why), send };
}
