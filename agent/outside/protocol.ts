import { createHash } from 'node:crypto';
import type { Seat } from '../../env/actions.ts';
import { isOver } from '../../env/kitchen.ts';
import type { Message } from '../../env/messages.ts';
import type { SeatView } from '../../env/player.ts';
import { snapshotOf } from '../../env/snapshot.ts';
import type { Formation } from '../../env/team/formation.ts';
import type { MacroProgress } from '../hands/macro-runner.ts';
import { type Answer, isRecord, type Problem, readAnswer, shown } from './answer.ts';
import { quoted } from './plain-text.ts';

/** Rises only with a change that a program which ignores unknown keys and types would trip over. */
export const PROTOCOL_VERSION = 1;

/**
 * A seed that an outside player may know. Our own streams' keys can be turned back into the game's seed, and so into
 * the orders to come. It has 31 bits, to fit every language's integers.
 */
export function ownSeed(gameSeed: number, seat: Seat): number {
  return createHash('sha256').update(`mtom seat ${seat} of game ${gameSeed}`).digest().readUInt32BE() >>> 1;
}

interface Start {
  readonly seed: number;
  readonly language: string;
  readonly live: boolean;
  readonly team?: Formation | undefined;
}

export function startLine(
  { seat, kitchen, maySpeak, mayHear }: SeatView,
  { seed, language, live, team }: Start,
): string {
  const game = { seat, seed, layout: kitchen.layout.rows, rules: kitchen.rules, maySpeak, mayHear, language, live };
  const membership = team && { team, roles: team.members[seat - 1]?.roles };
  return JSON.stringify({ type: 'start', protocol: PROTOCOL_VERSION, ...game, ...membership });
}

export function tickLine({ kitchen }: SeatView, messages: readonly Message[], macro: MacroProgress | null): string {
  return JSON.stringify({ type: 'tick', t: kitchen.t, snapshot: snapshotOf(kitchen), messages, macro });
}

export function endLine({ kitchen }: SeatView): string {
  const ending = isOver(kitchen) ? 'finished' : 'stopped';
  return JSON.stringify({ type: 'end', ending, snapshot: snapshotOf(kitchen) });
}

/** A line that is not the answer awaited, which may yet follow. */
export interface Stray {
  readonly stray: string;
}

export function readHello(line: string): { readonly reuse: boolean } | Problem | Stray {
  const value = objectIn(line);
  if (!value) return notAnAnswer(line);
  if (value.protocol === PROTOCOL_VERSION) return { reuse: value.reuse === true };
  if (value.protocol === undefined)
    return { problem: `answered "start" with ${quoted(line)}. Answer it with {"protocol":${PROTOCOL_VERSION}}` };
  return { problem: `speaks protocol ${shown(value.protocol)}, and this release speaks ${PROTOCOL_VERSION}` };
}

/** `asked` is the tick that awaits an answer, if any does. */
export function readReply(line: string, asked: number | null): Answer | Problem | Stray {
  const value = objectIn(line);
  if (!value) return notAnAnswer(line);
  if (asked !== null && value.t === asked) return misspelling(value) ?? readAnswer(value);
  return { stray: `printed ${quoted(line)} out of turn. Answer each tick once, with the "t" that it came with` };
}

/** Unknown keys are ignored, but an answer made only of them would leave its chef standing with no word of why. */
function misspelling(answer: Readonly<Record<string, unknown>>): Problem | null {
  const other = Object.keys(answer).find((key) => key !== 't');
  const isMisspelt = other !== undefined && !['action', 'macro', 'say'].some((key) => key in answer);
  return isMisspelt ? { problem: `it has ${quoted(other)}, but no "action", "macro" or "say"` } : null;
}

function objectIn(line: string): Readonly<Record<string, unknown>> | null {
  try {
    const value: unknown = JSON.parse(line);
    return isRecord(value) ? value : null;
  } catch {
    return null;
  }
}

function notAnAnswer(line: string): Stray {
  return { stray: `printed ${quoted(line)}, which is not a JSON object. Print all but answers to standard error` };
}
