import type { Burger } from '../../../env/items.ts';
import { joined, type Token } from './tokens.ts';

const LETTERS: Partial<Record<Token['sense'], string>> = {
  beef: 'b',
  lettuce: 'l',
  burger: 'B',
  order: 'O',
  full: 'f',
  and: '&',
  with: 'w',
  without: 'x',
  keep: 'k',
};

/** Over one letter for each token: "beef and lettuce burger", "burger with only beef", "burger without lettuce". */
const NAME = /(?:f|[bl](?:[&w]?[bl])?k?|x[bl])?(?:BO?|O)(?:wk?(?:f|[bl](?:&?[bl])?)k?)?(?:x[bl])?/g;

/** Makes one token of each burger's name, so that the "and" within it does not end a clause. */
export function withBurgerNames(all: readonly Token[]): Token[] {
  const tokens = all
    .map(asPartOfName)
    .filter(({ sense }, index, named) => sense !== 'filler' || named[index + 1]?.sense !== 'burger');
  const letters = tokens.map(({ sense }) => LETTERS[sense] ?? '.').join('');
  for (const { 0: name, index } of [...letters.matchAll(NAME)].reverse()) {
    const words = tokens.slice(index, index + name.length);
    const [text, from = 0, to = 0] = [joined(words.map((word) => word.text)), words[0]?.from, words.at(-1)?.to];
    if (name !== 'O') tokens.splice(index, name.length, { sense: 'burger', text, from, to, burger: burgerNamed(name) });
  }
  return tokens;
}

/** After a filling, "one" is a burger, as 的 is at the end, and 加 is "and". */
function asPartOfName(token: Token, index: number, tokens: readonly Token[]): Token {
  const [before, after] = [tokens[index - 1]?.sense, tokens[index + 1]?.sense];
  if (before !== 'beef' && before !== 'lettuce' && before !== 'full') return token;
  if (token.text === '加') return { ...token, sense: 'and' };
  const isBurger = (token.text === 'one' && after !== 'one') || (token.text === '的' && (after ?? 'pause') === 'pause');
  const isCount = after === 'beef' || after === 'lettuce' || after === 'bread' || after === 'plate';
  return isBurger && !isCount ? { ...token, sense: 'burger' } : token;
}

function burgerNamed(name: string): Burger | undefined {
  if (name.includes('xl')) return 'BeefBurger';
  if (name.includes('xb')) return 'LettuceBurger';
  if (name.includes('f') || (name.includes('b') && name.includes('l'))) return 'BeefLettuceBurger';
  if (name.includes('b')) return 'BeefBurger';
  return name.includes('l') ? 'LettuceBurger' : undefined;
}
