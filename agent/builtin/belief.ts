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

/** The kinds of work that the partner more likely does than not. */
export function takenOn({ leanings }: Habits): WorkKind[] {
  return WORK_KINDS.filter((kind) => leanings[kind] > 0.5);
}

/** The habits inside a belief, if the built-in theory of mind wrote it. */
export function habitsIn(belief: Insight | null): Habits | null {
  const data = belief?.data;
  return typeof data === 'object' && data !== null && 'leanings' in data ? (data as Habits) : null;
}

export function wordBelief(habits: Habits, { maySpeak, mayHear }: Capabilities): Insight {
  const theirs = takenOn(habits);
  const steps = theirs.map((kind) => `${STEPS[kind]} (${Math.round(100 * habits.leanings[kind])}% sure)`);
  const {
    announcements: { heeded, ignored },
    messagesSent,
  } = habits;
  const sentences = [
    theirs.length > 0 ? `My partner ${list.format(steps)}.` : 'My partner is hardly cooking.',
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
