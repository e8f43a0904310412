import { TYPING_GAME_MS, TYPING_SPELL_MS } from '../experiments/trial/directing.ts';

/** What a server allows. None of it can be changed by a visitor. */
export interface Limits {
  /** Games that have not ended, paused ones included. */
  readonly maxGames: number;
  /** New games that one address may start at once, and how many more each minute. A classroom may share an address. */
  readonly gameBurst: number;
  readonly gamesPerMinute: number;
  /** The length of each of the countdown's three beats. */
  readonly countdownBeatMs: number;
  /** How long a game waits for its first connection. */
  readonly firstJoinMs: number;
  /** How long a game may stand still before it ends as abandoned. */
  readonly abandonMs: number;
  /** How long an ended game can still be rejoined, to see how it ended. */
  readonly lingerMs: number;
  /** Instructions or acts that a person may give at once, and how many more each minute. Each may cost a model call. */
  readonly directionBurst: number;
  readonly directionsPerMinute: number;
  /** For how long typing may slow or stop the clock: at a stretch, and in a whole game. */
  readonly typingSpellMs: number;
  readonly typingGameMs: number;
  /** For rehearsals only: games have no clock, and each `step` message plays one tick. */
  readonly lockstep: boolean;
}

/** A demo whose teammate is a program starts a process for each game, and strangers can start games. */
export const MAX_DEMO_PROGRAMS = 8;

export const DEFAULT_LIMITS: Limits = {
  maxGames: 500,
  gameBurst: 400,
  gamesPerMinute: 180,
  countdownBeatMs: 700,
  firstJoinMs: 30_000,
  abandonMs: 300_000,
  lingerMs: 120_000,
  directionBurst: 20,
  directionsPerMinute: 30,
  typingSpellMs: TYPING_SPELL_MS,
  typingGameMs: TYPING_GAME_MS,
  lockstep: false,
};
