import type { Seat } from '../../env/actions.ts';
import { type ChefEvent, deedOf } from '../../env/events.ts';
import { burgerOf, PART_BIT, partsOn, RECIPES } from '../../env/items.ts';
import { chefIn, type Kitchen } from '../../env/kitchen.ts';
import type { Cell } from '../../env/layout.ts';
import type { SeatView } from '../../env/player.ts';
import { nextErrand } from '../hands/executor.ts';
import { floorPlan, poseOf } from '../hands/floor-plan.ts';
import { hasNews } from '../hands/news.ts';
import { Situation } from '../hands/situation.ts';
import type { Macro } from '../macros.ts';
import type { WorkKind } from '../work-kinds.ts';
import { HYPOTHESES, KIND_OF, SUBTASKS, type Subtask, subtaskOf } from './subtasks.ts';

/** The chance per tick that a chef drops one goal for another with no visible cause, and after any news. */
const WHIM = 0.03;
const SECOND_THOUGHTS = 0.15;

/** How likely each kind of move is, for a chef who is making for a tile. */
const LIKELIHOOD = {
  nearer: 0.8,
  further: 0.04,
  waiting: 0.1,
  working: 0.9,
  workingElsewhere: 0.02,
  impossible: 0.001,
};
const IDLE_LIKELIHOOD = { still: 0.9, moving: 0.12, working: 0.02 };

const LABELS = HYPOTHESES.map(subtaskOf);

/** The probability that the partner takes on each kind of work at all. */
export type Leanings = Readonly<Record<WorkKind, number>>;

/**
 * Bayesian inverse planning: a posterior over one partner's goal. Each goal is planned from their place with our own
 * executor, and gains weight when their moves and interactions are the ones that it calls for.
 */
export class InversePlanner {
  readonly #seat: Seat;
  #posterior = HYPOTHESES.map(() => 1 / HYPOTHESES.length);
  /** By hypothesis: the tile that it would send the partner to next, or null if it cannot be their goal. */
  #targets: readonly (Cell | null)[] = [];
  #before: Kitchen | null = null;

  constructor(seat: Seat) {
    this.#seat = seat;
  }

  observe(view: SeatView, leanings: Leanings): void {
    const { kitchen, events } = view;
    const before = this.#before;
    const deed = deedOf(events, this.#seat);
    if (before) this.#weigh((index) => this.#likelihood(index, before, kitchen, deed));
    const isNews = !before || hasNews(view);
    if (isNews) this.#targets = this.#plan(kitchen);
    this.#drift(kitchen, leanings, deed && endsAGoal(deed) ? 0.9 : isNews && !deed ? SECOND_THOUGHTS : WHIM);
    this.#before = kitchen;
  }

  probability(subtask: Subtask): number {
    return this.#posterior.reduce((total, weight, index) => (LABELS[index] === subtask ? total + weight : total), 0);
  }

  get likeliest(): Subtask {
    return SUBTASKS.reduce((best, subtask) => (this.probability(subtask) > this.probability(best) ? subtask : best));
  }

  #plan(kitchen: Kitchen): (Cell | null)[] {
    const situation = new Situation(kitchen, this.#seat, floorPlan(kitchen.layout), []);
    return HYPOTHESES.map((macro) => macro && (nextErrand(situation, macro)?.cell ?? null));
  }

  #likelihood(index: number, before: Kitchen, now: Kitchen, deed: ChefEvent | undefined): number {
    const [from, to] = [poseOf(chefIn(before, this.#seat)), poseOf(chefIn(now, this.#seat))];
    if (!HYPOTHESES[index]) return IDLE_LIKELIHOOD[deed ? 'working' : from === to ? 'still' : 'moving'];
    const target = this.#targets[index] ?? null;
    if (target === null) return LIKELIHOOD.impossible;
    const { tiles } = now.layout;
    // Another pan, board or free counter than the one that we would pick serves the same goal.
    if (deed)
      return deed.cell === target
        ? LIKELIHOOD.working
        : tiles[deed.cell] === tiles[target]
          ? 0.3
          : LIKELIHOOD.workingElsewhere;
    const plan = floorPlan(now.layout);
    const [was, is] = [plan.ticks(from, target), plan.ticks(to, target)];
    if (from === to) return was === 0 && tiles[target] === 'pan' ? LIKELIHOOD.working : LIKELIHOOD.waiting;
    return is < was ? LIKELIHOOD.nearer : is === was ? LIKELIHOOD.waiting : LIKELIHOOD.further;
  }

  /** Moves a share of the weight, and all of an impossible goal's, to the goals that the partner might take up now. */
  #drift(kitchen: Kitchen, leanings: Leanings, share: number): void {
    const prior = HYPOTHESES.map((macro, index) => {
      if (!macro) return 0.02 + 0.3 * (1 - leanings.beef * leanings.lettuce * leanings.assembly);
      const kind = KIND_OF[LABELS[index] ?? 'idle'];
      return this.#targets[index] === null
        ? 0
        : appeal(macro, kitchen, this.#seat, leanings) * (kind ? leanings[kind] : 1);
    });
    const kept = this.#posterior.map((weight, index) => (prior[index] === 0 ? 0 : weight * (1 - share)));
    const freed = (1 - sum(kept)) / sum(prior);
    this.#posterior = kept.map((weight, index) => weight + freed * (prior[index] ?? 0));
  }

  #weigh(likelihood: (index: number) => number): void {
    const weights = this.#posterior.map((weight, index) => weight * likelihood(index));
    const total = sum(weights);
    this.#posterior = weights.map((weight) => weight / total);
  }
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

function endsAGoal(deed: ChefEvent): boolean {
  if (deed.type === 'chopped') return deed.food.stage === 'chopped';
  if (deed.type === 'plated' || deed.type === 'merged') return burgerOf(deed.plate) !== null;
  if (deed.type === 'putDown') return deed.item.kind === 'plate' && partsOn(deed.item) !== 0;
  return ['cookingStarted', 'served', 'wrongServe', 'discarded'].includes(deed.type);
}

/** How much reason the kitchen gives anyone to take up a possible goal. */
function appeal(macro: Macro, kitchen: Kitchen, seat: Seat, leanings: Leanings): number {
  switch (macro.macro) {
    case 'serve':
      return burgerOf(chefIn(kitchen, seat).held) === macro.burger ? 8 : 1.5;
    case 'passOn':
      return 0.03 + 2 * (1 - leanings.assembly);
    case 'prepare':
      return kitchen.orders.some(({ type }) => RECIPES[type] & PART_BIT[macro.item]) ? 0.6 : 0.05;
    default:
      return 1;
  }
}
