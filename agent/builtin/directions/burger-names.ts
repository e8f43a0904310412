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
    .filter(({ sense }, index) => sense !== 'filler' || !all.slice(index + 1, index + 2).some(isBurger))
    // In Chinese, "add" also joins two fillings.
    .map(
      (token, index, kept): Token =>
        token.text === '加' && isFilling(kept[index - 1]) ? { ...token, sense: 'and' } : token,
    );
  const letters = tokens.map(({ sense }) => LETTERS[sense] ?? '.').join('');
  for (const { 0: name, index } of [...letters.matchAll(NAME)].reverse()) {
    const words = tokens.slice(index, index + name.length);
    const [text, from = 0, to = 0] = [joined(words.map((word) => word.text)), words[0]?.from, words.at(-1)?.to];
    if (name !== 'O') tokens.splice(index, name.length, { sense: 'burger', text, from, to, burger: burgerNamed(name) });
  }
  return tokens;
}

const isBurger = ({ sense }: Token): boolean => sense === 'burger';
const isFilling = (token: Token | undefined): boolean => token?.sense === 'beef' || token?.sense === 'lettuce';

function burgerNamed(name: string): Burger | undefined {
  if (name.includes('xl')) return 'BeefBurger';
  if (name.includes('xb')) return 'LettuceBurger';
  if (name.includes('f') || (name.includes('b') && name.includes('l'))) return 'BeefLettuceBurger';
  if (name.includes('b')) return 'BeefBurger';
  return name.includes('l') ? 'LettuceBurger' : undefined;
}
