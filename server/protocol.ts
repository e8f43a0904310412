// What the server and the browser say to each other. The browser bundles this file, so it imports little but types.
import type { MindState } from '../agent/mind/mind-state.ts';
import type { ProcessState } from '../agent/process/process-state.ts';
import type { MemberState } from '../agent/team/team-notes.ts';
import type { Action, BySeat, Seat } from '../env/actions.ts';
import type { Directive } from '../env/directives.ts';
import type { ItemName } from '../env/item-names.ts';
import type { Burger } from '../env/items.ts';
import type { Point } from '../env/layout.ts';
import type { Phrase } from '../env/messages.ts';
import type { Rules } from '../env/rules.ts';
import type { ChefSnapshot, TileSnapshot } from '../env/snapshot.ts';
import type { ActRefusal, GivenAct, TeamAct } from '../env/team/acts.ts';
import type { Formation, KitchenRole } from '../env/team/formation.ts';
import type { Communication } from '../experiments/trial/communication.ts';
import type { Directing } from '../experiments/trial/directing.ts';
import type { Ending } from '../experiments/trial/log-format.ts';
import type { Coaching } from '../experiments/tutorial/coaching.ts';

export { DIRECTION_EXAMPLES } from '../agent/builtin/directions/examples.ts';
export { COMMUNICATION_MODES } from '../experiments/trial/communication.ts';
export type { Coaching, Communication, Directing, Ending, MemberState, MindState, ProcessState };

export const ROUTES = { demo: '/api/demo', demoGames: '/api/demo/games', rejoin: '/api/rejoin' } as const;

/** The body of every answer from those routes that is not a success. */
export interface Refusal {
  readonly error: 'invalid' | 'full' | 'tooFast' | 'gone' | 'failed' | 'replaced' | 'storage';
  readonly message: string;
  /** With `full`, for someone who now waits in line for a kitchen: how many are before them. */
  readonly ahead?: number;
}

export const HEALTH_ROUTE = '/health';

export interface ServerHealth {
  readonly status: 'ok';
  /** Only a study's server has it. While it is `failing`, play and intake are paused. */
  readonly storage?: 'ok' | 'failing';
}

export interface DemoInfo {
  /** `stopReason` says why no more model calls are being made, such as a key that was refused. */
  readonly mind: { readonly kind: string; readonly model: string | null; readonly stopReason: string | null };
  readonly layouts: readonly { readonly name: string; readonly rows: readonly string[] }[];
  readonly rules: Rules;
  /** Only if the server was started with one. A choice's `tom` is then ignored. */
  readonly teammate?: { readonly name: string; readonly kind: 'program' | 'module' | 'bot' | 'tom' | 'no-tom' };
}

export interface DemoChoice {
  readonly layout: string;
  readonly tom: boolean;
  readonly communication: Communication;
  /** The default is `opaque`. */
  readonly openness?: 'opaque' | 'transparent' | 'aware' | undefined;
  /** Each has a default: the game slows, and speech is off. */
  readonly directing?: Partial<Directing> | undefined;
}

/** What stays the same throughout a game. It says nothing of what kind of teammate plays. */
export interface GameSetup {
  readonly rows: readonly string[];
  readonly rules: Rules;
  readonly seat: Seat;
  readonly maySpeak: boolean;
  readonly mayHear: boolean;
  /** Only if the teammate's route and plan are to be drawn. */
  readonly showsProcess?: true;
  /** Only if the teammate takes directions. */
  readonly directing?: Directing;
  /** Only in a team's game. Its shared model is the one that the game began with. */
  readonly team?: Formation;
  /** With `team`: what the clock does while the person composes an act. */
  readonly addressing?: Directing;
}

/** Lets one browser into one game. */
export interface Ticket {
  /** A secret that the rejoin route exchanges for a new ticket to the same game. */
  readonly token: string;
  /** For the Colyseus SDK's `consumeSeatReservation`. It works once. */
  readonly reservation: {
    readonly name: string;
    readonly roomId: string;
    readonly sessionId: string;
    readonly processId?: string;
  };
  readonly setup: GameSetup;
}

/** `here`: the kitchen is drawn, and its tab is visible. Nothing else lets a game start or go on after a pause. */
export const PRESENCES = ['here', 'hidden', 'paused', 'loading'] as const;
export type Presence = (typeof PRESENCES)[number];

/** One key press. `seq` counts up from the `ack` that the browser found on joining. */
export interface Input {
  readonly seq: number;
  readonly action: Exclude<Action, 'stay'>;
}

/** The person's part in one tick of a lockstep game. */
export interface Step {
  readonly action?: Action | undefined;
  readonly say?: Phrase | undefined;
  readonly direct?: Directive | undefined;
  readonly address?: TeamAct | undefined;
}

export const MAX_ROUND_TRIP_MS = 60_000;

