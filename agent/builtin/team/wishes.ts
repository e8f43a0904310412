// Who is to do which kind of work, in feedback, a broadcast or a shared mental model.

import type { Seat } from '../../../env/actions.ts';
import type { Formation, KitchenRole } from '../../../env/team/formation.ts';
import { type Clause, clausesOf } from '../directions/clauses.ts';
import { verbOf } from '../directions/referring.ts';
import { VERBS } from '../directions/senses.ts';
import { shareOf } from '../directions/shares.ts';
import { type Stance, stanceOf } from '../directions/stance.ts';
import { subjectNamed } from '../directions/subjects.ts';
import { isGerund } from '../directions/tokens.ts';
import { type Naming, namingIn } from './naming.ts';

export interface Wish {
  /** Null for whoever hears it. */
  readonly seat: Seat | null;
  readonly role: KitchenRole;
  readonly isWanted: boolean;
}

/** Talk about work, put as the directions that the phrase reader knows. */
const AS_DIRECTIONS: readonly (readonly [RegExp, string])[] = [
  // A report of past work asks for nothing, so it gets a word that the reader does not know.
  [/\b(i|you|we)(['’]ve| have) [a-z]+ed\b/g, 'reportedly'],
  [/\b(there is |theres |there's |we have )?not enough\b|\b(too little|too few|short (of|on))\b/g, 'need'],
  [
    /\b(there is |theres |there's |we have |you make |you cook |you chop )?too (much|many)\b|\b(less|fewer)\b/g,
    'no more',
  ],
  [/\b((is|are|was|you['’]?re) )?(too |so |very |a bit )?slow(ly)?( with)?\b|\b(faster|quicker|speed up)\b/g, ' '],
  [/\b(does|handles|focuses|works|manages|covers|owns|(is|are) (on|in charge|responsible))\b/g, 'handle'],
  [/\b(takes|looks) (care|after)\b/g, 'handle'],
  [/\b(grills|fries)\b/g, 'cook'],
  [/\b(assembles|builds)\b|(?<=[\ue000-\ue00f] )plates\b/g, 'assemble'],
  [/\b(everyone|everybody|team|guys|folks)\b|大家|各位|所有人/g, ' '],
  [/\b(mainly|mostly|i think|i feel)\b|我觉得|应该|主要/g, ' '],
  [/太少了?/g, '不够'],
  [/太多了?/g, '够了'],
  [/少(做|煎|切)?一?(点|些)/g, '不要'],
  [/(做|煎|切|上)?得?(太|有点|好)慢了?|快一点/g, ' '],
  [/由/g, ' '],
];

const SENTENCE_END = /[.;!?。；！？\n]/;

export function wishesIn(text: string, team: Formation, speaker: Seat): Wish[] {
  const reword = (words: string): string =>
    AS_DIRECTIONS.reduce((said, [pattern, plain]) => said.replace(pattern, plain), words);
  return namingIn(text, team, SENTENCE_END, reword).flatMap((sentence) => wishesOf(sentence, speaker));
}

function wishesOf({ text, names }: Naming, speaker: Seat): Wish[] {
  const clauses = clausesOf(text);
  if (clauses.some((clause) => clause.has('if'))) return [];
  const wishes: Wish[] = [];
  let [seats, isListing]: [Seat[], boolean] = [[], false];
  let stance: Stance | undefined;
  for (const [index, clause] of clauses.entries()) {
    const [from = 0, to = 0] = [clause.tokens[0]?.from, clause.tokens.at(-1)?.to];
    const named = names.filter(({ at }) => at >= from && at < to).map(({ seat }) => seat);
    if (named.length > 0) seats = isListing ? [...seats, ...named] : named;
    isListing = named.length > 0 && clause.tokens.every(({ sense }) => sense === 'you' || sense === 'filler');
    // As in a direction, an unknown word could be the one that turns the sense round.
    if (clause.has('unknown') && clauses[index + 1]?.joint !== 'pause' && !clauses[index + 1]?.has('you')) break;
    stance = clause.has('unknown') ? undefined : (stanceOf(clause, stance) ?? undefined);
    const role = roleIn(clause);
    if (!role || !stance) continue;
    if (stance === 'claims' && clause.has('i', 'toMe')) wishes.push({ seat: speaker, role, isWanted: true });
    else {
      // "Beef: Pico" and "more beef, Pico" name the member last.
      const meant = seats.length > 0 ? seats : names.length === 1 ? names.map(({ seat }) => seat) : [null];
      wishes.push(...meant.map((seat) => ({ seat, role, isWanted: stance === 'asks' })));
    }
  }
  return wishes;
}

/** "Serve the oldest order first" gives nobody the serving, and "thanks for the beef" asks for none. */
function roleIn(clause: Clause): KitchenRole | undefined {
  const subject = subjectNamed(clause);
  if (subject?.noun === 'order' || clause.has('burnt', 'burning')) return undefined;
  const isAsking = clause.has(...VERBS, 'one') && !clause.tokens.some(isGerund);
  if (clause.has('thanks') && !isAsking) return undefined;
  return shareOf(verbOf(clause, clause.best(VERBS)), subject);
}

/** What the wishes come to for one member. Work that is given to another by name is work to leave. */
export function askedOf(wishes: readonly Wish[], me: Seat): Record<'wanted' | 'unwanted', KitchenRole[]> {
  const mine = wishes.filter(({ seat }) => seat === me || seat === null);
  const standing = mine.filter((wish) => mine.findLast(({ role }) => role === wish.role) === wish);
  const byName = standing.toSorted((one, other) => +(other.seat === me) - +(one.seat === me));
  const wanted = byName.filter(({ isWanted }) => isWanted).map(({ role }) => role);
  const others = wishes.filter((wish) => wish.isWanted !== mine.includes(wish)).map(({ role }) => role);
  return { wanted, unwanted: [...new Set(others)].filter((role) => !wanted.includes(role)) };
}
