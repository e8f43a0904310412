import type { Burger } from '../../../env/items.ts';
import { CHINESE } from './chinese.ts';
import { ENGLISH } from './english.ts';
import type { Sense } from './senses.ts';

export interface Token {
  readonly sense: Sense | 'unknown';
  /** In lower case, with no apostrophes. */
  readonly text: string;
  /** Where it stands in the direction. */
  readonly from: number;
  readonly to: number;
  /** Of a burger whose kind was named. */
  readonly burger?: Burger | undefined;
}

/** A Chinese character, a number, a word, a mark that ends a clause, or a sign for "no". Other marks are passed over. */
const UNIT =
  /\p{Script=Han}|\p{Nd}+|(?:(?!\p{Script=Han})\p{L}\p{M}*['’‘`´]?)+|\.(?!\w)|[,;:!?，；：！？。、—\n+&🚫❌⛔🛑🙅👎✗]/gu;
const LONGEST_PHRASE = 5;
/** A shorter word is one slip away from too many others. */
const MIN_TYPO_LETTERS = 4;

function unitsOf(text: string): Omit<Token, 'sense'>[] {
  return [...text.matchAll(UNIT)].map(({ 0: unit, index }) => ({
    text: unit
      .replace(/['’‘`´]/g, '')
      .normalize('NFKC')
      .toLowerCase(),
    from: index,
    to: index + unit.length,
  }));
}

const keyOf = (units: readonly Pick<Token, 'text'>[]): string => units.map(({ text }) => text).join(' ');

const SENSES = new Map<string, Sense>([
  ...[ENGLISH, CHINESE]
    .flatMap((lexicon) => Object.entries(lexicon))
    .flatMap(([sense, phrases]) =>
      phrases.split(',').map((phrase) => [keyOf(unitsOf(phrase.trim())), sense as Sense] as const),
    ),
  ...[...',.;:!?。—\n'].map((mark) => [mark, 'pause'] as const),
  ...[...'+&、'].map((mark) => [mark, 'and'] as const),
]);

/** A slip is never taken for a word that means nothing, since the word that was meant might turn the sense round. */
const CORRECTIONS = [...SENSES].filter(
  ([word, sense]) => /^[a-z]{4,}$/.test(word) && (sense !== 'filler' || word === 'please'),
);

export function isGerund({ text }: Token): boolean {
  return text.endsWith('ing');
}

export function isChinese(text: string): boolean {
  return /\p{Script=Han}/u.test(text);
}

export function joined(texts: readonly string[]): string {
  return texts.join(' ').replace(/(?<=\p{Script=Han}) | (?=\p{Script=Han})/gu, '');
}

/** The longest known phrase at each place. Both languages are read at once, since people mix them. */
export function tokensOf(text: string): Token[] {
  const units = unitsOf(text);
  const tokens: Token[] = [];
  for (let start = 0; start < units.length; ) {
    let end = Math.min(units.length, start + LONGEST_PHRASE);
    while (end > start + 1 && !SENSES.has(keyOf(units.slice(start, end)))) end--;
    const key = keyOf(units.slice(start, end));
    const [from = 0, to = 0] = [units[start]?.from, units[end - 1]?.to];
    tokens.push({ sense: SENSES.get(key) ?? guessAt(key), text: joined([key]), from, to });
    start = end;
  }
  return tokens;
}

function guessAt(word: string): Token['sense'] {
  if (/^[1-9]\d*$/.test(word)) return 'many';
  if (word.length < MIN_TYPO_LETTERS) return 'unknown';
  const senses = new Set(CORRECTIONS.filter(([known]) => isOneSlipFrom(word, known)).map(([, sense]) => sense));
  return senses.size === 1 ? ([...senses][0] as Sense) : 'unknown';
}

/** One letter added, missed or changed, or two swapped, but not the first. */
function isOneSlipFrom(word: string, known: string): boolean {
  let same = 0;
  while (same < word.length && word[same] === known[same]) same++;
  const [typed, meant] = [word.slice(same), known.slice(same)];
  const swapped = `${typed.charAt(1)}${typed.charAt(0)}${typed.slice(2)}`;
  return same > 0 && ([typed.slice(1), swapped].includes(meant) || [typed, typed.slice(1)].includes(meant.slice(1)));
}
