// How a member talks and how early it asks, read from its persona and from what it has been told.
import type { Persona } from '../../../env/team/formation.ts';
import { anyOf } from './signs.ts';

export interface Manner {
  readonly tone: 'plain' | 'warm' | 'blunt';
  readonly talk: 'usual' | 'talkative' | 'quiet';
  readonly isAhead: boolean;
  /** It judges what is short by the most urgent order alone. */
  readonly isOldestFirst: boolean;
}

const WARM = anyOf(`friendly, kind(?! of), cheerful, warm, gentle, polite, supportive, encourag[a-z]+, be nice,
  友好, 友善, 温和, 温柔, 开朗, 热情, 礼貌, 鼓励`);
const BLUNT = anyOf('blunt, direct, strict, stern, curt, grumpy, bossy, demanding, 直率, 直接, 严格, 严厉, 严肃, 暴躁');
const TALKATIVE = anyOf(`talkative, chatty, outgoing, sociable, extrovert(ed)?, talk more,
  健谈, 外向, 话多, 多沟通, 多交流`);
const QUIET = anyOf(`quiet, shy, reserved, introvert(ed)?, talk (less|short|too much), less talk(ing)?, stop talking,
  安静, 内向, 害羞, 沉默, 话少, 少说话, 别说话`);
const AHEAD = anyOf('(work|plan|think|prep)[a-z]* ahead, proactive, in advance, stock up, 提前, 主动');
const OLDEST_FIRST = anyOf('(oldest|earliest|most urgent) (order|ticket)s?, 最(早|急|紧急|旧)的?订?单, 按顺序');

const SIGNS: readonly (readonly [RegExp, Partial<Manner>])[] = [
  [WARM, { tone: 'warm' }],
  [BLUNT, { tone: 'blunt' }],
  [TALKATIVE, { talk: 'talkative' }],
  [QUIET, { talk: 'quiet' }],
  [AHEAD, { isAhead: true }],
  [OLDEST_FIRST, { isOldestFirst: true }],
];

const PHRASE_END = /[,.;!?，。；！？、\n]|\bbut\b|但/;
const DENIAL = /\b(not|never|no|dont|don['’]t|doesn['’]t|isn['’]t|hardly)\b|[不别没]/;
const USUAL: Manner = { tone: 'plain', talk: 'usual', isAhead: false, isOldestFirst: false };

/** A sign after "not" in the same phrase counts for nothing. */
export function mannerIn(text: string): Partial<Manner> {
  const found = text
    .toLowerCase()
    .split(PHRASE_END)
    .flatMap((phrase) =>
      SIGNS.flatMap(([sign, manner]) => {
        const at = phrase.search(sign);
        return at >= 0 && !DENIAL.test(phrase.slice(0, at)) ? manner : [];
      }),
    );
  return Object.assign({}, ...found);
}

/** `told` is oldest first: the latest word wins, and any word wins over the persona. */
export function mannerOf({ personality = '', workStyle = '' }: Persona, told: readonly string[]): Manner {
  return Object.assign({ ...USUAL }, ...[personality, workStyle, ...told].map(mannerIn));
}
