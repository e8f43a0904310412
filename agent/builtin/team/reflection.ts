// The built-in `teamReflection` module. Memory is for researchers, so it is in English, as beliefs and guidelines are.
import type { KitchenRole } from '../../../env/team/formation.ts';
import type { Colleague, TeamReflectionQuestion } from '../../team/team-questions.ts';
import { MEMORY_LIMITS, type TeamReflection } from '../../team/team-results.ts';
import { appraise } from './appraisal.ts';
import { ENGLISH_TALK } from './english-talk.ts';
import { LOW_RATING } from './feedback.ts';
import { type Heard, hear, roleAfter } from './hearing.ts';
import type { Standpoint } from './standpoint.ts';

/** A new strategy replaces the one with the same heading. `mannerOf` reads the words after the heading. */
const STRATEGIES = {
  priority: (role: KitchenRole): string => `Priority: put ${ENGLISH_TALK.work[role].noun} first.`,
  ahead: 'Pace: work ahead, and ask for parts as soon as any is missing.',
  oldestFirst: 'Orders: look to the oldest order first.',
  quiet: 'Talk: keep talk short.',
  talkative: 'Talk: talk more.',
  warm: 'Tone: be kind.',
  blunt: 'Tone: be direct.',
  fine: 'Course: what I do is valued, so keep to it.',
} as const;

const headingOf = (strategy: string): string => strategy.split(':')[0] ?? '';

export function reflectOn({ received }: TeamReflectionQuestion, standpoint: Standpoint): TeamReflection {
  const { member } = standpoint;
  let { prefers } = member.longTerm;
  // A broadcast or the shared model has since overruled it.
  if (member.focus && member.focus !== prefers) prefers = null;
  const lessons: string[] = [];
  const remarks = new Map<number, string>();
  for (const act of received) {
    const read = hear(act, standpoint);
    const heard = act.kind === 'rating' ? withRating(read, act.rating) : read;
    const role = roleAfter(heard, standpoint);
    prefers = role ?? prefers;
    lessons.push(...lessonsOf(heard), ...(role ? [STRATEGIES.priority(role)] : []));
    const remark = act.kind === 'rating' ? `rated me ${act.rating}` : remarkOn(heard);
    if (remark) remarks.set(act.seat, remark);
  }
  const kept = member.longTerm.strategies.filter((line) => prefers || headingOf(line) !== 'Priority');
  const strategies = [...kept, ...lessons].filter(
    (line, index, all) => all.findLastIndex((other) => headingOf(other) === headingOf(line)) === index,
  );
  return {
    text: lessons.at(-1) ?? 'Nothing to change.',
    knowledge: knowledgeOf(standpoint),
    strategies: strategies.slice(-MEMORY_LIMITS.strategies),
    beliefs: member.colleagues.map((colleague) => ({
      seat: colleague.seat,
      text: beliefAbout(colleague, standpoint, remarks.get(colleague.seat)),
    })),
    prefers,
  };
}

/** The number says more than the comment, whose counts of past work are no wishes. */
function withRating(heard: Heard, rating: number): Heard {
  if (rating <= LOW_RATING) return { ...heard, verdict: 'poor' };
  return heard.verdict === 'slow' || rating === LOW_RATING + 1 ? heard : { ...heard, verdict: 'fine' };
}

function lessonsOf({ verdict, manner }: Heard): string[] {
  const { tone, talk, isAhead, isOldestFirst } = manner;
  const lessons = [
    verdict === 'fine' && STRATEGIES.fine,
    (isAhead || verdict === 'slow' || verdict === 'poor') && STRATEGIES.ahead,
    isOldestFirst && STRATEGIES.oldestFirst,
    talk && talk !== 'usual' && STRATEGIES[talk],
    tone && tone !== 'plain' && STRATEGIES[tone],
  ];
  return lessons.flatMap((lesson) => lesson || []);
}

function remarkOn({ wanted: [role], verdict }: Heard): string | undefined {
  if (role) return `wants me on ${ENGLISH_TALK.work[role].noun}`;
  const views = { slow: 'finds me slow', careless: 'finds me careless', poor: 'is unhappy with my work' };
  return { ...views, fine: 'likes my work', asking: undefined, noted: undefined }[verdict ?? 'noted'];
}

function beliefAbout(colleague: Colleague, standpoint: Standpoint, remark: string | undefined): string {
  const { merit, fault } = appraise(colleague, standpoint);
  const deeds = [merit, ...(fault ? [fault] : [])].map(({ fact, count }) => ENGLISH_TALK.facts[fact](count));
  return `${standpoint.nameOf(colleague.seat)} has ${deeds.join(' and ')}${remark ? `, and ${remark}` : ''}.`;
}

function knowledgeOf({ view: { kitchen }, shortages, member }: Standpoint): string[] {
  const { pan, board } = kitchen.layout.cells;
  const [scarce = 'beef'] = (['beef', 'lettuce', 'assemble', 'serve'] as const).toSorted(
    (one, other) => shortages[other] - shortages[one],
  );
  const seen = `At tick ${kitchen.t} the orders waited most for ${ENGLISH_TALK.work[scarce].noun}.`;
  const earlier = member.longTerm.knowledge.filter((line) => line.startsWith('At tick'));
  const sightings = [...earlier, ...(shortages[scarce] > 0 ? [seen] : [])].slice(1 - MEMORY_LIMITS.knowledge);
  return [`Pans: ${pan.length}. Boards: ${board.length}. Beef takes ${kitchen.rules.cookTicks} ticks.`, ...sightings];
}
