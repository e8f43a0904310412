import { type Food, PART_BIT, RECIPES } from '../../env/items.ts';
import { type Macro, objectOf } from '../macros.ts';
import type { Briefing, Language } from '../mind/mind.ts';
import { type Adaptation, MAX_PLAN_STEPS, type PlanItem } from '../process/plan.ts';
import type { PlanStep } from '../process/process-notes.ts';
import type { Practice } from './demonstrations.ts';
import type { Change, Noticed } from './noticed.ts';
import { WORDS } from './words.ts';

type Question = Noticed & Pick<Briefing, 'task'>;

const keep = (text: string): Adaptation => ({ adapt: 'keep', text, items: [] });

/** The built-in `awareness` module. With nothing worth saying, its text is empty. */
export function adapt(question: Question, language: Language): Adaptation {
  const { task, demonstration, takenOver, partners, moment } = question;
  const words = WORDS[language];
  const isAsked = !!task && task.origin !== 'own';
  const rest = (task?.steps ?? []).filter(({ status }) => status === 'pending' || status === 'active');
  const asItems = (steps: readonly PlanStep[]): PlanItem[] => steps.map(({ macro }) => ({ do: macro }));
  if (demonstration) {
    // What the person asked for in words comes before what they only showed.
    const items = [...asItems(isAsked ? rest.slice(0, MAX_PLAN_STEPS - 1) : []), { do: macroFor(demonstration) }];
    return { adapt: 'follow', text: words.following(demonstration), items };
  }
  const binned = partners.flatMap(ownFoodBinned);
  const [food] = binned;
  if (food && isAsked) {
    // Making it again would undo their throwing it away.
    const kept = rest.filter(({ macro }) => !binned.some(({ kind }) => objectOf(macro) === kind));
    if (kept.length < rest.length)
      return { adapt: 'revise', text: words.unwanted(food.kind), items: asItems(kept.slice(0, MAX_PLAN_STEPS)) };
  }
  if (food) return keep(words.binned(food.kind));
  // A step that they have taken over stays in the plan, so that it is taken back if they abandon it.
  const [taken] = takenOver;
  if (taken) return keep(words.leaving(taken));
  const made = moment === 'task' ? partners.findLast((change) => fillingMade(change, question)) : undefined;
  const filling = made && fillingMade(made, question);
  return keep(filling ? words.buildingOn(filling) : '');
}

function macroFor({ way, item }: Practice): Macro {
  return way === 'passOn' ? { macro: 'passOn', item } : { macro: 'prepare', item };
}

function ownFoodBinned(change: Change): readonly Food[] {
  if (change.type !== 'discarded' || !change.wasOthers) return [];
  return change.foods.filter((food) => food.kind !== 'beef' || food.stage !== 'burnt');
}

/** The filling that a change made, if the new task's burger takes it and its maker has not used it since. */
function fillingMade(change: Change, { task, partners }: Question): 'beef' | 'lettuce' | null {
  if (change.type !== 'cookingStarted' && change.type !== 'chopped') return null;
  const { kind, id } = change.food;
  const isUsed = partners.some((later) => 'plate' in later && later.plate.contents.some((food) => food.id === id));
  return !isUsed && task?.burger && RECIPES[task.burger] & PART_BIT[kind] ? kind : null;
}
