// What a team's members said to each other. Acts that the loop refused are only in the logs.
import { type GivenAct, REQUEST_STATUSES, REQUESTABLE, TOP_RATING } from '../../../env/team/acts.ts';
import type { Formation } from '../../../env/team/formation.ts';
import { relationOf } from '../../../env/team/structure.ts';
import { type Given, type RequestRecord, statusOf } from '../../../env/team/talk.ts';
import { BOOLEAN, type Column, column, INTEGER, oneOf, type Table, TEXT, TICKS } from '../columns.ts';
import { WITHHELD } from '../log-prose.ts';
import { fromSeat, modelColumns, toSeat } from './formations.ts';
import { GAME, type OfTick, PARTICIPANT, TICK } from './keys.ts';

export interface ActRow<Kind extends GivenAct['kind']> extends OfTick {
  readonly team: Formation;
  readonly act: Given<Kind>;
}

export type RequestRow = ActRow<'request'> & RequestRecord;
export type FeedbackRow = ActRow<'feedback'> & { readonly conversation: number; readonly turn: number };

const SAID = `Without free text it is ${WITHHELD} if the person typed it, or if it might repeat what they typed.`;

const WORDS = column<{ readonly act: GivenAct }>('actText', TEXT, `The words. ${SAID}`, ({ act }) =>
  'text' in act ? act.text : null,
);

type Addressed = OfTick & { readonly team: Formation; readonly act: Extract<GivenAct, { to: number }> };

const BETWEEN_TWO: readonly Column<Addressed>[] = [
  ...[PARTICIPANT, GAME, TICK],
  fromSeat(({ act }) => act.seat),
  toSeat(({ act }) => act.to),
  column(
    'speakerIs',
    oneOf(['superior', 'peer', 'subordinate']),
    'What the one who spoke is to the one addressed.',
    ({ team, act }) => relationOf(team, act.to, act.seat),
  ),
];

const ofRequest = column<RequestRow>;

export const REQUESTS_TABLE: Table<RequestRow> = {
  name: 'requests',
  row: 'request from one member of a team to another',
  columns: [
    ...BETWEEN_TWO,
    ofRequest('requestedWork', oneOf(REQUESTABLE), 'Empty for a request in words alone.', ({ act }) => act.work),
    ofRequest(
      'requestOutcome',
      oneOf(['pending', ...REQUEST_STATUSES]),
      'Its last answer. pending: there was none. accepted: still open when the game ended. dropped: given up.',
      statusOf,
    ),
    ofRequest('firstAnswerTick', TICKS, 'The tick of its first answer.', ({ answers }) => answers[0]?.t),
    ofRequest('outcomeTick', TICKS, 'The tick of its last answer.', ({ answers }) => answers.at(-1)?.t),
    WORDS,
    ofRequest('outcomeText', TEXT, `The words of its last answer. ${SAID}`, ({ answers }) => answers.at(-1)?.text),
  ],
};

const ofTurn = column<FeedbackRow>;

export const FEEDBACK_TABLE: Table<FeedbackRow> = {
  name: 'feedback',
  row: 'turn of a conversation between two members of a team',
  columns: [
    ...BETWEEN_TWO,
    ofTurn('conversation', INTEGER, "The conversation's number in its game, from 1.", (row) => row.conversation),
    ofTurn('conversationTurn', INTEGER, 'From 1, which is the feedback that opened it.', ({ turn }) => turn),
    ofTurn('closesConversation', BOOLEAN, 'Whether the speaker ended it. Others lapse.', ({ act }) => act.closes),
    WORDS,
  ],
};

export const TEAM_RATINGS_TABLE: Table<ActRow<'rating'>> = {
  name: 'teamratings',
  row: "rating of one member's work by another, during a game",
  columns: [
    ...BETWEEN_TWO,
    column('workRating', INTEGER, `From 1, the worst, to ${TOP_RATING}.`, ({ act }) => act.rating),
    WORDS,
  ],
};

type BroadcastRow = ActRow<'broadcast' | 'sharedModel'>;

export const BROADCASTS_TABLE: Table<BroadcastRow> = {
  name: 'broadcasts',
  row: "message from the person to their whole team, or edit of the team's shared mental model during a game",
  columns: [
    ...[PARTICIPANT, GAME, TICK],
    column(
      'broadcastKind',
      oneOf(['broadcast', 'sharedModel']),
      'An edit has the whole model as it then stood, and no actText.',
      ({ act }) => act.kind,
    ),
    WORDS,
    ...modelColumns<BroadcastRow>(({ act }) => (act.kind === 'sharedModel' ? act : undefined)),
  ],
};
