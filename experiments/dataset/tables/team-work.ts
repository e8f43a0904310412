// What each member of a team did, and the columns of the games table that only a study with teams has.
import { REQUESTABLE, type Requestable } from '../../../env/team/acts.ts';
import { KEY_EVENTS } from '../../metrics/key-events.ts';
import { isFlagged, type SeatMetrics } from '../../metrics/metrics.ts';
import { TALK_COUNTS, type TalkCounts } from '../../metrics/team-counts.ts';
import type { MemberReview } from '../../teams/review-types.ts';
import { BOOLEAN, type Column, camelCase, column, INTEGER, SHARE, type Table } from '../columns.ts';
import { CYCLE, FORMATION, type OfTeam, SEAT, shapeColumns } from './formations.ts';
import { GAME, type OfGame, PARTICIPANT } from './keys.ts';
import { DEEDS, metric } from './metrics.ts';

export interface WorkRow extends OfGame, OfTeam {
  readonly seat: number;
  readonly work: MemberReview;
}

const DONE: Readonly<Record<Requestable, string>> = {
  beef: 'Beef that they put in a pan',
  lettuce: 'Lettuce that they finished chopping',
  bread: 'Bread that they took from its station',
  plate: 'Plates that they took from their station',
  assemble: 'Times that they made a plate into a burger, or into a larger one',
  serve: 'Burgers that they served to an order',
  clear: 'Times that they used the bin',
  fire: 'Fires that they put out',
};

const own = column<WorkRow>;
const metricsOf = ({ game, seat }: WorkRow): SeatMetrics | undefined => game.metrics?.seats[seat - 1];

export const MEMBER_WORK_TABLE: Table<WorkRow> = {
  name: 'memberwork',
  row: "member in a team's game",
  columns: [
    ...[PARTICIPANT, GAME, FORMATION, CYCLE, SEAT],
    ...REQUESTABLE.map((key) => own(camelCase('did', key), INTEGER, `${DONE[key]}.`, ({ work }) => work.done[key])),
    ...KEY_EVENTS.map((key) =>
      own(
        camelCase('member', key),
        INTEGER,
        `Correctly served burgers for which the member ${DEEDS[key]}. A key event.`,
        ({ work }) => work.keyEvents[key],
      ),
    ),
    own('keyEventShare', SHARE, "Of the team's key events. Empty if nothing was served.", ({ work }) => work.share),
    own('memberWrongServes', INTEGER, 'Wrong serves by the member.', ({ work }) => work.wrongServes),
    own('outsideRole', INTEGER, 'Presses for work outside their roles.', ({ work }) => work.outsideRole),
    own('memberStalled', BOOLEAN, 'As agentStalled, for this agent alone.', (row) => metricsOf(row)?.stalled),
    own('memberFlagged', BOOLEAN, 'As receiptFlagged, for this agent alone.', (row) => {
      const seat = metricsOf(row);
      return seat?.receipt || seat?.outside ? isFlagged(seat) : null;
    }),
  ],
};

const TALK: Readonly<Record<keyof TalkCounts, string>> = {
  requests: 'Requests made by',
  requestsDone: 'Requests that were carried out, of those made by',
  feedbackTurns: 'Turns of feedback by',
  ratings: 'Ratings given by',
  broadcasts: 'Messages to the whole team from',
  modelEdits: 'Edits of the shared mental model by',
};
const PERSON_ONLY: readonly (keyof TalkCounts)[] = ['broadcasts', 'modelEdits'];

export const TEAM_GAME_COLUMNS: readonly Column<OfGame & OfTeam>[] = [
  FORMATION,
  CYCLE,
  ...shapeColumns<OfGame>(({ game }) => game.metrics?.team),
  ...TALK_COUNTS.flatMap((key) =>
    (PERSON_ONLY.includes(key) ? (['human'] as const) : (['human', 'agent'] as const)).map((side) =>
      metric(
        camelCase(side, key),
        INTEGER,
        `${TALK[key]} ${side === 'human' ? 'the person' : 'all agents'}. Empty in a game with no formation.`,
        ({ team }) => team?.talk[side][key],
      ),
    ),
  ),
];