export interface ClientMessages {
  readonly presence: Presence;
  readonly input: Input;
  readonly say: Phrase;
  readonly direct: Directive;
  readonly address: TeamAct;
  /** Whether the person is composing a direction or an act. Sending one, or losing the connection, ends it too. */
  readonly typing: boolean;
  readonly quit: undefined;
  /** As the page has just measured it, in ms. It goes into the game's health. */
  readonly roundTrip: number;
  /** Only a server with `Limits.lockstep` heeds it. */
  readonly step: Step;
}

/** These stay out of the state, whose field names all see. */
export interface ServerMessages {
  /** Only a game that shows its teammate's mind sends these two. */
  readonly mind: MindState;
  readonly result: GameResult;
  /** Only the tutorial sends this, ahead of the state of the same tick. */
  readonly coaching: Coaching;
  /** Whenever it changes, ahead of the state. Without `showsProcess`, it has no task, target or route. */
  readonly process: ProcessState;
  /** Only a game that takes directions sends these two. These are the ones taken but not yet played, oldest first. */
  readonly waiting: readonly Directive[];
  readonly refused: DirectionRefusal;
  /** Such a game sends this too, and so does a team's. */
  readonly pace: Pace;
  /** Only a team's game sends the rest. Null stands for the person, and for an agent that tells of no state. */
  readonly members: BySeat<MemberState | null>;
  /** Every delivered act from the index `from` on. A new connection is sent them from 0, even if there are none. */
  readonly acts: { readonly from: number; readonly acts: readonly GivenAct[] };
  /** The person's acts that are taken but not yet played, oldest first. */
  readonly waitingActs: readonly TeamAct[];
  readonly teamRefusal: TeamRefusal;
}

/** What the person was not let do. An act comes back whole, so that the page can give their words back. */
export type TeamRefusal =
  | { readonly act: TeamAct; readonly reason: ActRefusal | 'empty' | 'tooMuchText' | 'tooMany' | 'tooFast' }
  | { readonly missingRole: KitchenRole };

/** How the clock runs now. Typing never changes the phase, and needs no countdown after it. */
export interface Pace {
  /** Null while it stands still. */
  readonly tickMs: number | null;
  /** Only while typing holds the clock back: for how long it may, from this message on. */
  readonly forMs?: number;
  /** Only while the person types on past a cap, so that the clock runs as usual. After `game`, it always will. */
  readonly capped?: 'spell' | 'game';
}

/** A direction that was not taken, with its words, so that the page can give them back. */
export interface DirectionRefusal {
  /** `tooLong` is for the text or what is pointed at. `tooMany` are waiting already. */
  readonly reason: 'empty' | 'tooLong' | 'notInKitchen' | 'tooMany' | 'tooFast' | 'invalid';
  readonly text: string;
}

/** A game's metrics. They are spelt out here, so that what browsers are sent changes only on purpose. */
export interface GameResult {
  readonly score: number;
  readonly served: number;
  readonly contributionRate: number | null;
  readonly failureCount: number;
  readonly missedOrders: number;
  readonly wrongServes: number;
  readonly fires: number;
  readonly messageCount: number | null;
  /** From the teammate's receipt. Calls that the end of the game cut short are not counted. */
  readonly calls: { readonly due: number; readonly valid: number; readonly flagged: boolean };
  /** Only for a program or a module. They count ticks, up to any failure. */
  readonly answers?: { readonly onTime: number; readonly late: number; readonly invalid: number };
  /** The log's file name, or null if it could not be written. */
  readonly log: string | null;
}

/** The close code for a connection whose place a newer one took. Its browser must not take the place back unasked. */
export const REPLACED = 4100;

/** `starting`: the countdown waits for the teammate. `stalled`: the game waits until it can be stored again. */
export type Phase = 'waiting' | 'starting' | 'countdown' | 'playing' | 'paused' | 'stalled' | 'ended';

/** Points won or lost on the last tick. A missed order has no tile of its own, so it is shown at a window. */
export interface Award extends Point {
  readonly kind: 'served' | 'wrongServe' | 'orderMissed';
  readonly points: number;
}

export interface ChatLine {
  readonly t: number;
  readonly seat: Seat;
  /** One of these two is empty. */
  readonly phrase: Phrase | '';
  readonly text: string;
}

export interface ChefState extends Omit<ChefSnapshot, 'held'> {
  readonly held: ItemName | '';
  /** How often the chef has pressed `interact`, to any effect or none. */
  readonly reaches: number;
}

/** The room's state as plain data. The schema has no null, so an empty string stands for nothing. */
export interface RoomState {
  readonly phase: Phase;
  /** 3, 2, 1 during the countdown. */
  readonly countdown: number;
  readonly ending: Ending | '';
  /** The `seq` of the last input that was played or given up. */
  readonly ack: number;
  /** Inputs that still wait for a tick. */
  readonly queued: number;
  readonly t: number;
  readonly score: number;
  readonly chefs: BySeat<ChefState>;
  readonly tiles: readonly TileSnapshot[];
  readonly orders: readonly { readonly id: number; readonly type: Burger; readonly left: number }[];
  readonly awards: readonly Award[];
  /** The latest messages, oldest first. */
  readonly chat: readonly ChatLine[];
}
