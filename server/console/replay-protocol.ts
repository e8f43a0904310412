// What the console's replay pages and the server say to each other. The browser bundles this file.
import type { Module } from '../../agent/mind/mind.ts';
import type { CallNote } from '../../agent/notes.ts';
import type { MemberNote } from '../../agent/team/team-notes.ts';
import type { BySeat, Seat } from '../../env/actions.ts';
import type { GivenDirective } from '../../env/directives.ts';
import type { Burger } from '../../env/items.ts';
import type { Hat } from '../../env/looks.ts';
import type { Rules } from '../../env/rules.ts';
import type { TileSnapshot } from '../../env/snapshot.ts';
import type { GivenAct } from '../../env/team/acts.ts';
import type { Formation } from '../../env/team/formation.ts';
import type { Health } from '../../experiments/metrics/health.ts';
import type { Metrics } from '../../experiments/metrics/metrics.ts';
import type { GameEnding, GameKind, Origin, Pool } from '../../experiments/store/tables.ts';
import type { SeatRecord } from '../../experiments/trial/log-format.ts';
import type { Turn } from '../../experiments/turns/vocabulary.ts';
import type { Award, ChatLine, ChefState, Communication, MemberState, MindState, ProcessState } from '../protocol.ts';

export type { GameEnding, GameKind, Module };

const GAMES = '/api/console/replay/games';
export const REPLAY_PATHS = {
  games: GAMES,
  game: (id: string): string => `${GAMES}/${id}`,
  call: (id: string, call: number | string): string => `${GAMES}/${id}/calls/${call}`,
  log: (id: string): string => `${GAMES}/${id}/log`,
  file: '/api/console/replay/file',
} as const;

/** For a log file that is opened in the console. A default game has 500 ticks, and under 1 MB with a model. */
export const FILE_LIMITS = { megabytes: 16, ticks: 20_000 } as const;
export const GAMES_PER_PAGE = 50;

/** 0 stands for the row that the tick before had in the same place. */
export type Rows<Row> = readonly (Row | 0)[];

/** One tick of the kitchen, with little more than what changed. */
export interface Frame {
  readonly score: number;
  readonly chefs: Rows<ChefState>;
  readonly tiles: Rows<TileSnapshot>;
  readonly orders: Rows<{ readonly id: number; readonly type: Burger; readonly due: number }>;
  readonly awards?: readonly Award[];
}

/** Something on the timeline. It lasts from tick `t` to tick `until`, which is null if it never ended, or not yet. */
export type Mark = { readonly id: string; readonly t: number; readonly until: number | null } & (
  | { readonly kind: 'served'; readonly seat: Seat; readonly burger: Burger; readonly points: number }
  | { readonly kind: 'orderMissed'; readonly burger: Burger; readonly points: number }
  | { readonly kind: 'wrongServe'; readonly seat: Seat; readonly points: number }
  /** `seat` put it out. */
  | { readonly kind: 'fire'; readonly seat: Seat | null }
  | { readonly kind: 'message'; readonly line: ChatLine }
  /** A `pause` stopped the game. During an `absence` it went on without the person. */
  | { readonly kind: 'pause' | 'absence'; readonly reason: string; readonly ms: number | null }
);

export interface MindChange {
  readonly t: number;
  readonly seat: Seat;
  readonly change: Partial<MindState>;
}

/** The ticks are the log's. A player acts on the tick before, so each shows one tick later. */
export interface Call {
  /** From 0, in the order of sending. */
  readonly id: number;
  readonly seat: Seat;
  readonly module: Module;
  readonly askedTick: number;
  /** These two are null for a call with no outcome in the log. */
  readonly endedTick: number | null;
  readonly verdict: CallNote['verdict'] | null;
  /** The start of its result, or of the reason why it has none. */
  readonly gist: string;
  /** Null if no model was asked. */
  readonly latencyMs: number | null;
}

export type CallDetail = Pick<CallNote, 'reason' | 'result' | 'exchange'>;

export interface CastMember {
  readonly name: string;
  readonly hat: Hat;
  readonly isRobot: boolean;
}

/** A run of one chef's keys, named after the deed that it led to. */
export interface Stretch {
  readonly seat: Seat;
  readonly from: number;
  readonly to: number;
  readonly work: 'beef' | 'lettuce' | 'assembly' | 'serving' | 'chore' | 'moving';
  readonly words: string;
}

