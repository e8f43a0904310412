import type { Call, GameKind, GameRow, Mark, Module } from '../../../server/console/replay-protocol.ts';
import { characterIn, wordsOf } from '../../kitchen/view-of.ts';
import { clockFace } from '../../panel/clock-face.ts';
import { GAME_EN } from '../../text/en/game.ts';
import { formatCount, formatDuration } from '../kit/format.ts';
import type { Film } from './film.ts';

export const MODULE_NAMES: Readonly<Record<Module, string>> = {
  theoryOfMind: 'Theory of mind',
  reflection: 'Reflection',
  policy: 'Policy',
  message: 'Message',
  direction: 'Direction',
  check: 'Check',
  awareness: 'Awareness',
  teamPlan: 'Team plan',
  teamReply: 'Team reply',
  teamRating: 'Team rating',
  teamReflection: 'Team reflection',
};

export const KIND_NAMES: Readonly<Record<GameKind, string>> = {
  tutorial: 'Tutorial',
  practice: 'Practice',
  solo: 'Solo game',
  team: 'Team game',
};

export const CALL_STATES = {
  applied: { sign: '✓', name: 'Applied' },
  invalid: { sign: '!', name: 'Invalid' },
  failed: { sign: '✕', name: 'Failed' },
  dropped: { sign: '–', name: 'Dropped' },
  waiting: { sign: '…', name: 'In flight' },
} as const;
export type CallState = keyof typeof CALL_STATES;

const REASONS: Readonly<Record<string, string>> = {
  paused: 'the pause button',
  hidden: 'a hidden tab',
  disconnected: 'a lost connection',
  loading: 'a page that was loading',
  shutdown: 'the server stopping',
  crash: 'a crash of the server',
  storage: 'trouble with storage',
};

/** Time played, rounded down. */
export function elapsedAt(t: number, { rules: { tickMs } }: Film): string {
  return clockFace(Math.floor((t * tickMs) / 1000), 1000);
}

export function titleOf({ kind, round, attempt }: GameRow): string {
  return `${KIND_NAMES[kind]}${kind === 'team' || round > 1 ? ` ${round}` : ''}${attempt > 1 ? `, try ${attempt}` : ''}`;
}

function signed(points: number): string {
  return `${points < 0 ? '−' : '+'}${Math.abs(points)}`;
}

export function wordsOfMark(mark: Mark, { cast, rules }: Film): string {
  const nameOf = (seat: number): string => characterIn(cast, seat).name;
  const burger = 'burger' in mark ? `${GAME_EN.burgers[mark.burger].toLowerCase()} burger` : '';
  switch (mark.kind) {
    case 'served':
      return `${nameOf(mark.seat)} served a ${burger} (${signed(mark.points)})`;
    case 'orderMissed':
      return `An order for a ${burger} was missed (${signed(mark.points)})`;
    case 'wrongServe':
      return `${nameOf(mark.seat)} served something not on order (${signed(mark.points)})`;
    case 'message':
      return `${nameOf(mark.line.seat)}: “${wordsOf(mark.line, GAME_EN)}”`;
    case 'fire':
      return mark.until === null || mark.seat === null
        ? 'A fire, which nobody has put out'
        : `A fire, which ${nameOf(mark.seat)} put out after ${formatDuration((mark.until - mark.t) * rules.tickMs)}`;
    default: {
      const what = mark.kind === 'pause' ? 'Paused' : 'Away while the game went on';
      return `${what}${mark.ms === null ? '' : ` for ${formatDuration(mark.ms)}`}, because of ${REASONS[mark.reason] ?? mark.reason}`;
    }
  }
}

/** The tick on which a call's outcome first shows. */
export function outcomeTickOf({ endedTick }: Call, { lastTick }: Film): number {
  return endedTick === null ? Number.POSITIVE_INFINITY : Math.min(endedTick + 1, lastTick);
}

/** A call with no outcome in a log that has stopped will never have one. */
export function stateOf(call: Call, film: Film, t = film.lastTick): CallState {
  if (call.verdict === null) return film.ending !== null && t >= film.lastTick ? 'dropped' : 'waiting';
  return t >= outcomeTickOf(call, film) ? call.verdict : 'waiting';
}

/** What came of a call, in a line. */
export function outcomeOf(call: Call, state: CallState): string {
  if (state === 'waiting') return 'Waiting for the reply';
  if (state === 'dropped') return call.gist ? 'Lost in a restart of the server' : 'The game ended first';
  return call.gist || (call.module === 'message' ? 'Chose to say nothing' : 'No words');
}

/** The model's own time if there was a model, and otherwise the wait in the game. */
export function durationOf({ latencyMs, askedTick, endedTick }: Call): string {
  if (latencyMs !== null) return formatDuration(latencyMs);
  return endedTick === null ? '' : formatCount(endedTick - askedTick, 'tick');
}
