import type { GivenAct } from '../../env/team/acts.ts';
import type { Formation } from '../../env/team/formation.ts';
import type { Given, Outcome } from '../study-protocol.ts';

/** `position` counts the steps that the person had finished, as they themselves saw them go by. */
export interface AnswerEntry {
  readonly position: number;
  readonly attempt: number;
  readonly question: number;
  readonly value: Given;
}

/** `text` is null for the stop button. */
export interface ShownDirection {
  readonly t: number;
  readonly text: string | null;
}

export interface GameEntry {
  readonly position: number;
  /** The last that the person saw. */
  readonly ticks: number;
  readonly score: number;
  readonly directions: readonly ShownDirection[];
  /** These two are for a team's game. The acts are everyone's, from the first on. */
  readonly team?: Formation;
  readonly acts?: readonly GivenAct[];
  /** Whether the server said that the game was over and stored. If not, the person did not see its end. */
  readonly isStored: boolean;
}

/** A return to a game after a lost socket. Play was lost if it resumed before the last tick that they had seen. */
export interface Rejoin {
  readonly position: number;
  readonly leftAt: number;
  readonly resumedAt: number;
}

/** What the server acknowledged to one simulated participant. */
export interface Ledger {
  hasArrived: boolean;
  hasWaited: boolean;
  hasConsented: boolean;
  /** Sockets that closed, or would not open, through no choice of the person's. */
  lostSockets: number;
  readonly rejoins: Rejoin[];
  readonly answers: AnswerEntry[];
  readonly teams: { readonly position: number; readonly team: Formation }[];
  readonly games: GameEntry[];
  /** `stuck`: they could not go on, for the reason in `problem`. */
  ending: Outcome | 'erased' | 'vanished' | 'stuck';
  problem: string | null;
  /** From their exit page. */
  code: string | null;
  /** How long a real person would have taken over the same screens. */
  readonly seconds: { games: number; tutorial: number; pages: number };
}

export function blankLedger(): Ledger {
  return {
    hasArrived: false,
    hasWaited: false,
    hasConsented: false,
    lostSockets: 0,
    rejoins: [],
    answers: [],
    teams: [],
    games: [],
    ending: 'stuck',
    problem: null,
    code: null,
    seconds: { games: 0, tutorial: 0, pages: 0 },
  };
}
