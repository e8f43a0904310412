import type { Seat } from '../../../env/actions.ts';
import { type GivenAct, type RequestStatus, TOP_RATING } from '../../../env/team/acts.ts';
import type { Formation } from '../../../env/team/formation.ts';
import { statusOf, Talk } from '../../../env/team/talk.ts';
import type { GameText } from '../../text/game-text.ts';

/** A request with its answers, a conversation, a rating, a broadcast or a new shared model. */
export interface DigestLine {
  /** It stays the same as the exchange goes on. */
  readonly key: string;
  readonly t: number;
  readonly from: Seat;
  /** Null for the whole team. */
  readonly to: Seat | null;
  readonly gist: string;
  /** Of a request. */
  readonly status: RequestStatus | 'pending' | null;
  /** All that was said, in order. */
  readonly said: readonly { readonly seat: Seat; readonly words: string }[];
}

/** Every word of an act. One that came with no text is put into the page's. */
export function fullWordsOf(act: GivenAct, { team }: GameText): string {
  const joined = (...parts: string[]): string => parts.filter(Boolean).join('\n');
  switch (act.kind) {
    case 'request':
      return act.text || (act.work ? team.work[act.work] : '');
    case 'answer':
      return act.text || team.statuses[act.status];
    case 'rating':
      return joined(team.digest.rated(act.rating, TOP_RATING), act.text);
    case 'sharedModel':
      return joined(...(['task', 'team'] as const).map((part) => team.bubbles.to(team.desk.boxes[part], act[part])));
    default:
      return act.text;
  }
}

/** A team's talk in one short line for each exchange, in the order in which they began. */
export function digestOf(team: Formation, acts: readonly GivenAct[], text: GameText): DigestLine[] {
  const { requests, conversations, ratings, broadcasts } = new Talk(team, acts);
  const { work, digest, desk } = text.team;
  const lineOf = (first: GivenAct, gist: string, rest: readonly GivenAct[] = []): DigestLine => ({
    key: `${first.t} ${first.seat}`,
    t: first.t,
    from: first.seat,
    to: 'to' in first ? first.to : null,
    gist,
    status: null,
    said: [first, ...rest].map((act) => ({ seat: act.seat, words: fullWordsOf(act, text) })),
  });
  return [
    ...requests.map((record) => {
      const { request, answers } = record;
      return {
        ...lineOf(request, request.work ? work[request.work] : request.text, answers),
        status: statusOf(record),
      };
    }),
    ...conversations.map(({ turns: [first, ...rest] }) =>
      lineOf(first, digest.turns(rest.length + 1, first.text), rest),
    ),
    ...ratings.map((rating) => lineOf(rating, digest.rated(rating.rating, TOP_RATING))),
    ...broadcasts.map((broadcast) => lineOf(broadcast, broadcast.text)),
    ...acts.flatMap((act) => (act.kind === 'sharedModel' ? lineOf(act, desk.kinds.sharedModel) : [])),
  ].sort((one, other) => one.t - other.t || one.from - other.from);
}
