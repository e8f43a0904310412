// What the built-in mind says to a direction.
import type { Language } from '../../mind/mind.ts';
import { burgerSummary, stepLine, type Words } from '../../process/lines.ts';
import { MAX_PLAN_STEPS, type PlanItem, type WorkShare } from '../../process/plan.ts';
import { DIRECTION_EXAMPLES } from './examples.ts';

const QUOTED_CHARACTERS = 40;

/** Why a clause gave no work. `_` stands for the clause. */
const SNAGS = {
  unknown: { en: "I didn't understand “_”.", zh: '我没听懂“_”。' },
  unclear: { en: "I'm not sure what you mean by “_”.", zh: '我不确定“_”是什么意思。' },
  noClick: { en: 'For “_”, click what you mean first.', zh: '“_”指的是哪个？请先点一下。' },
  idleClick: { en: "I'm not sure what to do there.", zh: '我不确定要在那里做什么。' },
  condition: { en: "I can't wait for a condition.", zh: '我不会按条件行事。' },
  impossible: { en: "I can't do “_”.", zh: '“_”我做不到。' },
  cannotLeave: {
    en: "I can't promise “_”: I can leave you beef, lettuce, plating, serving or a tile.",
    zh: '“_”我做不到：我只能把牛肉、生菜、装盘、上菜或某一格留给你。',
  },
  noFire: { en: 'I see no fire.', zh: '我没看到着火。' },
  nothingBurnt: { en: 'No pan has burnt beef in it.', zh: '锅里没有烧焦的牛肉。' },
  noBeef: { en: 'No beef is in a pan.', zh: '锅里没有牛肉。' },
  notOrdered: { en: 'There is no order for that.', zh: '现在没有这样的订单。' },
  orderGone: { en: 'That order has gone.', zh: '那个订单已经没有了。' },
  tooLong: { en: `I can plan only ${MAX_PLAN_STEPS} steps at once.`, zh: `我一次最多安排 ${MAX_PLAN_STEPS} 步。` },
  nothingAsked: { en: 'I heard nothing to do in that.', zh: '我没听出要做什么。' },
} as const satisfies Record<string, Words>;
export type Snag = keyof typeof SNAGS;

export const STOPPING: Words = { en: 'Stopping.', zh: '好，我停下。' };
export const CARRYING_ON: Words = { en: 'Carrying on as usual.', zh: '好，我照常继续。' };

const SHARES: Readonly<Record<WorkShare, Words>> = {
  beef: { en: 'the beef', zh: '牛肉' },
  lettuce: { en: 'the lettuce', zh: '生菜' },
  assemble: { en: 'the plating', zh: '装盘' },
  serve: { en: 'the serving', zh: '上菜' },
};

export function snagWords(snag: Snag, clause: string, language: Language): string {
  const characters = [...clause];
  const quoted = characters.length > QUOTED_CHARACTERS ? `${characters.slice(0, QUOTED_CHARACTERS).join('')}…` : clause;
  const words = SNAGS[snag][language];
  return !clause && words.includes('_') ? SNAGS.idleClick[language] : words.replace('_', () => quoted);
}

export function exampleWords(language: Language): string {
  const [example] = DIRECTION_EXAMPLES[language];
  return { en: `Try “${example}”.`, zh: `可以试试“${example}”。` }[language];
}

export function sentences(texts: readonly string[], language: Language): string {
  return texts.filter(Boolean).join(language === 'zh' ? '' : ' ');
}

function itemWords(item: PlanItem): Words {
  if ('do' in item) return stepLine(item.do);
  if ('leaveAlone' in item) return { en: 'Leave that spot alone', zh: '不碰那一格' };
  if ('make' in item) {
    const { en, zh } = burgerSummary(item.make);
    return item.serve
      ? { en: en.replace('Make', 'Make and serve'), zh: `${zh}并上菜` }
      : { en: `${en} without serving it`, zh: `${zh}（不上菜）` };
  }
  if ('leave' in item) return { en: `Leave ${SHARES[item.leave].en} to you`, zh: `把${SHARES[item.leave].zh}留给你` };
  return { en: `Look after ${SHARES[item.keepDoing].en}`, zh: `负责${SHARES[item.keepDoing].zh}` };
}

/** A list to go inside a sentence. What is there several times is said once, with how often. */
export function listWords(items: readonly PlanItem[], language: Language): string {
  const lines = items.map((item) => itemWords(item)[language].replace(/^./, (first) => first.toLowerCase()));
  const counted = [...new Set(lines)].map((line) => {
    const times = lines.filter((other) => other === line).length;
    return times > 1 ? `${line} (×${times})` : line;
  });
  return counted.join(language === 'zh' ? '，' : counted.length === 2 ? ' and ' : ', ');
}

export function planWords(plan: 'first' | 'after' | 'instead', items: readonly PlanItem[], language: Language): string {
  const list = listWords(items, language);
  return {
    first: { en: `I'll ${list}.`, zh: `好，我会${list}。` },
    after: { en: `After this I'll ${list}.`, zh: `做完手上的，我会${list}。` },
    instead: { en: `Instead I'll ${list}.`, zh: `好，改为${list}。` },
  }[plan][language];
}
