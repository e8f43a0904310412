import { type Burger, PART_BIT, RECIPES } from '../../env/items.ts';
import type { Kitchen } from '../../env/kitchen.ts';
import type { Order } from '../../env/orders.ts';
import type { Comparison, Task } from '../tasks.ts';
import { type Division, takenOn } from './belief.ts';
import type { Subtask } from './subtasks.ts';
import { type Counsel, none, over, partnerLacks, prepare, task, under } from './task-forms.ts';

/** Ticks left in the game below which preparing ahead stops paying: alone at it, and beside another all-round cook. */
const LAST_CALL = { supplier: 55, beef: 75, lettuce: 90 };

const STAGE_BREAD = task({ macro: 'prepare', item: 'bread' }, none('breadReady'));

/** Advice that fits this teammate's work to what it believes of its partner. Null if it counts on nobody. */
export function shareWork(habits: Division, subtask: Subtask, kitchen: Kitchen): Counsel | null {
  const theirs = takenOn(habits);
  if (theirs.length === 0) return null;
  if (theirs.includes('assembly'))
    return theirs.length === 1 ? besideAssembler(kitchen) : besideAllRounder(kitchen, subtask);
  if (theirs.length === 1) return theirs[0] === 'beef' ? besideBeefCook(kitchen) : besideLettuceCook(kitchen);
  const tasks = burgersByWorth(kitchen).map((burger) => assemble(burger));
  return { thought: 'My partner supplies the fillings, so I assemble.', tasks };
}

/** They will cover the next order or two themselves, so only what is missing beyond that is worth starting. */
function besideAllRounder(kitchen: Kitchen, subtask: Subtask): Counsel {
  const beef = prepare(
    kitchen,
    'beef',
    LAST_CALL.beef,
    over('beefMissing', 2),
    under('beefDone', 2),
    partnerLacks('rawBeef'),
  );
  const lettuce = prepare(
    kitchen,
    'lettuce',
    LAST_CALL.lettuce,
    over('lettuceMissing', 1),
    under('lettuceReady', 3),
    partnerLacks('rawLettuce'),
  );
  if (subtask === 'cookBeef') {
    return {
      thought: 'My partner is going for beef, so I start on lettuce.',
      tasks: [...lettuce, ...beef, ...beef, ...lettuce],
    };
  }
  return {
    thought: 'My partner has the next order, so I prepare for the later ones.',
    tasks: [...beef, ...lettuce, ...beef, ...lettuce],
  };
}

function besideAssembler(kitchen: Kitchen): Counsel {
  const beef = prepare(kitchen, 'beef', LAST_CALL.supplier, over('beefMissing', 2), none('beefDone'));
  const lettuce = prepare(kitchen, 'lettuce', LAST_CALL.supplier, over('lettuceMissing', 0), under('lettuceReady', 3));
  return {
    thought: 'My partner assembles, so I keep the parts coming.',
    tasks: [...beef, ...lettuce, ...lettuce, STAGE_BREAD],
  };
}

function besideBeefCook(kitchen: Kitchen): Counsel {
  const burgers = burgersByWorth(kitchen).map((burger) =>
    hasBeef(burger) ? assemble(burger, over('beefPlated', 0)) : assemble(burger),
  );
  const lettuce = prepare(kitchen, 'lettuce', LAST_CALL.beef, over('lettuceMissing', 0));
  return {
    thought: 'My partner brings the beef, so I chop and assemble.',
    tasks: [...burgers, ...lettuce, ...lettuce, STAGE_BREAD],
  };
}

function besideLettuceCook(kitchen: Kitchen): Counsel {
  const tasks = [
    ...prepare(
      kitchen,
      'beef',
      LAST_CALL.beef,
      over('beefMissing', 0),
      none('beefCooking'),
      none('beefDone'),
      none('beefPlated'),
    ),
    ...burgersByWorth(kitchen)
      .filter(hasBeef)
      .map((burger) => assemble(burger, over('beefDone', 0))),
    assemble('LettuceBurger', over('beefCooking', 0)),
  ];
  return { thought: 'My partner brings the lettuce, so I keep beef going and assemble.', tasks };
}

const hasBeef = (burger: Burger): boolean => (RECIPES[burger] & PART_BIT.beef) !== 0;
const assemble = (burger: Burger, ...when: Comparison[]): Task => task({ macro: 'assemble', burger }, ...when);

/** The burgers on order, most urgent first. Orders that outlast the game cannot be missed, so there reward decides. */
function burgersByWorth({ orders, rules }: Kitchen): Burger[] {
  const deadline = ({ due }: Order): number => Math.min(due, rules.gameTicks + 1);
  const ranked = orders.toSorted(
    (one, other) => deadline(one) - deadline(other) || rules.rewards[other.type] - rules.rewards[one.type],
  );
  return [...new Set(ranked.map(({ type }) => type))];
}