export interface ProcessChange {
  readonly t: number;
  readonly change: Partial<ProcessState>;
}

/** Of a game whose teammate logs its process. Every reel has all the turns, and only what is new of the other lists. */
export interface Work {
  /** The teammate's. */
  readonly seat: Seat;
  /** These two say what the participant had on their screen. */
  readonly showsProcess: boolean;
  readonly takesDirections: boolean;
  readonly turns: readonly Turn[];
  readonly stretches: readonly Stretch[];
  readonly directives: readonly GivenDirective[];
  readonly changes: readonly ProcessChange[];
}

export interface MemberChange {
  readonly t: number;
  readonly seat: Seat;
  readonly state: MemberState;
}

export type MemoryChange = Pick<MemberChange, 't' | 'seat'> &
  Pick<Extract<MemberNote, { event: 'memory' }>, 'knowledge' | 'strategies' | 'beliefs'>;

/** What the participant saw of their team. A reel has only what is new of the two lists. */
export interface TeamReel {
  /** With no personas, and with the names left to the cast. */
  readonly formation: Formation;
  readonly acts: readonly GivenAct[];
  readonly states: readonly MemberChange[];
}

/** What a rater is never sent. */
export interface Backstage {
  readonly seats: BySeat<Pick<SeatRecord, 'player' | 'mind'>>;
  readonly layout: string;
  readonly seed: number;
  readonly communication: Communication;
  readonly minds: readonly MindChange[];
  readonly calls: readonly Call[];
  readonly metrics: Metrics;
  readonly health: Health | null;
  readonly checksumsVerified: number;
  readonly work?: Work;
  readonly team?: { readonly members: Formation['members']; readonly memories: readonly MemoryChange[] };
}

/** A game from tick `from` on. Marks and calls that were open then are sent again, under the same ids. */
export interface Reel {
  readonly rows: readonly string[];
  readonly rules: Rules;
  readonly cast: BySeat<CastMember>;
  /** Null while the game runs. */
  readonly ending: GameEnding | null;
  readonly from: number;
  readonly frames: readonly Frame[];
  readonly marks: readonly Mark[];
  readonly team?: TeamReel;
  readonly backstage?: Backstage;
}

export interface GameRow {
  readonly id: string;
  readonly participantId: string;
  readonly pool: Pool;
  readonly origin: Origin;
  readonly group: string | null;
  readonly condition: string | null;
  readonly kind: GameKind;
  readonly round: number;
  readonly attempt: number;
  readonly startedAt: number;
  readonly ending: GameEnding | null;
  /** Its row is open, and its person is gone. */
  readonly isSuspended: boolean;
  readonly score: number | null;
}

export interface GameReplay {
  /** Null if none of the log is stored, as in a game's first half second. */
  readonly reel: Reel | null;
  readonly isRunning: boolean;
  /** Not for raters. */
  readonly game?: GameRow;
}

/** Nothing of a file is kept, so its calls come whole, by id. */
export interface FileReplay {
  readonly reel: Reel;
  readonly details: readonly CallDetail[];
}

export const GAME_KINDS = ['team', 'solo', 'practice', 'tutorial'] as const satisfies GameKind[];
export const GAME_ENDINGS = ['running', 'suspended', 'finished', 'abandoned', 'interrupted', 'error'] as const;
export const GAME_SORTS = ['startedAt', 'score'] as const;

export interface GameFilter {
  /** The start of a game's or a participant's id. */
  readonly search?: string | undefined;
  readonly kind?: GameKind | undefined;
  readonly ending?: (typeof GAME_ENDINGS)[number] | undefined;
  readonly group?: string | undefined;
  readonly condition?: string | undefined;
  readonly sort: (typeof GAME_SORTS)[number];
  readonly order: 'asc' | 'desc';
  /** From 1. */
  readonly page: number;
}

export interface GameList {
  readonly games: readonly (GameRow & Record<'served' | 'failures', number | null>)[];
  /** The last page, if one beyond it was asked for. */
  readonly page: number;
  readonly matching: number;
  /** These three are of the whole pool. */
  readonly total: number;
  readonly groups: readonly string[];
  readonly conditions: readonly string[];
}
