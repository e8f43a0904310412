import { BLANK_MIND, mindAfter } from '../agent/mind/mind-state.ts';
import { type AgentNote, isAgentNote } from '../agent/notes.ts';
import {
  BLANK_PROCESS,
  type ProcessState,
  processAfter,
  processAfterDirective,
} from '../agent/process/process-state.ts';
import type { MemberState } from '../agent/team/team-notes.ts';
import type { BySeat } from '../env/actions.ts';
import type { Kitchen } from '../env/kitchen.ts';
import { pointOf } from '../env/layout.ts';
import type { Message } from '../env/messages.ts';
import { snapshotOf } from '../env/snapshot.ts';
import type { GivenAct } from '../env/team/acts.ts';
import { publishedName } from '../experiments/design/published-name.ts';
import { pressOf, type SeatNote, type TickReport } from '../experiments/trial/tick-report.ts';
import type { Award, ChatLine, MindState, RoomState } from './protocol.ts';

const MAX_CHAT_LINES = 60;

/** What a screen shows of a game at one tick. It is folded from tick reports, whether live or from a replay. */
export interface Bulletin {
  readonly kitchen: Pick<RoomState, 't' | 'score' | 'chefs' | 'tiles' | 'orders' | 'awards' | 'chat'>;
  readonly mind: MindState;
  readonly process: ProcessState;
  /** In a team's game. Each of these two stays the same array until it changes. */
  readonly members: BySeat<MemberState | null>;
  readonly acts: readonly GivenAct[];
}

export function firstBulletin(kitchen: Kitchen): Bulletin {
  const members = kitchen.chefs.map(() => null);
  return { kitchen: shownOf(kitchen, [], [], []), mind: BLANK_MIND, process: BLANK_PROCESS, members, acts: [] };
}

export function nextBulletin(last: Bulletin, report: TickReport): Bulletin {
  const said = report.messages.map(chatLineOf);
  const reaches = last.kitchen.chefs.map(
    (chef, index) => chef.reaches + Number(pressOf(report, index + 1) === 'interact'),
  );
  const chat = said.length > 0 ? [...last.kitchen.chat, ...said].slice(-MAX_CHAT_LINES) : last.kitchen.chat;
  return {
    kitchen: shownOf(report.kitchen, reaches, awardsOf(report), chat),
    mind: report.notes.reduce((mind, { note }) => (isAgentNote(note) ? shownAfter(mind, note) : mind), last.mind),
    process: processOf(last.process, report),
    members: report.notes.reduce(membersAfter, last.members),
    acts: report.team?.acts.length ? [...last.acts, ...report.team.acts] : last.acts,
  };
}

function membersAfter(members: Bulletin['members'], { seat, note }: SeatNote): Bulletin['members'] {
  if (!isAgentNote(note) || note.kind !== 'member' || note.event !== 'state') return members;
  const { kind, event, ...state } = note;
  return members.with(seat - 1, state);
}

function processOf(last: ProcessState, { kitchen, notes, directives = [] }: TickReport): ProcessState {
  const noted = notes.reduce(
    (process, { note }) =>
      isAgentNote(note) && note.kind === 'process' ? processAfter(process, note, kitchen.t) : process,
    last,
  );
  return directives.reduce(processAfterDirective, noted);
}

export function chatLineOf(message: Message): ChatLine {
  const { t, seat } = message;
  return { t, seat, phrase: 'phrase' in message ? message.phrase : '', text: 'text' in message ? message.text : '' };
}

/** A demo's visitor may be a stranger, so of a teammate's failure they see the cause, and never its standard error. */
function shownAfter(mind: MindState, note: AgentNote): MindState {
  if (note.kind !== 'outside' || note.event !== 'failed') return mindAfter(mind, note);
  return { ...mind, macro: '', trouble: publishedName(note.reason ?? 'failed') };
}

function shownOf(
  kitchen: Kitchen,
  reaches: BySeat<number>,
  awards: readonly Award[],
  chat: readonly ChatLine[],
): Bulletin['kitchen'] {
  const { t, score, chefs, tiles } = snapshotOf(kitchen);
  return {
    t,
    score,
    chefs: chefs.map(({ x, y, facing, held }, index) => ({
      x,
      y,
      facing,
      held: held ?? '',
      reaches: reaches[index] ?? 0,
    })),
    tiles,
    orders: kitchen.orders.map(({ id, type, due }) => ({ id, type, left: due - t })),
    awards,
    chat,
  };
}

function awardsOf({ kitchen: { layout }, events }: TickReport): Award[] {
  return events.flatMap((event) => {
    if (!('points' in event)) return [];
    const cell = 'cell' in event ? event.cell : (layout.cells.window[0] ?? 0);
    return { ...pointOf(layout, cell), kind: event.type, points: event.points };
  });
}
