import { withBurgerNames } from './burger-names.ts';
import { GOODS, NUMBERS, PLACES, type Sense, VERBS } from './senses.ts';
import { isChinese, isGerund, joined, type Token, tokensOf } from './tokens.ts';

const JOINTS = ['pause', 'and', 'or', 'next'] as const;
const NOUNS = [...GOODS, ...PLACES];
const OBJECTS = [...NOUNS, 'this', 'these', 'it'] as const;

const isAny = (token: Token | undefined, senses: readonly Token['sense'][]): boolean =>
  !!token && senses.includes(token.sense);

/** A stretch of a direction that asks for one thing. */
export class Clause {
  readonly tokens: Token[] = [];
  /** What joins it to the clause before. */
  readonly joint: (typeof JOINTS)[number] | null;

  constructor(joint: Clause['joint']) {
    this.joint = joint;
  }

  get text(): string {
    return joined(this.tokens.map(({ text }) => text));
  }

  /** As the person wrote it. */
  quotedFrom(direction: string): string {
    return direction.slice(this.tokens[0]?.from, this.tokens.at(-1)?.to);
  }

  has(...senses: readonly Token['sense'][]): boolean {
    return this.tokens.some((token) => isAny(token, senses));
  }

  /** The first of these senses that it has. */
  best<S extends Sense>(senses: readonly S[]): S | undefined {
    return senses.find((sense) => this.has(sense));
  }

  get count(): number {
    return NUMBERS.findLastIndex((number) => this.has(number)) + 1;
  }
}

export function clausesOf(text: string): Clause[] {
  const tokens = withBurgerNames(tokensOf(text)).map(inContext);
  const clauses = [new Clause(null)];
  for (const [index, token] of tokens.entries()) {
    const clause = clauses.at(-1) as Clause;
    const joint = JOINTS.find((sense) => sense === token.sense);
    if (joint || opensClause(token, clause, phraseAfter(tokens, index))) clauses.push(new Clause(joint ?? null));
    if (!joint) clauses.at(-1)?.tokens.push(token);
  }
  return clauses.filter((clause) => clause.tokens.some(({ sense }) => sense !== 'filler'));
}

function phraseAfter(tokens: readonly Token[], index: number): Token[] {
  const rest = tokens.slice(index + 1).filter(({ sense }) => sense !== 'filler');
  const end = rest.findIndex((token) => isAny(token, [...JOINTS, 'after', 'before']));
  return end < 0 ? rest : rest.slice(0, end);
}

/** The words whose sense depends on their neighbours. */
function inContext(token: Token, index: number, tokens: readonly Token[]): Token {
  const [next] = phraseAfter(tokens, index);
  const as = (sense: Token['sense']): Token => ({ ...token, sense });
  if (token.text === 'plate' && isAny(tokens[index + 1], ['the', 'this', 'it', 'beef', 'burger']))
    return as(isAny(tokens[index - 1], ['the', 'one', 'this']) ? 'plate' : 'assemble');
  if (token.text === '再' && isAny(tokens[index - 1], [...OBJECTS, 'pause'])) return as('next');
  if (token.text === '上' && isAny(next, ['burger', 'this']) && !isAny(tokens[index - 1], PLACES)) return as('serve');
  if (/^我[想需]?要$/.test(token.text) && isAny(next, VERBS)) return as('i');
  if (token.text.startsWith('没') && token.sense === 'want' && next && !isAny(next, NOUNS)) return as('unknown');
  if (token.sense === 'without') return as('not');
  if (token.sense !== 'no' || !next || isAny(next, ['no', 'not', 'stop', 'instead', 'cancel'])) return token;
  if (isChinese(token.text)) return token.text === '不' ? as('not') : token;
  if (isAny(next, [...NOUNS, 'raw', 'ready']) || isGerund(next)) return as('not');
  // "No chop lettuce" is a correction from one person, and a ban from another.
  const isSentence = phraseAfter(tokens, index).some((later) =>
    isAny(later, ['the', 'i', 'this', 'instead', ...NUMBERS]),
  );
  return isSentence ? token : as('unknown');
}

/** Dictation has no commas, so a clause also ends where the next one plainly begins. */
function opensClause(token: Token, clause: Clause, rest: readonly Token[]): boolean {
  const verbAt = clause.tokens.findIndex((earlier) => isAny(earlier, VERBS));
  const isWhole = verbAt >= 0 && clause.tokens.slice(verbAt).some((earlier) => isAny(earlier, OBJECTS));
  const hasVerbToCome = rest.some((later) => isAny(later, VERBS));
  const hasNounToCome = rest.some((later) => isAny(later, NOUNS));
  if (clause.tokens.at(-1)?.sense === 'no' || token.sense === 'no') return true;
  if (isAny(token, ['after', 'before'])) return !isChinese(token.text);
  if (token.sense === 'not') {
    const isContrast = !isChinese(token.text) && clause.has(...NOUNS) && !clause.has('is');
    return isWhole ? hasVerbToCome || hasNounToCome : isContrast && hasNounToCome;
  }
  if (isAny(token, ['i', 'you']))
    return hasVerbToCome && (isWhole || (verbAt >= 0 && clause.has('i', 'you') && !clause.has('not')));
  if (isAny(token, VERBS)) {
    const isTail = isAny(token, ['takeOut', 'assemble']) && !hasNounToCome;
    return isWhole && !isTail && !clause.has('use') && token.text !== 'window' && rest.length > 0 && hasObject(rest);
  }
  // In Chinese the thing may come first: "beef, I do; lettuce, you do".
  const isClaimed = isAny(clause.tokens[0], GOODS) && clause.has('i', 'toYou', 'toMe', 'you', 'not');
  return isAny(token, GOODS) && isChinese(token.text) && isClaimed;
}

function hasObject(tokens: readonly Token[]): boolean {
  return tokens.some((token) => isAny(token, [...GOODS, 'plate', 'this', 'these', 'it']));
}
