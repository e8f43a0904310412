import { PART_BIT, RECIPES } from '../../env/items.ts';
import { clearBurntPan, fightFire, makeRoom, makeRoomFirst, PATIENCE_TICKS, serveHeldBurger } from '../hands/chores.ts';
import { type Job, jobFor } from '../hands/job.ts';
import type { Machine, Memory } from '../hands/machine.ts';
import { finish, provide, workInOrder } from '../hands/order-work.ts';
import { passAcross, poolOf } from '../hands/other-rooms.ts';
import type { Role } from '../hands/roles.ts';
import type { Situation } from '../hands/situation.ts';
import { IN_HAND } from '../hands/stock.ts';
import type { Filling } from '../workshops.ts';

/** The tick on which a `switcher` changes role. */
export const SWITCH_TICK = 250;

/** While less is cooking or ready than the orders need: makes one, plates it and passes it on. */
function supply(filling: Filling, situation: Situation, { current, finished, fruitlessTicks }: Memory): Job | null {
  const { kitchen } = situation;
  const part = PART_BIT[filling];
  const isOwn = finished?.macro === 'prepare' || current?.macro === 'passOn';
  const hasUnplated = situation.supplies.some(
    ({ cell, parts, isPlate, readyIn }) =>
      parts === part && (cell === IN_HAND || (!isPlate && (isOwn || readyIn === 0))),
  );
  const isPassing = hasUnplated || current?.macro === 'passOn';
  const passing = isPassing ? passAcross(situation, filling === 'beef' ? 'beef' : 'platedLettuce') : null;
  // A partner can fill the counters as fast as they are cleared, so after a while cooking comes first.
  if (passing && (passing.macro.macro === 'passOn' || fruitlessTicks < PATIENCE_TICKS)) return passing;
  const needed = kitchen.orders.filter(({ type }) => RECIPES[type] & part).length;
  const ready = poolOf(situation).filter(({ parts }) => parts & part).length;
  return (ready < needed ? provide(situation, filling) : null) ?? passing;
}

const BEEF: Machine = {
  transitions: [
    { to: 'firefighting', when: fightFire },
    { to: 'clearing', when: clearBurntPan },
    { to: 'clearing', when: makeRoomFirst },
    { to: 'cooking', when: (situation, memory) => supply('beef', situation, memory) },
    { to: 'clearing', when: makeRoom },
  ],
};

const LETTUCE: Machine = {
  transitions: [
    { to: 'clearing', when: makeRoomFirst },
    { to: 'cooking', when: (situation, memory) => supply('lettuce', situation, memory) },
    { to: 'clearing', when: makeRoom },
  ],
};

function assembleOldest(situation: Situation): Job | null {
  return workInOrder(situation, situation.kitchen.orders, (_, order, { missing, parts }) => {
    if (missing) return null;
    if (situation.roomHas('window')) return finish(situation, order, situation.supplies);
    const isPassed = situation.supplies.some(
      (made) =>
        made.parts === parts &&
        made.parts === RECIPES[order.type] &&
        made.cell !== IN_HAND &&
        situation.isAcross(made.cell),
    );
    return isPassed ? null : jobFor(situation, { macro: 'passOn', item: order.type });
  });
}

const ASSEMBLER: Machine = {
  transitions: [
    { to: 'serving', when: serveHeldBurger },
    { to: 'clearing', when: makeRoomFirst },
    { to: 'cooking', when: assembleOldest },
    { to: 'clearing', when: makeRoom },
  ],
};

export const SPECIALISTS = { beef: BEEF, lettuce: LETTUCE, assembler: ASSEMBLER } as const satisfies Partial<
  Record<Role, Machine>
>;
export type Speciality = keyof typeof SPECIALISTS;

export function switching(first: Speciality, second: Speciality): Machine {
  const during = (speciality: Speciality, isEarly: boolean): Machine['transitions'] =>
    SPECIALISTS[speciality].transitions.map((transition) => ({
      ...transition,
      when: (situation, memory) =>
        situation.kitchen.t < SWITCH_TICK === isEarly ? transition.when(situation, memory) : null,
    }));
  return { transitions: [...during(first, true), ...during(second, false)] };
}
