// What the person reads of a plan. Every line is under 10 words.
import type { Burger } from '../../env/items.ts';
import type { Macro, Passable } from '../macros.ts';
import type { Language } from '../mind/mind.ts';

export type Words = Readonly<Record<Language, string>>;

const NAMES: Readonly<Record<Passable, Words>> = {
  beef: { en: 'cooked beef', zh: '煎好的牛肉' },
  bread: { en: 'bread', zh: '面包' },
  lettuce: { en: 'chopped lettuce', zh: '切好的生菜' },
  plate: { en: 'a plate', zh: '盘子' },
  platedLettuce: { en: 'a plate of lettuce', zh: '装好盘的生菜' },
  rawBeef: { en: 'raw beef', zh: '生牛肉' },
  rawLettuce: { en: 'whole lettuce', zh: '没切的生菜' },
  extinguisher: { en: 'the extinguisher', zh: '灭火器' },
  LettuceBurger: { en: 'a lettuce burger', zh: '生菜汉堡' },
  BeefBurger: { en: 'a beef burger', zh: '牛肉汉堡' },
  BeefLettuceBurger: { en: 'a beef + lettuce burger', zh: '牛肉生菜汉堡' },
};

const PREPARING = {
  beef: { en: 'Put beef in a pan', zh: '把牛肉放进煎锅' },
  lettuce: { en: 'Chop lettuce', zh: '切生菜' },
  bread: { en: 'Fetch bread', zh: '拿面包' },
};

const about = (item: Passable, en: string, zh: string): Words => ({
  en: en.replace('_', NAMES[item].en),
  zh: zh.replace('_', NAMES[item].zh),
});

export function stepLine(macro: Macro): Words {
  switch (macro.macro) {
    case 'prepare':
      return PREPARING[macro.item];
    case 'assemble':
      return about(macro.burger, 'Assemble _', '装好_');
    case 'serve':
      return about(macro.burger, 'Serve _', '把_送到出餐口');
    case 'passOn':
      return about(macro.item, 'Leave _ for you', '把_放到台面上给你');
    case 'plateBeef':
      return { en: 'Take beef out before it burns', zh: '趁没烧焦盛出牛肉' };
    case 'putOutFire':
      return { en: 'Put out the fire', zh: '灭火' };
    case 'clearPan':
      return { en: 'Clear the burnt pan', zh: '清理烧焦的锅' };
    case 'clearCounter':
      return { en: 'Clear a counter', zh: '清理台面' };
  }
}

/** For a preparation that the order in hand does not need. */
export function spareLine(macro: Macro): Words {
  const { en, zh } = stepLine(macro);
  return macro.macro === 'prepare' ? { en: `${en} for another order`, zh: `为其他订单${zh}` } : { en, zh };
}

export function burgerSummary(burger: Burger): Words {
  return about(burger, 'Make _', '做一个_');
}
