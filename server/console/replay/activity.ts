import type { Seat } from '../../../env/actions.ts';
import { type ChefEvent, deedOf } from '../../../env/events.ts';
import type { Item } from '../../../env/items.ts';
import type { TickReport } from '../../../experiments/trial/tick-report.ts';
import type { Stretch } from '../replay-protocol.ts';

/** A person's fingers rest between keys. For longer than this, in game time, they have stopped. */
const REST_MS = 1000;

const MOVING = { work: 'moving', words: 'moved about' } as const;
const VERBS = { took: 'took', putDown: 'put down', pickedUp: 'picked up' } as const;
const ITEMS = { beef: 'beef', lettuce: 'lettuce', bread: 'bread', plate: 'a plate', extinguisher: 'the extinguisher' };
const WORK_ON: Readonly<Record<Item['kind'], Stretch['work']>> = {
  beef: 'beef',
  lettuce: 'lettuce',
  bread: 'assembly',
  plate: 'assembly',
  extinguisher: 'chore',
};

/** Cuts each chef's keys into stretches, each named after the deed that it led to. */
export class Activity {
  /** Each with the tick at which it was known to be over. */
  readonly #stretches: (readonly [number, Stretch])[] = [];
  /** The keys since each seat's last stretch. */
  readonly #keys = new Map<Seat, { readonly from: number; readonly to: number }>();

  add({ kitchen: { t, rules }, actions, events }: TickReport): void {
    for (const [index, action] of actions.entries()) {
      const seat = index + 1;
      if (action !== 'stay') this.#keys.set(seat, { from: this.#keys.get(seat)?.from ?? t - 1, to: t });
      const keys = this.#keys.get(seat);
      const deed = deedOf(events, seat);
      if (!keys || (!deed && (t - keys.to) * rules.tickMs <= REST_MS)) continue;
      this.#stretches.push([t, { seat, ...keys, ...(deed ? describe(deed) : MOVING) }]);
      this.#keys.delete(seat);
    }
  }

  since(from: number): Stretch[] {
    return this.#stretches.flatMap(([t, stretch]) => (t >= from ? stretch : []));
  }
}

function describe(deed: ChefEvent): Pick<Stretch, 'work' | 'words'> {
  switch (deed.type) {
    case 'chopped':
      return { work: 'lettuce', words: 'chopped lettuce' };
    case 'cookingStarted':
      return { work: 'beef', words: 'put beef in a pan' };
    case 'plated':
      return { work: 'assembly', words: `plated ${deed.food.kind}` };
    case 'merged':
      return { work: 'assembly', words: 'joined two plates' };
    case 'served':
      return { work: 'serving', words: 'served a burger' };
    case 'wrongServe':
      return { work: 'serving', words: 'served something not on order' };
    case 'doused':
      return { work: 'chore', words: 'fought a fire' };
    case 'discarded':
      return { work: 'chore', words: 'threw food away' };
    default:
      return { work: WORK_ON[deed.item.kind], words: `${VERBS[deed.type]} ${ITEMS[deed.item.kind]}` };
  }
}
