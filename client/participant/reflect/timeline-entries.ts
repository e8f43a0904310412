import type { Seat } from '../../../env/actions.ts';
import type { GivenAct } from '../../../env/team/acts.ts';
import { type Conversation, type Given, type RequestRecord, Talk } from '../../../env/team/talk.ts';
import type { Moment, ServedBurger, TeamReview } from '../../../server/study-protocol.ts';

/** One thing that happened. A request holds its answers, and a conversation all its turns. */
export type Entry =
  | Moment
  | Given<'rating' | 'broadcast' | 'sharedModel'>
  | (Given<'request'> & RequestRecord)
  | (Given<'feedback'> & Conversation)
  | ({ readonly kind: 'served'; readonly seat: Seat } & ServedBurger);

const standsAlone = (act: GivenAct) => act.kind === 'rating' || act.kind === 'broadcast' || act.kind === 'sharedModel';

export function entriesOf({ team, acts, moments, burgers }: TeamReview): Entry[] {
  const { requests, conversations } = new Talk(team, acts);
  const entries: Entry[] = [
    ...requests.map((record) => ({ ...record.request, ...record })),
    ...conversations.map((conversation) => ({ ...conversation.turns[0], ...conversation })),
    ...acts.filter(standsAlone),
    ...moments.filter((moment) => moment.kind !== 'work' || moment.work !== 'serve'),
    ...burgers.map((burger) => {
      const [seat = 1] = burger.credits.find(([, keyEvent]) => keyEvent === 'serve') ?? [];
      return { ...burger, kind: 'served' as const, seat };
    }),
  ];
  return entries.sort((one, other) => one.t - other.t);
}

export const isRoutine = ({ kind }: Entry): boolean => kind === 'work' || kind === 'served';

/** With no seat, only talk and mishaps: the routine work would bury them. */
export function concerns(entry: Entry, seat: Seat | null): boolean {
  if (seat === null) return !isRoutine(entry);
  if (entry.kind === 'broadcast' || entry.kind === 'sharedModel') return true;
  return ('seat' in entry && entry.seat === seat) || ('to' in entry && entry.to === seat);
}
