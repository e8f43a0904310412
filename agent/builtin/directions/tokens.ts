import type { Burger } from '../../../env/items.ts';
import { CHINESE } from './chinese.ts';
import { ENGLISH } from './english.ts';
import type { Sense } from './senses.ts';

export interface Token {
  readonly sense: Sense | 'unknown';
  /** As the person wrote it, but in lower case. */
  readonly text: string;
  /** Of a burger whose kind was named. */
  readonly burger?: Burger | undefined;
}

/** A word, a number, a Chinese character or a mark that ends a clause. Other marks are passed over. */
const UNIT = /\p{Script=Han}|\d+|(?:(?!\p{Script=Han})[\p{L}\p{M}])+|[,.;:!?。、—\n+&]|[🚫❌⛔🛑🙅👎✗]/gu;
const LONGEST_PHRASE = 5;
/** A shorter word is one slip away from too many others. */
const MIN_TYPO_LETTERS = 4;

function unitsOf(text: string): string[] {
  return (
    text
      .replace(/['’‘`´]/g, '')
      .normalize('NFKC')
      .toLowerCase()
      .match(UNIT) ?? []
  );
}

const SENSES = new Map<string, Sense>([
  ...[ENGLISH, CHINESE]
    .flatMap((lexicon) => Object.entries(lexicon))
    .flatMap(([sense, phrases]) =>
      phrases.split(',').map((phrase) => [unitsOf(phrase).join(' '), sense as Sense] as const),
    ),
  ...[...',.;:!?。—\n'].map((mark) => [mark, 'pause'] as const),
  ...[...'+&、'].map((mark) => [mark, 'and'] as const),
]);

/** A slip is never taken for a word that means nothing, since the word that was meant might turn the sense round. */
const CORRECTIONS = [...SENSES].filter(
  ([word, sense]) => /^[a-z]{4,}$/.test(word) && (sense !== 'filler' || word === 'please'),
);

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
    while (end > start + 1 && !SENSES.has(units.slice(start, end).join(' '))) end--;
    const phrase = units.slice(start, end);
    tokens.push({ sense: SENSES.get(phrase.join(' ')) ?? guessAt(phrase.join(' ')), text: joined(phrase) });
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
