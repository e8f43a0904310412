import type { Language } from '../../agent/mind/mind.ts';
import type { Directive, Referent } from '../../env/directives.ts';
import type { Kitchen } from '../../env/kitchen.ts';
import { pointOf } from '../../env/layout.ts';
import { pick, type Random } from '../../env/random.ts';

const TYPED = {
  steer: { en: ['chop lettuce', 'cook some beef', 'bring a plate'], zh: ['切生菜', '煎牛肉', '拿个盘子'] },
  redirect: {
    en: ['make a lettuce burger instead', 'make a beef burger instead'],
    zh: ['改做生菜汉堡', '改做牛肉汉堡'],
  },
  pointAtOrder: { en: ['make this'], zh: ['做这个'] },
  pointAtPan: { en: ['cook beef here'], zh: ['在这里煎牛肉'] },
  carryOn: { en: ['carry on'], zh: ['继续'] },
  // Awkward on purpose: they show whether text survives prompts, storage, export and spreadsheets.
  puzzle: {
    en: ['=1+1 (simulated)', '<b>Simulated</b>, "hmm"; what a day'],
    zh: ['=1+1（模拟）', '<b>模拟</b>，“今天天气不错”'],
  },
} as const satisfies Record<string, Record<Language, readonly string[]>>;

export type Wish = keyof typeof TYPED | 'stop';

/** What a simulated participant sends to get their wish. */
export function directionFor(wish: Wish, kitchen: Kitchen, language: Language, random: Random): Directive {
  if (wish === 'stop') return { kind: 'stop' };
  const text = pick<string>(TYPED[wish][language], random());
  return { kind: 'instruct', text, pointing: pointingFor(wish, kitchen), via: 'typed' };
}

function pointingFor(wish: Wish, { orders, layout }: Kitchen): Referent[] {
  if (wish === 'pointAtOrder') return orders.slice(-1).map(({ id }) => ({ kind: 'order', id }));
  if (wish === 'pointAtPan')
    return layout.cells.pan.slice(-1).map((pan) => ({ kind: 'tile', ...pointOf(layout, pan) }));
  return [];
}
