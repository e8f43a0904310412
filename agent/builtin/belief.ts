import type { Capabilities, Insight } from '../mind/mind.ts';
import { WORK_KINDS, type WorkKind } from '../work-kinds.ts';
import type { Habits } from './habits.ts';

const STEPS: Readonly<Record<WorkKind, string>> = {
  beef: 'cooks beef',
  lettuce: 'chops lettuce',
  assembly: 'assembles and serves',
};
const SHARES: Readonly<Record<WorkKind, string>> = { beef: 'the beef', lettuce: 'the lettuce', assembly: 'assembly' };

const list = new Intl.ListFormat('en');

/** Who does what: all that the policy reads of a belief. */
export type Division = Pick<Habits, 'leanings'>;

/** The kinds of work that the partner more likely does than not. */
export function takenOn({ leanings }: Division): WorkKind[] {
  return WORK_KINDS.filter((kind) => leanings[kind] > 0.5);
}

/** What a belief holds beside its words, unless a model wrote it. */
export function habitsIn(belief: Insight | null): Division | null {
  const data = belief?.data;
  return typeof data === 'object' && data !== null && 'leanings' in data ? (data as Division) : null;
}

/** The certain belief that the partner does just this work, in the forms that both policies read. */
export function plainBelief(work: readonly WorkKind[]): Insight {
  const theirs = WORK_KINDS.filter((kind) => work.includes(kind));
  const leanings = Object.fromEntries(WORK_KINDS.map((kind) => [kind, Number(theirs.includes(kind))]));
  return { text: `${wordWork(theirs.map((kind) => STEPS[kind]))} ${wordAdaptation(theirs)}`, data: { leanings } };
}

export function wordBelief(habits: Habits, { maySpeak, mayHear }: Capabilities): Insight {
  const theirs = takenOn(habits);
  const steps = theirs.map((kind) => `${STEPS[kind]} (${Math.round(100 * habits.leanings[kind])}% sure)`);
  const {
    announcements: { heeded, ignored },
    messagesSent,
  } = habits;
  const sentences = [
    wordWork(steps),
    wordPreference(habits),
    habits.style && { serial: 'They wait while beef cooks.', parallel: 'They work on while beef cooks.' }[habits.style],
    maySpeak &&
      heeded + ignored > 0 &&
      (heeded >= ignored ? 'They mostly leave to me what I announce.' : 'They often take up what I announce.'),
    mayHear && `They have sent ${messagesSent || 'no'} ${messagesSent === 1 ? 'message' : 'messages'}.`,
    wordAdaptation(theirs),
  ];
  return { text: sentences.filter(Boolean).join(' '), data: habits };
}

function wordWork(steps: readonly string[]): string {
  return steps.length > 0 ? `My partner ${list.format(steps)}.` : 'My partner is hardly cooking.';
}

function wordPreference({ orderPreference }: Habits): string | null {
  if (!orderPreference) return null;
  if (orderPreference === 'urgent') return 'They serve the most urgent order first.';
  return orderPreference === 'mixed' ? 'They take orders in no fixed order.' : `They favour the ${orderPreference}.`;
}

function wordAdaptation(theirs: readonly WorkKind[]): string {
  const mine = WORK_KINDS.filter((kind) => !theirs.includes(kind)).map((kind) => SHARES[kind]);
  if (theirs.length === 0) return 'I should count on nobody else.';
  if (theirs.includes('assembly') && theirs.length > 1)
    return 'I should leave them the next order, and prepare for later ones.';
  return `I should take on ${list.format(mine)}.`;
}
