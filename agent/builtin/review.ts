import { chefIn, facedCell, type Kitchen } from '../../env/kitchen.ts';
import type { SeatView } from '../../env/player.ts';
import type { Insight } from '../mind/mind.ts';
import { type Counsel, none, over, prepare, task } from './task-forms.ts';

/** What reflection has concluded. It travels inside the guideline. */
interface Lessons {
  /** Time was lost standing at a pan. */
  readonly useTheWait: boolean;
  /** Beef has burnt. */
  readonly watchPans: boolean;
}

/** Waiting this long at pans is worth changing something for. */
const COSTLY_WAIT_TICKS = 4;
/** With fewer ticks left than this, lettuce chopped ahead is seldom served. */
const LAST_CALL_TICKS = 120;

/** The tasks that follow from a guideline, if the built-in reflection wrote it. */
export function heedLessons(guideline: Insight | null, kitchen: Kitchen): Counsel | null {
  const { useTheWait, watchPans }: Partial<Lessons> = Object(guideline?.data);
  const isWaiting = [over('beefCooking', 0), none('beefDone'), none('lettuceReady'), none('lettuceChopping')];
  const tasks = [
    ...(watchPans ? [task({ macro: 'plateBeef' }, over('beefDone', 1))] : []),
    ...(useTheWait ? prepare(kitchen, 'lettuce', LAST_CALL_TICKS, over('lettuceMissing', 0), ...isWaiting) : []),
  ];
  return tasks.length > 0 ? { thought: watchPans ? 'No more fires.' : 'I can chop while beef cooks.', tasks } : null;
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
      useTheWait: this.#waitedTicks >= COSTLY_WAIT_TICKS || orderMissed > 0,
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
      lessons.useTheWait && 'Chop lettuce while beef cooks.',
      lessons.watchPans && 'Never leave two pans of done beef.',
      !lessons.useTheWait && !lessons.watchPans && 'Keep to the most urgent order.',
    ];
    return { text: sentences.filter(Boolean).join(' '), data: lessons };
  }
}
