import type { Action, Seat } from '../../env/actions.ts';
import { deedOf } from '../../env/events.ts';
import { burgerOf } from '../../env/items.ts';
import { chefIn } from '../../env/kitchen.ts';
import type { Cell } from '../../env/layout.ts';
import type { SeatView } from '../../env/player.ts';
import type { Random } from '../../env/random.ts';
import { isSameMacro, type Macro } from '../macros.ts';
import { Crowd } from './crowd.ts';
import { type Errand, finishes, mustWaitAt, wouldMirror } from './errand.ts';
import { nextErrand } from './executor.ts';
import { type FloorPlan, floorPlan } from './floor-plan.ts';
import { Legs } from './legs.ts';
import { hasNews, REREAD_TICKS } from './news.ts';
import { Situation } from './situation.ts';

export type MacroStatus = 'running' | 'done' | 'impossible';
export type MacroProgress = Macro & { readonly status: MacroStatus };

/** Turns one macro at a time into key presses. It walks as `Hands` does, but never chooses any work of its own. */
export class MacroRunner {
  readonly #crowd = new Crowd();
  readonly #legs: Legs;
  #view: SeatView | undefined;
  #progress: MacroProgress | null = null;
  /** Null unless a macro is running. */
  #route: {
    readonly errand: Errand;
    readonly plan: FloorPlan;
    readonly settled: readonly Cell[];
    readonly t: number;
  } | null = null;

  constructor(seat: Seat, random: Random) {
    this.#legs = new Legs(seat, this.#crowd, random);
  }

  /** The macro last asked for, as of the last view. */
  get progress(): MacroProgress | null {
    return this.#progress;
  }

  /** Must be shown every tick, macro or none, since routes go by how the other chefs have been moving. */
  see(view: SeatView): void {
    this.#view = view;
    this.#crowd.observe(view);
    const [macro, route] = [this.#progress, this.#route];
    if (!macro || !route) return;
    const { kitchen, events, seat } = view;
    const deed = deedOf(events, seat);
    // An order can lapse, or a rival reach a window, with no event, so a serve is checked on every tick.
    const isStale =
      hasNews(view) ||
      route.settled !== this.#crowd.settledCells ||
      kitchen.t >= route.t + REREAD_TICKS ||
      macro.macro === 'serve';
    if (deed && finishes(deed, route.errand)) this.#close(macro, 'done');
    else if (isStale) this.#plan(macro, view);
  }

  /** Starts a macro, unless it is the one running. */
  run(macro: Macro): void {
    if (!this.#view) throw new Error('A macro cannot start before the first view');
    if (!this.#route || !isSameMacro(macro, this.#progress)) this.#plan(macro, this.#view);
  }

  drop(): void {
    this.#progress = null;
    this.#route = null;
  }

  /** The key for the coming tick: `stay` if no macro is running. */
  press(): Action {
    const [view, route] = [this.#view, this.#route];
    if (!view || !route || wouldMirror(view, route.errand.cell)) return 'stay';
    const step = this.#legs.approach(route.plan, chefIn(view.kitchen, view.seat), route.errand.cell);
    return step ?? (mustWaitAt(view.kitchen, route.errand.cell) ? 'stay' : 'interact');
  }

  #plan(macro: Macro, { kitchen, seat }: SeatView): void {
    const settled = this.#crowd.settledCells;
    const plan = floorPlan(kitchen.layout, settled);
    const situation = new Situation(kitchen, seat, plan, this.#crowd.others);
    const isMade = macro.macro === 'assemble' && burgerOf(situation.held) === macro.burger;
    const errand = isMade ? null : nextErrand(situation, macro);
    if (errand) {
      this.#progress = { ...macro, status: 'running' };
      this.#route = { errand, plan, settled, t: kitchen.t };
    } else this.#close(macro, isMade ? 'done' : 'impossible');
  }

  #close(macro: Macro, status: MacroStatus): void {
    this.#progress = { ...macro, status };
    this.#route = null;
  }
}
