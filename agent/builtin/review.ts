import { chefIn, facedCell } from '../../env/kitchen.ts';
import type { SeatView } from '../../env/player.ts';
import type { Insight } from '../mind/mind.ts';

/** What reflection has concluded. It travels inside the guideline. */
export interface Lessons {
  /** Time was lost standing at a pan, so beef should go on before it is needed. */
  readonly cookAhead: boolean;
  /** Beef has burnt, so done beef should come out at once. */
  readonly watchPans: boolean;
}

export const NO_LESSONS: Lessons = { cookAhead: false, watchPans: false };

/** Waiting this long at pans is worth changing something for. */
const COSTLY_WAIT_TICKS = 4;

export function lessonsIn(guideline: Insight | null): Lessons {
  const data = guideline?.data;
  return typeof data === 'object' && data !== null && 'cookAhead' in data ? (data as Lessons) : NO_LESSONS;
}

const times = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? '' : 's'}`;

/** Keeps count of what won and lost points or time, for reflection. It says nothing about the partner. */
export class Review {
  readonly #counts = { served: 0, orderMissed: 0, wrongServe: 0, fireStarted: 0 };
  #waitedTicks = 0;

  observe({ events, kitchen, seat }: SeatView): void {
    for (const { type } of events) if (type in this.#counts) this.#counts[type as 'served']++;
    const chef = chefIn(kitchen, seat);
    const faced = kitchen.surfaces[facedCell(kitchen.layout, chef)];
    if (chef.held?.kind === 'plate' && faced?.kind === 'pan' && faced.item.stage === 'raw') this.#waitedTicks++;
  }

  guideline(): Insight {
    const { served, orderMissed, wrongServe, fireStarted } = this.#counts;
    const lessons: Lessons = {
      cookAhead: this.#waitedTicks >= COSTLY_WAIT_TICKS || orderMissed > 0,
      watchPans: fireStarted > 0,
    };
    const losses = [
      orderMissed > 0 && times(orderMissed, 'missed order'),
      wrongServe > 0 && times(wrongServe, 'wrong serve'),
      fireStarted > 0 && times(fireStarted, 'fire'),
      this.#waitedTicks >= COSTLY_WAIT_TICKS && `${this.#waitedTicks} ticks of waiting at pans`,
    ].filter((loss) => loss !== false);
    const sentences = [
      `We have served ${times(served, 'burger')}.`,
      losses.length > 0 ? `What cost us: ${losses.join(', ')}.` : 'Nothing has cost us points.',
      lessons.cookAhead && 'Put beef on before it is needed, and do other work while it cooks.',
      lessons.watchPans && 'Take beef out as soon as it is done.',
      !lessons.cookAhead && !lessons.watchPans && 'Keep to the most urgent order.',
    ];
    return { text: sentences.filter(Boolean).join(' '), data: lessons };
  }
}
