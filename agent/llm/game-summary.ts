import type { Seat } from '../../env/actions.ts';
import { type ChefEvent, isChefEvent, type KitchenEvent } from '../../env/events.ts';
import type { ItemId } from '../../env/items.ts';
import type { Kitchen } from '../../env/kitchen.ts';
import type { SeatView } from '../../env/player.ts';
import { chefName } from './narration.ts';

const STRETCH_TICKS = 100;
/** Beyond this the two oldest merge, so recent play keeps its detail and a change of habit still shows. */
const MAX_STRETCHES = 4;
const TEAM = 'team';

/** How often each thing happened, by who did it. Its keys come from closed lists, so it cannot grow. */
type Counts = Map<string, Map<string, number>>;

interface Stretch {
  readonly from: number;
  readonly counts: Counts;
  points: number;
}

/** The whole game as counts: who did which steps when, and the habits that single events do not show. */
export class GameSummary {
  readonly #stretches: Stretch[] = [];
  readonly #habits: Counts = new Map();
  /** Who put each beef that is still in a pan there. */
  readonly #cooks = new Map<ItemId, Seat>();
  #before: Kitchen | null = null;

  observe({ seat: me, kitchen, events }: SeatView): void {
    const before = this.#before;
    this.#before = kitchen;
    if (!before) return;
    const stretch = this.#stretchAt(kitchen.t);
    stretch.points += kitchen.reward;
    for (const event of events) {
      const who = isChefEvent(event) ? chefName(event.seat, me, kitchen) : TEAM;
      const step = stepOf(event, kitchen);
      if (step) add(stretch.counts, who, step);
      const habit = isChefEvent(event) ? this.#habitOf(event, before) : null;
      if (habit) add(this.#habits, who, habit);
    }
    for (const [index, { cell, facing }] of kitchen.chefs.entries()) {
      const was = before.chefs[index];
      const hasActed = events.some((event) => isChefEvent(event) && event.seat === index + 1);
      if (was?.cell !== cell || was.facing !== facing || hasActed) continue;
      add(stretch.counts, chefName(index + 1, me, kitchen), 'ticks standing still');
    }
  }

  lines(): string[] {
    const stretches = this.#stretches.flatMap(({ from, counts, points }, index) => {
      const to = (this.#stretches[index + 1]?.from ?? (this.#before?.t ?? 0) + 1) - 1;
      return [`Ticks ${from} to ${to}, ${points} points:`, ...countLines(counts)];
    });
    return this.#habits.size > 0 ? [...stretches, 'Over the whole game:', ...countLines(this.#habits)] : stretches;
  }

  #stretchAt(t: number): Stretch {
    const last = this.#stretches.at(-1);
    if (last && t < last.from + STRETCH_TICKS) return last;
    const stretch: Stretch = { from: t, counts: new Map(), points: 0 };
    const [oldest, next] = this.#stretches;
    if (this.#stretches.push(stretch) > MAX_STRETCHES && oldest && next) {
      oldest.points += next.points;
      for (const [who, counts] of next.counts) for (const [what, times] of counts) add(oldest.counts, who, what, times);
      this.#stretches.splice(1, 1);
    }
    return stretch;
  }

  #habitOf(event: ChefEvent, before: Kitchen): string | null {
    if (event.type === 'cookingStarted') this.#cooks.set(event.food.id, event.seat);
    if (event.type === 'plated') this.#cooks.delete(event.food.id);
    if (event.type === 'pickedUp' && before.layout.centres.includes(event.cell)) return 'took from a centre counter';
    if (event.type === 'served') {
      const isMostUrgent = before.orders.every(({ due }) => due >= event.order.due);
      return isMostUrgent ? 'served the most urgent order' : 'served a less urgent order first';
    }
    const beginsOtherWork = event.type === 'took' && event.item.kind !== 'plate';
    const hasBeefOn = beginsOtherWork && [...this.#cooks.values()].includes(event.seat);
    return hasBeefOn ? 'fetched more food while own beef was in a pan' : null;
  }
}

function stepOf(event: KitchenEvent, { layout }: Kitchen): string | null {
  switch (event.type) {
    case 'took':
      return event.item.kind === 'bread' || event.item.kind === 'plate' ? `took ${event.item.kind}` : null;
    case 'cookingStarted':
      return 'put beef in a pan';
    case 'chopped':
      return event.food.stage === 'chopped' ? 'chopped lettuce' : null;
    case 'plated':
    case 'merged':
      return layout.tiles[event.cell] === 'pan' ? 'took beef from a pan' : 'assembly steps';
    case 'putDown':
      return layout.centres.includes(event.cell) ? 'passed on' : null;
    case 'doused':
      return event.pressesLeft === 0 ? 'put out fire' : null;
    case 'discarded':
      return 'binned food';
    case 'served':
      return `served ${event.order.type}`;
    case 'wrongServe':
      return 'served a wrong dish';
    case 'orderMissed':
      return `missed ${event.order.type}`;
    case 'fireStarted':
      return 'fires';
    default:
      return null;
  }
}

function add(counts: Counts, who: string, what: string, times = 1): void {
  const own = counts.get(who) ?? new Map<string, number>();
  counts.set(who, own.set(what, (own.get(what) ?? 0) + times));
}

function countLines(counts: Counts): string[] {
  const mostFirst = (own: Map<string, number>) => [...own].sort(([, one], [, other]) => other - one);
  return [...counts]
    .map(
      ([who, own]) =>
        `- ${who}: ${mostFirst(own)
          .map(([what, times]) => `${what} ${times}`)
          .join(', ')}`,
    )
    .sort();
}
