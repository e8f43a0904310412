import type { Seat } from '../../../env/actions.ts';
import type { Call, Mark, Module } from '../../../server/console/replay-protocol.ts';
import { HAT_COLOURS } from '../../art/chefs.ts';
import { characterIn } from '../../kitchen/view-of.ts';
import { digestOf } from '../../panel/team/digest.ts';
import { GAME_EN } from '../../text/en/game.ts';
import type { Film } from './film.ts';
import { CALL_STATES, durationOf, MODULE_NAMES, outcomeOf, outcomeTickOf, stateOf, wordsOfMark } from './words.ts';

/** One thing on a lane. With `until` it is a bar, and otherwise a sign. */
export interface Token {
  readonly key: string;
  readonly t: number;
  readonly until: number | null;
  /** The class that gives it a shape. */
  readonly look: string;
  readonly colour?: string;
  readonly words: string;
  /** Where a click on it leads. */
  readonly target: number;
}

export interface Lane {
  readonly name: string;
  readonly tokens: readonly Token[];
  readonly isCalls: boolean;
}

const EVENT_LANES: readonly (readonly [string, readonly Mark['kind'][]])[] = [
  ['Serves', ['served']],
  ['Misses', ['orderMissed', 'wrongServe']],
  ['Fires', ['fire']],
  ['Messages', ['message']],
  ['Pauses', ['pause', 'absence']],
];

/** The calls are those of one seat. A module that it never called has no lane. */
export function lanesOf(film: Film, seat: Seat | null): Lane[] {
  const calls = film.backstage?.calls.filter((call) => call.seat === seat) ?? [];
  const events = EVENT_LANES.map(([name, kinds]) => ({
    name,
    tokens: film.marks.filter(({ kind }) => kinds.includes(kind)).map((mark) => markToken(mark, film)),
    isCalls: false,
  }));
  const modules = (Object.keys(MODULE_NAMES) as Module[]).map((module) => ({
    name: MODULE_NAMES[module],
    tokens: calls.filter((call) => call.module === module).map((call) => callToken(call, film)),
    isCalls: true,
  }));
  const talk = { name: 'Team talk', tokens: talkTokens(film), isCalls: false };
  const isUsed = ({ tokens }: Lane): boolean => tokens.length > 0;
  // The lanes of turns need the room, and so does a team.
  return [
    ...(film.backstage?.work || film.team ? events.filter(isUsed) : events),
    ...[talk, ...modules].filter(isUsed),
  ];
}

function markToken(mark: Mark, film: Film): Token {
  const isBar = mark.kind === 'fire' || mark.kind === 'absence';
  const seat = mark.kind === 'message' ? mark.line.seat : mark.kind === 'served' ? mark.seat : 1;
  return {
    key: mark.id,
    t: mark.t,
    until: isBar ? (mark.until ?? film.lastTick) : null,
    look: `is-${mark.kind}${seat > 1 ? ' by-teammate' : ''}`,
    colour: HAT_COLOURS[characterIn(film.cast, seat).hat],
    words: wordsOfMark(mark, film),
    target: mark.t,
  };
}

function talkTokens({ team, cast }: Film): Token[] {
  const nameOf = (seat: Seat | null): string => (seat === null ? 'everyone' : characterIn(cast, seat).name);
  return (team ? digestOf(team.formation, team.acts, GAME_EN) : []).map(({ key, t, from, to, gist }) => ({
    key,
    t,
    until: null,
    look: from > 1 ? 'is-message by-teammate' : 'is-message',
    colour: HAT_COLOURS[characterIn(cast, from).hat],
    words: `${nameOf(from)} to ${nameOf(to)}: ${gist}`,
    target: t,
  }));
}

function callToken(call: Call, film: Film): Token {
  const state = stateOf(call, film);
  const until = Math.min(outcomeTickOf(call, film), film.lastTick);
  const facts = [MODULE_NAMES[call.module], CALL_STATES[state].name.toLowerCase(), durationOf(call)].filter(Boolean);
  return {
    key: `call ${call.id}`,
    t: call.askedTick + 1,
    until,
    look: `is-${state}`,
    words: `${facts.join(', ')}: ${outcomeOf(call, state)}`,
    target: until,
  };
}
