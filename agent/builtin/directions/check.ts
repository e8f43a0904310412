import { type ChefEvent, isChefEvent } from '../../../env/events.ts';
import { burgerOf } from '../../../env/items.ts';
import type { SeatView } from '../../../env/player.ts';
import { factsOf } from '../../facts.ts';
import { isSameMacro, type Macro } from '../../macros.ts';
import type { Briefings, Language } from '../../mind/mind.ts';
import type { Words } from '../../process/lines.ts';
import { type Check, MAX_PLAN_ROUNDS, type PlanItem } from '../../process/plan.ts';
import { listWords, sentences } from './answers.ts';

/** Far more than two chefs do during one task. */
const MAX_DEEDS = 200;

type Errand = Extract<PlanItem, { do: unknown } | { make: unknown }>;

const OBSTACLES = {
  order: { en: 'that order has gone', zh: '那个订单已经没有了' },
  fire: { en: 'the fire is already out', zh: '火已经灭了' },
  beef: { en: 'no beef is in a pan', zh: '锅里没有牛肉' },
  burnt: { en: 'no pan is burnt', zh: '没有烧焦的锅' },
  tries: { en: 'I have tried enough times', zh: '我已经试了很多次' },
} as const satisfies Record<string, Words>;

/** The built-in `check` module. It goes by what happened in the kitchen, and not only by what the hands ticked off. */
export class Checker {
  readonly #deeds: { readonly t: number; readonly deed: ChefEvent }[] = [];

  observe({ events, kitchen }: SeatView): void {
    for (const deed of events.filter(isChefEvent))
      if (this.#deeds.push({ t: kitchen.t, deed }) > MAX_DEEDS) this.#deeds.shift();
  }

  check({ items, startedTick, round, task, view }: Briefings['check'], language: Language): Check {
    // Each deed and each step accounts for one item only.
    const deeds = this.#deeds.filter(({ t }) => t > startedTick).map(({ deed }) => deed);
    const steps = (task?.steps ?? []).filter(({ status }) => status === 'done' || status === 'byPartner');
    const [mine, theirs, missing]: [Errand[], Errand[], Errand[]] = [[], [], []];
    for (const item of items.filter((each) => 'do' in each || 'make' in each)) {
      const macro: Macro = 'do' in item ? item.do : { macro: item.serve ? 'serve' : 'assemble', burger: item.make };
      const step = takeFrom(steps, (each) => isSameMacro(each.macro, macro));
      const deed =
        takeFrom(deeds, (each) => each.seat === view.seat && fulfils(each, macro, view)) ??
        takeFrom(deeds, (each) => fulfils(each, macro, view));
      const isThere =
        macro.macro === 'assemble' &&
        view.kitchen.surfaces.some((surface) => burgerOf(surface?.item ?? null) === macro.burger);
      // Only a burger that went through the window counts as served.
      const isTicked = step && macro.macro !== 'serve';
      if (deed) (deed.seat === view.seat ? mine : theirs).push(item);
      else if (isTicked || isThere) (step?.status === 'byPartner' ? theirs : mine).push(item);
      else missing.push(item);
    }
    const obstacles = missing.map(
      (item) => obstacleTo(item, view) ?? (round >= MAX_PLAN_ROUNDS ? OBSTACLES.tries : null),
    );
    const left = missing.filter((_, index) => !obstacles[index]);
    const say = (listed: readonly PlanItem[], words: Words): string =>
      listed.length > 0 ? words[language].replace('_', listWords(listed, language)) : '';
    if (left.length > 0)
      return { check: 'again', text: say(left, { en: 'Still to do: _.', zh: '还要：_。' }), items: left };
    const [why] = obstacles;
    const report = [
      say(mine, { en: 'Done: _.', zh: '已完成：_。' }),
      say(theirs, { en: 'You did this part: _.', zh: '这部分是你完成的：_。' }),
      say(missing, { en: `I couldn't _: ${why?.en}.`, zh: `没能_：${why?.zh}。` }),
    ];
    const text = sentences(report, language) || { en: 'Done.', zh: '完成了。' }[language];
    return { check: missing.length > 0 ? 'impossible' : 'done', text, items: [] };
  }
}

function takeFrom<Entry>(entries: Entry[], fits: (entry: Entry) => boolean): Entry | undefined {
  const index = entries.findIndex(fits);
  return index < 0 ? undefined : entries.splice(index, 1)[0];
}

/** Fetching, passing on and clearing have no deed of their own, so the hands' word is taken for them. */
function fulfils(deed: ChefEvent, macro: Macro, { kitchen }: SeatView): boolean {
  switch (macro.macro) {
    case 'prepare':
      if (macro.item === 'beef') return deed.type === 'cookingStarted';
      return macro.item === 'lettuce' && deed.type === 'chopped' && deed.food.stage === 'chopped';
    case 'serve':
      return deed.type === 'served' && deed.order.type === macro.burger;
    case 'assemble':
      return (deed.type === 'plated' || deed.type === 'merged') && burgerOf(deed.plate) === macro.burger;
    case 'plateBeef':
      return deed.type === 'plated' && kitchen.layout.tiles[deed.cell] === 'pan';
    case 'putOutFire':
      return deed.type === 'doused' && deed.pressesLeft === 0;
    default:
      return false;
  }
}

function obstacleTo(item: Errand, { kitchen, seat }: SeatView): Words | null {
  const facts = factsOf(kitchen, seat);
  if ('make' in item && item.order !== undefined && !kitchen.orders.some(({ id }) => id === item.order))
    return OBSTACLES.order;
  if ('make' in item) return item.serve && facts[`orders${item.make}`] === 0 ? OBSTACLES.order : null;
  const { do: macro } = item;
  if (macro.macro === 'serve' && facts[`orders${macro.burger}`] === 0) return OBSTACLES.order;
  if (macro.macro === 'putOutFire' && facts.fires === 0) return OBSTACLES.fire;
  if (macro.macro === 'plateBeef' && facts.beefCooking + facts.beefDone === 0) return OBSTACLES.beef;
  return macro.macro === 'clearPan' && facts.burntPans + facts.fires === 0 ? OBSTACLES.burnt : null;
}
