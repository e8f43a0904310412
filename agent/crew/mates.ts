import type { Seat } from '../../env/actions.ts';
import { isChefEvent, isProgress } from '../../env/events.ts';
import type { Item } from '../../env/items.ts';
import type { Cell } from '../../env/layout.ts';
import type { SeatView } from '../../env/player.ts';
import { type Formation, KITCHEN_ROLES, type TeamRole } from '../../env/team/formation.ts';
import { cellAt, type Pose, poseOf } from '../hands/floor-plan.ts';

/** Nobody counts on a chef who has neither moved nor touched anything for this long. */
const STILL_TICKS = 6;
/** Nor on one who has walked about for this long without touching anything. */
const AIMLESS_TICKS = 24;

/** A member of the team, as anyone watching would know them. */
export interface Mate {
  readonly seat: Seat;
  readonly roles: readonly TeamRole[];
  /** How many of the kitchen's roles they have. */
  readonly breadth: number;
  held: Item | null;
  pose: Pose;
  /** The cell that they last stepped from, unless they have touched something since. */
  cameFrom: Cell | null;
  stillTicks: number;
  untouchedTicks: number;
  /** Since they last finished a step of a burger. */
  fruitlessTicks: number;
}

export function matesOf({ members }: Formation): Mate[] {
  const unseen = { held: null, pose: -1, cameFrom: null, stillTicks: 0, untouchedTicks: 0, fruitlessTicks: 0 };
  return members.map(({ roles }, index) => {
    const breadth = KITCHEN_ROLES.filter((role) => roles.includes(role)).length;
    return { seat: index + 1, roles, breadth, ...unseen };
  });
}

export function watch(mates: readonly Mate[], { kitchen, events }: SeatView): void {
  for (const mate of mates) {
    const chef = kitchen.chefs[mate.seat - 1];
    if (!chef) continue;
    const hasStepped = mate.pose >= 0 && chef.cell !== cellAt(mate.pose);
    if (hasStepped) mate.cameFrom = cellAt(mate.pose);
    mate.stillTicks = hasStepped ? 0 : mate.stillTicks + 1;
    mate.untouchedTicks++;
    mate.fruitlessTicks++;
    mate.held = chef.held;
    mate.pose = poseOf(chef);
  }
  for (const deed of events.filter(isChefEvent)) {
    const mate = mates[deed.seat - 1];
    if (!mate) continue;
    Object.assign(mate, { cameFrom: null, stillTicks: 0, untouchedTicks: 0 });
    if (isProgress(deed)) mate.fruitlessTicks = 0;
  }
}

export function isAtWork({ stillTicks, untouchedTicks }: Mate): boolean {
  return stillTicks < STILL_TICKS && untouchedTicks < AIMLESS_TICKS;
}
