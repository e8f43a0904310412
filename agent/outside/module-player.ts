import { parseLayout } from '../../env/parse-layout.ts';
import type { Move, Note, Player, SeatView } from '../../env/player.ts';
import { randomStream } from '../../env/random.ts';
import { DEFAULT_RULES } from '../../env/rules.ts';
import type { Formation } from '../../env/team/formation.ts';
import { ALL_MODULES, type Language } from '../mind/mind.ts';
import { readAddress, readAnswer } from './answer.ts';
import { frozen } from './frozen.ts';
import {
  DEFAULT_EXPORT,
  isPromised,
  Mistake,
  madeBy,
  mistakeAt,
  partNamed,
  thrownBy,
  type UserModule,
} from './module-trouble.ts';
import { OutsideSeat } from './outside-seat.ts';
import type { Player as OwnPlayer, Seating } from './own-player.ts';
import { ownSeed } from './protocol.ts';

const MAX_INVALID_IN_A_ROW = 20;
const SHAPE = "a player, as in: export default () => ({ act: () => ({ action: 'up' }) })";
const ACT = partNamed('act');
const NOT_ASYNC =
  'act cannot be async, since no tick waits. Await at the top of the file, or use a mind or an exec: program.';
const SAMPLE_ROWS = ['##XD####', 'B...2..#', 'L.1....E', 'M.====.S', '#......S', '#......#', '#C#C#PP#'];

interface ModuleSeating {
  readonly seat: number;
  /** The game's. The module's chance comes from another. */
  readonly seed: number;
  readonly thinking: { readonly language: Language };
  readonly team?: Formation | undefined;
}

/** Seats a user's player. What it throws or gets wrong is noted in the log, as for a program, and goes no further. */
export class ModulePlayer implements Player {
  readonly #module: UserModule;
  readonly #seating: ModuleSeating;
  readonly #seat: OutsideSeat;
  #own: OwnPlayer | undefined;
  #trouble: string | null = null;
  #invalidInARow = 0;

  constructor(module: UserModule, seating: ModuleSeating) {
    this.#module = module;
    this.#seating = seating;
    this.#seat = new OutsideSeat(seating.seat, seating.seed);
  }

  get failure(): string | null {
    return this.#seat.failure;
  }

  act(view: SeatView): Move {
    const move = this.#ask(view);
    if (move) return move;
    if (this.#trouble) this.#seat.fail(this.#trouble);
    return this.#seat.miss('invalid');
  }

  /** Asking again brings back the player's memory and its running macro. Trouble waits for a tick that is logged. */
  recall(view: SeatView, move: Move): void {
    this.#ask(view);
    this.#seat.recall(move);
  }

  finish(): readonly Note[] {
    const own = this.#own;
    this.#own = undefined;
    try {
      isPromised(own?.finish?.());
    } catch (error) {
      this.#seat.fail(thrownBy(this.#module, error).message);
    }
    return this.#seat.finish();
  }

  /** Null once the player can play no more. */
  #ask(view: SeatView): Move | null {
    if (this.#trouble || this.failure) return null;
    this.#seat.see(view);
    try {
      this.#own ??= playerOf(this.#module, this.#seatingAt(frozen(view)));
      const given: unknown = this.#own.act(frozen({ ...view, macro: this.#seat.macro }));
      if (isPromised(given)) throw mistakeAt(this.#module, ACT, NOT_ASYNC);
      const answer = { ...readAddress(given), ...readAnswer(given) };
      this.#invalidInARow = 'problem' in answer ? this.#invalidInARow + 1 : 0;
      if (!('problem' in answer)) return { ...this.#seat.play(answer), address: answer.address };
      if (this.#invalidInARow < MAX_INVALID_IN_A_ROW) return this.#seat.miss('invalid', answer.problem);
      throw mistakeAt(this.#module, ACT, `${MAX_INVALID_IN_A_ROW} answers in a row were invalid: ${answer.problem}`);
    } catch (error) {
      this.#trouble = thrownBy(this.#module, error).message;
      return null;
    }
  }

  #seatingAt({ seat, kitchen: { layout, rules }, maySpeak, mayHear }: SeatView): Seating {
    const random = randomStream(ownSeed(this.#seating.seed, seat), 'module');
    const { thinking, team } = this.#seating;
    const seating = { seat, random, layout, rules, maySpeak, mayHear, language: thinking.language };
    return team ? { ...seating, team: frozen(team) } : seating;
  }
}

/** Makes one player and throws it away, so that a mistake shows before any game or participant does. */
export function checkPlayerModule(module: UserModule): void {
  const kitchen = frozen({ layout: parseLayout(SAMPLE_ROWS), rules: DEFAULT_RULES });
  const random = randomStream(0, 'module');
  try {
    const own = playerOf(module, { ...kitchen, seat: 2, random, maySpeak: true, mayHear: true, language: 'en' });
    isPromised(own.finish?.());
  } catch (error) {
    // What the player itself throws may be about the sample, if it was made for one other layout or seat.
    if (error instanceof Mistake) throw error;
  }
}

function playerOf(module: UserModule, seating: Seating): OwnPlayer {
  const own = madeBy(module, seating, SHAPE);
  if (typeof own.act !== 'function') {
    const isMind = ALL_MODULES.some((part) => part in own);
    const problem = isMind
      ? `this makes a mind, not a player. Use --mind, or the player tom:mind=${module.path}.`
      : `what the default export returns has no act. It must make ${SHAPE}`;
    throw mistakeAt(module, DEFAULT_EXPORT, problem);
  }
  if (own.act.constructor.name === 'AsyncFunction') throw mistakeAt(module, ACT, NOT_ASYNC);
  return own as unknown as OwnPlayer;
}
