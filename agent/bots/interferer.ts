import { type ChefEvent, deedOf, isChefEvent } from '../../env/events.ts';
import { type Item, type ItemId, RECIPES } from '../../env/items.ts';
import type { Move, Player, SeatView } from '../../env/player.ts';
import type { Random } from '../../env/random.ts';
import { serveHeldBurger } from '../hands/chores.ts';
import { claim } from '../hands/claims.ts';
import { type Job, jobFor } from '../hands/job.ts';
import type { Machine } from '../hands/machine.ts';
import { byTimeLeft, finish, provideFor } from '../hands/order-work.ts';
import type { Situation } from '../hands/situation.ts';
import { STANDARD } from '../hands/standard.ts';
import { IN_HAND } from '../hands/stock.ts';
import { stepOf } from '../work-kinds.ts';
import type { Filling } from '../workshops.ts';

/** These are chosen to look like someone who cannot keep their hands off, and are not fitted to data. */
const JOIN_CHANCE = 0.5;
const REACTION_TICKS = 2;
const LONGEST_BOUT_TICKS = 80;
/** Beside a teammate who has touched nothing for this long, there is nothing to join. */
const DESERTED_TICKS = 40;

/** To make the filling that the teammate is making, or a burger out of some food of the teammate's. */
type Aim = { readonly same: Filling } | { readonly food: ItemId };

/**
 * A simulated person who works concurrently. It watches its teammate, and at half of the openings joins in: it starts
 * the same subtask, uses an intermediate result, or takes over the plate. It goes only by what it can see.
 */
export function interferer(handsFor: (machine: Machine) => Player, random: Random): Player {
  let bout: { readonly aim: Aim; readonly from: number } | null = null;

  function joinIn(situation: Situation): Job | null {
    if (!bout || situation.kitchen.t < bout.from) return null;
    const { aim } = bout;
    const job = 'same' in aim ? jobFor(situation, { macro: 'prepare', item: aim.same }) : buildOn(situation, aim.food);
    if (!job) bout = null;
    return job;
  }

  const hands = handsFor({
    transitions: [
      { to: 'serving', when: serveHeldBurger },
      { to: 'cooking', when: joinIn },
      ...STANDARD.transitions.map((transition): Machine['transitions'][number] => ({
        ...transition,
        when: (situation, memory) => (mustCook(situation) ? transition.when(situation, memory) : null),
      })),
    ],
  });

  return {
    act(view: SeatView): Move {
      const { events, seat, kitchen } = view;
      const own = deedOf(events, seat);
      if (bout && (kitchen.t > bout.from + LONGEST_BOUT_TICKS || (own && achieves(own, bout.aim)))) bout = null;
      for (const deed of events.filter(isChefEvent)) {
        const aim = !bout && deed.seat !== seat ? openingIn(deed) : null;
        if (aim && random() < JOIN_CHANCE) bout = { aim, from: kitchen.t + REACTION_TICKS };
      }
      return hands.act(view);
    },
  };
}

/** Alone in a room, or beside nobody who works, it cooks as `rules` does. */
function mustCook({ others, inOtherRooms }: Situation): boolean {
  return others.every((other) => other.idleTicks > DESERTED_TICKS || inOtherRooms.includes(other));
}

function openingIn(deed: ChefEvent): Aim | null {
  if (deed.type === 'took')
    return deed.item.kind === 'beef' || deed.item.kind === 'lettuce' ? { same: deed.item.kind } : null;
  if (deed.type === 'cookingStarted' || deed.type === 'chopped') return stepOf(deed) && { food: deed.food.id };
  if (deed.type !== 'putDown') return null;
  const food = deed.item.kind === 'plate' ? deed.item.contents[0] : deed.item;
  const isPart = food?.kind === 'bread' || (food && 'stage' in food && food.stage !== 'raw');
  return isPart ? { food: food.id } : null;
}

function achieves(deed: ChefEvent, aim: Aim): boolean {
  return 'same' in aim ? stepOf(deed) === aim.same : deed.type === 'served';
}

/** The next job on the most urgent order that this food fits. Null once it is out of reach, or fits none. */
function buildOn(situation: Situation, food: ItemId): Job | null {
  const { supplies, held, kitchen } = situation;
  const hasIt = (item: Item | null | undefined): boolean =>
    item?.id === food || (item?.kind === 'plate' && item.contents.some(hasIt));
  const base = supplies.find(({ cell }) => hasIt(cell === IN_HAND ? held : kitchen.surfaces[cell]?.item));
  if (!base) return null;
  const rest = supplies.filter((supply) => supply !== base && !(supply.parts & base.parts));
  for (const order of byTimeLeft(kitchen.orders)) {
    if (base.parts & ~RECIPES[order.type]) continue;
    const claimed = claim([...rest], RECIPES[order.type], base.parts);
    const job = claimed.missing ? provideFor(situation, claimed) : finish(situation, order, [base, ...rest]);
    if (job) return job;
  }
  return null;
}
