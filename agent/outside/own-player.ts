import type { Action, Seat } from '../../env/actions.ts';
import type { Layout } from '../../env/layout.ts';
import type { Utterance } from '../../env/messages.ts';
import type { SeatView } from '../../env/player.ts';
import type { Rules } from '../../env/rules.ts';
import type { TeamAct } from '../../env/team/acts.ts';
import type { Formation } from '../../env/team/formation.ts';
import type { MacroProgress } from '../hands/macro-runner.ts';
import type { Macro } from '../macros.ts';
import type { Language } from '../mind/mind.ts';

/** What a player is told before a game. */
export interface Seating {
  /** From 1. Its chef is `chefs[seat - 1]`. */
  readonly seat: Seat;
  /** Gives numbers in [0, 1) that follow from the game's seed. With `Math.random`, no game can be repeated. */
  readonly random: () => number;
  readonly layout: Layout;
  readonly rules: Rules;
  readonly maySpeak: boolean;
  /** Whether any other seat may speak. */
  readonly mayHear: boolean;
  /** The language to speak in. */
  readonly language: Language;
  /** Absent unless the game is a team's. This player is `team.members[seat - 1]`. */
  readonly team?: Formation | undefined;
}

/** What a player is shown before each tick. All of it is frozen. */
export interface View extends SeatView {
  /** The macro last asked for, and how it stands. Null at first and after an action. */
  readonly macro: MacroProgress | null;
}

/** A key or a macro. With neither, the running macro goes on, or the chef stays. Speaking costs no move. */
export type Answer = {
  readonly say?: string | Utterance | undefined;
  /** In a team's game. If the loop lets it through, it is among the next view's `acts`. */
  readonly address?: TeamAct | undefined;
} & (
  | { readonly action?: Action | undefined; readonly macro?: undefined }
  | { readonly macro?: Macro | undefined; readonly action?: undefined }
);

/** One seat in one game. */
export interface Player {
  /** Called for each tick, and again for the ticks already played when a game is resumed. It must not wait. */
  act(view: View): Answer;
  /** Called once, however the game ends. */
  finish?(): void;
}

/** A player module's default export. It is called for each game. */
export type MakePlayer = (seating: Seating) => Player;
