import type { Part } from '../../env/items.ts';
import type { Intent } from '../../env/messages.ts';
import { intentOf, type Macro, type Passable } from '../macros.ts';
import type { Language } from '../mind/mind.ts';
import { BURGER_WORDS } from '../process/lines.ts';
import type { Practice } from './demonstrations.ts';

interface Words {
  following(practice: Practice): string;
  leaving(step: Macro): string;
  buildingOn(part: Part): string;
  binned(part: Part): string;
  unwanted(part: Part): string;
}

const THINGS: Readonly<Record<Passable, Readonly<Record<Language, string>>>> = {
  beef: { en: 'beef', zh: '牛肉' },
  bread: { en: 'bread', zh: '面包' },
  lettuce: { en: 'lettuce', zh: '生菜' },
  plate: { en: 'a plate', zh: '盘子' },
  platedLettuce: { en: 'plated lettuce', zh: '装盘的生菜' },
  rawBeef: { en: 'raw beef', zh: '生牛肉' },
  rawLettuce: { en: 'whole lettuce', zh: '没切的生菜' },
  extinguisher: { en: 'the extinguisher', zh: '灭火器' },
  ...BURGER_WORDS,
};

const WORK: Readonly<Record<Intent, Readonly<Record<Language, string>>>> = {
  beef: { en: 'that beef', zh: '那份牛肉' },
  lettuce: { en: 'that lettuce', zh: '那份生菜' },
  bread: { en: 'the bread', zh: '面包' },
  plate: { en: 'the plate', zh: '盘子' },
  assemble: { en: 'that burger', zh: '那个汉堡' },
  serve: { en: 'that burger', zh: '那个汉堡' },
  fire: { en: 'the fire', zh: '灭火' },
  clear: { en: 'the clearing up', zh: '清理' },
};

/** What the built-in mind says of what it has noticed, each in under 10 words. */
export const WORDS: Readonly<Record<Language, Words>> = {
  en: {
    following: ({ way, item }) =>
      way === 'passOn' ? `I'll pass on ${THINGS[item].en} too.` : `I'll prepare ${THINGS[item].en} ahead, as you do.`,
    leaving: (step) => `I'll leave ${WORK[intentOf(step)].en} to you.`,
    buildingOn: (part) => `I'll use the ${THINGS[part].en} that you prepared.`,
    binned: (part) => `I saw you throw that ${THINGS[part].en} away.`,
    unwanted: (part) => `You binned the ${THINGS[part].en}, so I'll make no more.`,
  },
  zh: {
    following: ({ way, item }) =>
      way === 'passOn' ? `我也把${THINGS[item].zh}放到中间。` : `我也像你一样提前备${THINGS[item].zh}。`,
    leaving: (step) => `${WORK[intentOf(step)].zh}就交给你了。`,
    buildingOn: (part) => `我来用你备好的${THINGS[part].zh}。`,
    binned: (part) => `我看到你把${THINGS[part].zh}扔了。`,
    unwanted: (part) => `你扔了${THINGS[part].zh}，我就不再做了。`,
  },
};
