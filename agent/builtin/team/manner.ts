// How a member talks and how early it asks, read from its persona and from what it has been told.
import type { Persona } from '../../../env/team/formation.ts';

export interface Manner {
  readonly tone: 'plain' | 'warm' | 'blunt';
  readonly talk: 'usual' | 'talkative' | 'quiet';
  readonly isAhead: boolean;
  /** It judges what is short by the most urgent order alone. */
  readonly isOldestFirst: boolean;
}

const SIGNS: readonly (readonly [RegExp, Partial<Manner>])[] = [
  [
    /\b(friendly|kind(?! of)|cheerful|warm|gentle|polite|supportive|encourag\w+|be nice)\b|友好|友善|温和|温柔|开朗|热情|礼貌|鼓励/,
    { tone: 'warm' },
  ],
  [/\b(blunt|direct|strict|stern|curt|grumpy|bossy|demanding)\b|直率|直接|严格|严厉|严肃|暴躁/, { tone: 'blunt' }],
  [
    /\b(talkative|chatty|outgoing|sociable|extrovert\w*|talk more)\b|健谈|外向|话多|多沟通|多交流/,
    { talk: 'talkative' },
  ],
  [
    /\b(quiet|shy|reserved|introvert\w*|talk less|less talk\w*|stop talking|talk short|talk too much)\b|安静|内向|害羞|沉默|话少|少说话|别说话/,
    { talk: 'quiet' },
  ],
  [/\b((work|plan|think|prep)\w* ahead|proactive|in advance|stock up)\b|提前(准备|备料)?|主动/, { isAhead: true }],
  [
    /\b(oldest|earliest|most urgent) (order|ticket)s?( first)?\b|\bfirst come,? first served\b|最(早|急|紧急|旧)的?订?单|按顺序/,
    { isOldestFirst: true },
  ],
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
