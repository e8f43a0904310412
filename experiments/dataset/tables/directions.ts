// What the person told the teammate to do, and what it answered.
import { REPLY_TOPICS } from '../../../agent/process/process-notes.ts';
import { INPUT_MEANS, type Referent } from '../../../env/directives.ts';
import type { Direction, Reply } from '../../turns/directions.ts';
import { CODE, column, listed, oneOf, type Table, TEXT, TICKS } from '../columns.ts';
import { WITHHELD } from '../log-prose.ts';
import { GAME, type OfTick, PARTICIPANT, TICK } from './keys.ts';
import { type OfTurn, TURN } from './turns.ts';

export interface DirectionRow extends OfTick, OfTurn {
  readonly direction: Direction;
}

export interface ReplyRow extends OfTick, OfTurn {
  readonly reply: Reply;
}

function referentCode(referent: Referent): string {
  if (referent.kind === 'order') return `order:${referent.id}`;
  const place = referent.kind === 'tile' ? `tile:${referent.x}:${referent.y}` : `chef:${referent.seat}`;
  return referent.item ? `${place}:${referent.item}` : place;
}

const own = column<DirectionRow>;

export function directionsTable(freeText: boolean): Table<DirectionRow> {
  const text = own(
    'directionText',
    TEXT,
    'What the person typed or spoke. Known ids and names are redacted.',
    ({ direction }) => ('text' in direction ? direction.text : null),
  );
  const columns = [
    ...[PARTICIPANT, GAME, TICK, TURN],
    own(
      'directionKind',
      oneOf(['instruct', 'stop']),
      'An instruction, or the stop button.',
      (row) => row.direction.kind,
    ),
    own('inputMeans', oneOf(INPUT_MEANS), 'How an instruction was given.', ({ direction }) =>
      'via' in direction ? direction.via : null,
    ),
    own(
      'pointedAt',
      CODE,
      'What the person clicked, joined by |: tile:X:Y, chef:SEAT or order:ID, the first two with any item seen there.',
      ({ direction }) => ('pointing' in direction ? listed(direction.pointing.map(referentCode)) : null),
    ),
    own(
      'answerTopic',
      oneOf(REPLY_TOPICS),
      "The replyTopic of the teammate's first reply to it. Empty if there was none.",
      ({ direction }) => direction.answer?.topic,
    ),
    own('answerTick', TICKS, 'The tick of that reply.', ({ direction }) => direction.answer?.t),
    ...(freeText ? [text] : []),
  ];
  return { name: 'directions', row: 'instruction or press of the stop button', columns };
}

export const REPLIES_TABLE: Table<ReplyRow> = {
  name: 'replies',
  row: "reply or report of the teammate's about its work",
  columns: [
    PARTICIPANT,
    GAME,
    TICK,
    TURN,
    column(
      'replyTopic',
      oneOf(REPLY_TOPICS),
      "plan: what it will do. report: what came of it. noticed: about the person's work. failed: its mind gave no answer.",
      ({ reply }) => reply.topic,
    ),
    column('answersTicks', CODE, 'The ticks of the directions that it answers, joined by |.', ({ reply }) =>
      listed(reply.directed.map(String)),
    ),
    column(
      'replyText',
      TEXT,
      `The teammate's words. ${WITHHELD} where they might repeat free text that was not exported.`,
      ({ reply }) => reply.text,
    ),
  ],
};
