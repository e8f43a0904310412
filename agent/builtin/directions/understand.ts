import type { SeatView } from '../../../env/player.ts';
import type { Language } from '../../mind/mind.ts';
import type { Instruction } from '../../mind/questions.ts';
import { type DirectedPlan, MAX_PLAN_STEPS, type PlanItem } from '../../process/plan.ts';
import { CARRYING_ON, exampleWords, planWords, type Snag, STOPPING, sentences, snagWords } from './answers.ts';
import { type Clause, clausesOf } from './clauses.ts';
import { Reader, type Reading } from './reading.ts';

/** More would not fit in two lines. */
const MAX_SNAGS_TOLD = 2;
/** An example helps with these. The others say what is wrong in the kitchen. */
const NEED_EXAMPLE: readonly Snag[] = ['unknown', 'unclear', 'condition', 'impossible', 'nothingAsked'];

/** The plan so far. */
interface Draft {
  plan: DirectedPlan['plan'] | null;
  items: PlanItem[];
  readonly snags: { readonly snag: Snag; readonly text: string }[];
}

/** The built-in `direction` module. Several instructions are read in turn, so a later one can correct an earlier. */
export function understand(
  instructions: readonly Instruction[],
  view: SeatView,
  language: Language,
  standing: readonly PlanItem[] = [],
): DirectedPlan {
  const draft: Draft = { plan: null, items: [], snags: [] };
  for (const instruction of instructions) addInstruction(draft, instruction, view);
  const items = heedingServer(draft.items.slice(0, MAX_PLAN_STEPS), draft.plan === 'carryOn' ? [] : standing);
  const snags =
    draft.items.length > items.length ? [{ snag: 'tooLong' as const, text: '' }, ...draft.snags] : draft.snags;
  const told = [...new Set(snags.map(({ snag, text }) => snagWords(snag, text, language)))].slice(0, MAX_SNAGS_TOLD);
  const say = (...texts: string[]): string => sentences(texts, language);
  if (items.length > 0) {
    const kind =
      draft.plan === 'stop' || draft.plan === 'instead' ? 'instead' : draft.plan === 'after' ? 'after' : 'first';
    return {
      plan: draft.plan === 'carryOn' ? 'carryOn' : kind,
      text: say(planWords(kind, items, language), ...told),
      items,
    };
  }
  if (draft.plan === 'stop' || (draft.plan === 'instead' && snags.length === 0))
    return { plan: 'stop', text: say(STOPPING[language], ...told), items };
  if (draft.plan === 'carryOn') return { plan: 'carryOn', text: say(CARRYING_ON[language], ...told), items };
  const example = snags.every(({ snag }) => NEED_EXAMPLE.includes(snag)) ? exampleWords(language) : '';
  const reasons = told.length > 0 ? told : [snagWords('nothingAsked', '', language)];
  return { plan: 'notUnderstood', text: say(...reasons, example), items };
}

/** While the person does the serving, a burger is only made, and no more than that is promised. */
function heedingServer(items: readonly PlanItem[], standing: readonly PlanItem[]): readonly PlanItem[] {
  const latest = [...standing, ...items].findLast(
    (item) => ('leave' in item ? item.leave : 'keepDoing' in item && item.keepDoing) === 'serve',
  );
  if (!latest || !('leave' in latest)) return items;
  return items.map((item) => ('make' in item ? { ...item, serve: false } : item));
}

function addInstruction(draft: Draft, { text, pointing }: Instruction, view: SeatView): void {
  const clauses = clausesOf(text);
  const reader = new Reader(
    view,
    pointing,
    clauses.some((clause) => clause.has('i')),
  );
  // The rest of the sentence holds only under the condition, so none of it may be done.
  if (clauses.some((clause) => clause.has('if'))) draft.snags.push({ snag: 'condition', text });
  else if (clauses.length === 0) for (const reading of reader.readClicks()) add(draft, reading, '');
  else {
    const read = clauses.map((clause) => ({ clause, reading: reader.read(clause) }));
    const isCorrected = read.some(({ reading }) => reading.kind === 'correct' || reading.kind === 'stop');
    const [opening] = clauses;
    const isLater = opening?.joint === 'next' || (opening?.has('later') && draft.items.length === 0);
    if (isLater) draft.plan ??= 'after';
    for (const { clause, reading } of isCorrected
      ? read
      : read.toSorted((one, other) => rank(one.clause) - rank(other.clause))) {
      if (reading.kind === 'work' && clause.has('instead')) add(draft, { kind: 'correct' }, '', clause === opening);
      if (reading.kind === 'stop' && clause.joint === 'next')
        draft.snags.push({ snag: 'impossible', text: clause.quotedFrom(text) });
      else add(draft, reading, clause.quotedFrom(text));
    }
  }
}

/** "Chop lettuce after you cook beef" is said in one order and done in the other. */
function rank(clause: Clause): number {
  if (clause.has('before', 'later')) return 1;
  return clause.has('first', 'after') ? -1 : 0;
}

function add(draft: Draft, reading: Reading, text: string, takesBack = true): void {
  switch (reading.kind) {
    case 'work': {
      // "Make a beef burger and serve it" is one burger.
      const last = draft.items.at(-1);
      const [next] = reading.items;
      const isSame = last && next && 'make' in last && 'make' in next && last.make === next.make && reading.isAboutLast;
      if (isSame) draft.items.pop();
      draft.items.push(...reading.items);
      return;
    }
    case 'snag':
      draft.snags.push({ snag: reading.snag, text });
      return;
    case 'unserved':
      draft.items = draft.items.map((item) => ('make' in item ? { ...item, serve: false } : item));
      return;
    case 'stop':
    case 'correct':
      draft.plan = reading.kind === 'stop' ? 'stop' : 'instead';
      if (takesBack) draft.items = [];
      return;
    case 'carryOn':
      draft.plan = 'carryOn';
      return;
    case 'nothing':
  }
}
