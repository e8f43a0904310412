import { type ChefEvent, isChefEvent } from '../../env/events.ts';
import { BURGERS, type Burger, PART_BIT, partsOn } from '../../env/items.ts';
import type { Message, Phrase } from '../../env/messages.ts';
import type { SeatView } from '../../env/player.ts';
import { factsOf } from '../facts.ts';
import { byTimeLeft } from '../hands/order-work.ts';
import type { Briefing } from '../mind/mind.ts';
import { type Counsel, none, over, task } from './task-forms.ts';

/** A request is worked on for this long at most: enough to cook beef from scratch and bring it over. */
const REQUEST_TICKS = 80;
/** Praise and criticism steer the next two rounds of advice. */
const FEEDBACK_TICKS = 50;
/** Only the newest requests are kept, since a task list is short. */
const MAX_OPEN_REQUESTS = 3;

export const BURGER_ASKED: Partial<Record<Phrase, Burger>> = {
  needLettuceBurger: 'LettuceBurger',
  needBeefBurger: 'BeefBurger',
  needBeefLettuceBurger: 'BeefLettuceBurger',
};

export function phraseOf(message: Message | undefined): Phrase | null {
  return message && 'phrase' in message ? message.phrase : null;
}

function fulfils(deed: ChefEvent, phrase: Phrase): boolean {
  if (deed.type === 'served') return phrase === 'serve' || BURGER_ASKED[phrase] === deed.order.type;
  if (deed.type === 'doused') return phrase === 'fire' && deed.pressesLeft === 0;
  if (deed.type !== 'putDown') return false;
  const { item } = deed;
  if (item.kind === 'plate')
    return partsOn(item) === 0 ? phrase === 'needPlate' : phrase === 'needBeef' && partsOn(item) === PART_BIT.beef;
  if (item.kind === 'lettuce') return phrase === 'needLettuce' && item.stage === 'chopped';
  return item.kind === 'bread' && phrase === 'needBread';
}

/** What the partner has asked for and not yet got. It outlives one list of tasks, since the next list replaces that. */
export class Requests {
  #open: { readonly phrase: Phrase; readonly until: number; readonly objectedTo?: Burger | undefined }[] = [];

  observe({ events, kitchen, seat }: SeatView): void {
    if (this.#open.length === 0) return;
    const deeds = events.filter(isChefEvent).filter((deed) => deed.seat === seat || deed.type === 'served');
    const isMet = (phrase: Phrase): boolean => deeds.some((deed) => fulfils(deed, phrase));
    this.#open = this.#open.filter(({ phrase, until }) => kitchen.t < until && !isMet(phrase));
  }

  /** Newest first. */
  counsel(briefing: Briefing): Counsel[] {
    for (const phrase of briefing.unanswered.map(phraseOf)) if (phrase) this.#add(phrase, briefing);
    return this.#open.map(({ phrase, objectedTo }) => counselFor(phrase, briefing, objectedTo));
  }

  #add(phrase: Phrase, { view, macro }: Briefing): void {
    const isFeedback = (said: Phrase): boolean => said === 'praise' || said === 'criticism';
    const until = view.kitchen.t + (isFeedback(phrase) ? FEEDBACK_TICKS : REQUEST_TICKS);
    const objectedTo = macro && 'burger' in macro ? macro.burger : byTimeLeft(view.kitchen.orders)[0]?.type;
    const others = this.#open.filter(
      (open) => open.phrase !== phrase && !(isFeedback(phrase) && isFeedback(open.phrase)),
    );
    this.#open = [{ phrase, until, objectedTo }, ...others].slice(0, MAX_OPEN_REQUESTS);
  }
}

/** `workedOn` is the burger that the hands were making when the phrase was sent. */
function counselFor(phrase: Phrase, { view }: Briefing, workedOn: Burger | undefined): Counsel {
  const { kitchen, seat } = view;
  const facts = factsOf(kitchen, seat);
  const urgentFirst = byTimeLeft(kitchen.orders).map(({ type }) => type);
  const prioritise = (burger: Burger | undefined, thought: string): Counsel => ({
    thought,
    tasks: burger && urgentFirst.includes(burger) ? [{ prioritise: burger }] : [],
  });
  switch (phrase) {
    case 'needLettuceBurger':
    case 'needBeefBurger':
    case 'needBeefLettuceBurger':
      return prioritise(BURGER_ASKED[phrase], `My partner asked for a ${BURGER_ASKED[phrase]}.`);
    case 'needLettuce':
      return {
        thought: 'My partner asked for lettuce.',
        tasks: [task({ macro: 'passOn', item: 'lettuce' }), task({ macro: 'prepare', item: 'lettuce' })],
      };
    case 'needBeef':
      return {
        thought: 'My partner asked for beef.',
        tasks: [
          task({ macro: 'passOn', item: 'beef' }, over('beefDone', 0)),
          task({ macro: 'prepare', item: 'beef' }, none('beefCooking'), none('beefDone')),
        ],
      };
    case 'needBread':
      return { thought: 'My partner asked for bread.', tasks: [task({ macro: 'passOn', item: 'bread' })] };
    case 'needPlate':
      return { thought: 'My partner asked for a plate.', tasks: [task({ macro: 'passOn', item: 'plate' })] };
    case 'serve': {
      const ordered = BURGERS.filter((burger) => urgentFirst.includes(burger));
      const macro = facts.burgersReady > 0 ? 'serve' : 'assemble';
      return { thought: 'My partner asked me to serve.', tasks: ordered.map((burger) => task({ macro, burger })) };
    }
    case 'fire':
      return {
        thought: 'My partner warned of fire.',
        tasks: [
          task({ macro: 'putOutFire' }),
          task({ macro: 'plateBeef' }, over('beefDone', 0)),
          task({ macro: 'clearPan' }),
        ],
      };
    case 'praise':
      return prioritise(workedOn, 'My partner likes this, so I keep to it.');
    case 'criticism':
      return prioritise(
        urgentFirst.find((burger) => burger !== workedOn),
        'My partner objects, so I take another order.',
      );
  }
}
