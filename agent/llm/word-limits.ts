import type { Language } from '../mind/mind.ts';

/** Each text must have fewer words than this. */
export const WORD_LIMITS = { belief: 100, guideline: 100, thought: 20, message: 10, reply: 40, talk: 25 } as const;

/** Bounds text that has few words but long ones, since it returns in later prompts. */
const MAX_CHARACTERS_PER_WORD = 12;

/** It finds the words of Chinese too, which has no spaces. */
const WORDS = new Intl.Segmenter('en', { granularity: 'word' });
const SENTENCE_END = /[.!?](?= )|[。！？]/g;

export function isForeign(text: string, language: Language): boolean {
  return /\p{L}/u.test(text) && /\p{Script=Han}/u.test(text) !== (language === 'zh');
}

/** The whole text if it is under the limit, else as many of its first sentences as are. It may be empty. */
export function wholeSentences(text: string, limit: number): string {
  const end = fittingLength(text, limit);
  if (end === text.length) return text;
  const ends = [...text.slice(0, end + 1).matchAll(SENTENCE_END)].map(({ index }) => index + 1);
  return text.slice(0, ends.findLast((length) => length <= end) ?? 0);
}

/** Like `wholeSentences`, but a first sentence that is too long is cut between words. */
export function shortened(text: string, limit: number): string {
  return wholeSentences(text, limit) || `${text.slice(0, fittingLength(text, limit)).trimEnd()}…`;
}

function fittingLength(text: string, limit: number): number {
  const most = limit * MAX_CHARACTERS_PER_WORD;
  let words = 0;
  for (const { index, segment, isWordLike } of WORDS.segment(text.slice(0, most + 2))) {
    if ((isWordLike && ++words === limit) || index + segment.length > most) return index;
  }
  return text.length;
}
