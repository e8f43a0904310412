import type { Seat } from '../../env/actions.ts';
import type { Move, Player, SeatView } from '../../env/player.ts';
import type { Random } from '../../env/random.ts';
import type { Requestable } from '../../env/team/acts.ts';
import type { Formation, KitchenRole, TeamRole } from '../../env/team/formation.ts';
import { Hands } from '../hands/hands.ts';
import { STANDARD } from '../hands/standard.ts';
import { intentOf, type Macro } from '../macros.ts';
import { mayDo } from './duties.ts';

/** `waiting`: for the hands to be free, or for something that the work needs. */
export type RequestProgress = 'waiting' | 'working' | 'done' | 'impossible';

/** The hands of one member of a team. They keep to its roles, and share the work by watching the other chefs. */
export class CrewHands implements Player {
  /** The share of ticks on which the chef acts. */
  pace: number;
  /** Among the work that is needed and within its roles, these kinds come first, and those last. */
  leaning: { readonly likes: readonly Requestable[]; readonly dislikes: readonly Requestable[] } = {
    likes: [],
    dislikes: [],
  };
  /** The macro that the last tick finished, after `act`. */
  finished: Macro | null = null;
  /** Of the last `request`, after `act`. It stays `done` or `impossible` until the next. */
  progress: RequestProgress | null = null;
  /** What the orders wait for and this member may not do, most pressing first, after `act`. */
  lacking: readonly KitchenRole[] = [];
  readonly #hands: Hands;
  readonly #roles: readonly TeamRole[];
  #requested: { readonly work: Requestable; ticks: number } | null = null;

  constructor(team: Formation, seat: Seat, random: Random, pace = 1) {
    this.pace = pace;
    this.#roles = team.members[seat - 1]?.roles ?? [];
    this.#hands = new Hands(STANDARD, seat, random, pace);
    const allows = (macro: Macro): boolean => mayDo(this.#roles, intentOf(macro));
    this.#hands.steer({ transitions: STANDARD.transitions, allows, offLimits: [], regard: undefined });
  }

  /** Null while there is nothing to do. */
  get macro(): Macro | null {
    return this.#hands.macro;
  }

  /** One piece of this work comes before all other, in place of any earlier request. Null withdraws it. */
  request(work: Requestable | null): void {
    this.#requested = work && mayDo(this.#roles, work) ? { work, ticks: 0 } : null;
    this.progress = work && (this.#requested ? 'waiting' : 'impossible');
  }

  act(view: SeatView): Move {
    this.finished = this.#hands.finishedBy(view)?.macro ?? null;
    const asked = this.#requested;
    const isDone = !!this.finished && intentOf(this.finished) === asked?.work;
    if (asked && (isDone || asked.ticks++ > 60)) {
      this.progress = isDone ? 'done' : 'impossible';
      this.#requested = null;
    }
    return this.#hands.act(view);
  }

  recall(view: SeatView, _move: Move): void {
    this.act(view);
  }
}
