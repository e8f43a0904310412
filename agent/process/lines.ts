// What the person reads of a plan. A step's line is under 10 words.
import type { Burger } from '../../env/items.ts';
import { cellOf, type Layout, type Tile } from '../../env/layout.ts';
import type { Macro, Passable } from '../macros.ts';
import type { Language } from '../mind/mind.ts';
import type { StandingItem, WorkShare } from './plan.ts';

export type Words = Readonly<Record<Language, string>>;

export const BURGER_WORDS: Readonly<Record<Burger, Words>> = {
  LettuceBurger: { en: 'a lettuce burger', zh: '生菜汉堡' },
  BeefBurger: { en: 'a beef burger', zh: '牛肉汉堡' },
  BeefLettuceBurger: { en: 'a beef + lettuce burger', zh: '牛肉生菜汉堡' },
};

const NAMES: Readonly<Record<Passable, Words>> = {
  beef: { en: 'cooked beef', zh: '煎好的牛肉' },
  bread: { en: 'bread', zh: '面包' },
  lettuce: { en: 'chopped lettuce', zh: '切好的生菜' },
  plate: { en: 'a plate', zh: '盘子' },
  platedLettuce: { en: 'a plate of lettuce', zh: '装好盘的生菜' },
  rawBeef: { en: 'raw beef', zh: '生牛肉' },
  rawLettuce: { en: 'whole lettuce', zh: '没切的生菜' },
  extinguisher: { en: 'the extinguisher', zh: '灭火器' },
  ...BURGER_WORDS,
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
      return about(macro.item, 'Leave _ for you', '把_留给你');
    case 'plateBeef':
      return { en: 'Take beef out of the pan', zh: '把牛肉盛出来' };
    case 'putOutFire':
      return { en: 'Put out the fire', zh: '灭火' };
    case 'clearPan':
      return { en: 'Clear the burnt pan', zh: '清理烧焦的锅' };
    case 'clearCounter':
      return { en: 'Clear a counter', zh: '清理台面' };
  }
}

/** In a team, what is passed on is for anyone. */
export function passingLine(item: Passable): Words {
  return about(item, 'Pass on _', '递出_');
}

/** For a preparation that the order in hand does not need. */
export function spareLine(macro: Macro): Words {
  const { en, zh } = stepLine(macro);
  return macro.macro === 'prepare' ? { en: `${en} for another order`, zh: `为其他订单${zh}` } : { en, zh };
}

export function burgerSummary(burger: Burger): Words {
  return about(burger, 'Make _', '做一个_');
}

const SHARES: Readonly<Record<WorkShare, Words>> = {
  beef: { en: 'the beef', zh: '煎牛肉' },
  lettuce: { en: 'the lettuce', zh: '切生菜' },
  assemble: { en: 'the assembling', zh: '装汉堡' },
  serve: { en: 'the serving', zh: '出餐' },
};

const PLACES: Readonly<Partial<Record<Tile, Words>>> = {
  counter: { en: 'counter', zh: '台面' },
  board: { en: 'board', zh: '砧板' },
  pan: { en: 'pan', zh: '煎锅' },
  window: { en: 'window', zh: '出餐口' },
};

export function standingLine(item: StandingItem, layout: Layout): Words {
  if ('keepDoing' in item) return { en: `I do ${SHARES[item.keepDoing].en}`, zh: `我负责${SHARES[item.keepDoing].zh}` };
  if ('leave' in item) return { en: `I leave ${SHARES[item.leave].en} to you`, zh: `${SHARES[item.leave].zh}交给你` };
  const { en, zh } = PLACES[layout.tiles[cellOf(layout, item.leaveAlone)] ?? 'floor'] ?? { en: 'spot', zh: '位置' };
  return { en: `I leave that ${en} alone`, zh: `我不动那个${zh}` };
}

/** What the teammate says without its mind. */
export const REPLIES = {
  stopped: { en: "Stopped. I'll stand by for a moment.", zh: '已停止，我先在旁边等一下。' },
  noPlan: { en: "Sorry, I couldn't make a plan. Please say it again.", zh: '抱歉，我没能做出计划，请再说一遍。' },
  noCheck: { en: "I ran out of steps, but couldn't check the result.", zh: '步骤已经结束，但我没能检查结果。' },
  tooMuch: { en: 'I have too much to do. Stop me, or wait.', zh: '我手上的事太多了，请先让我停下，或稍等。' },
  gaveUp: { en: "I tried, but couldn't finish that.", zh: '我试过了，但没能完成。' },
} as const satisfies Record<string, Words>;
