import type { Effect } from '../interactions.ts';
import { BURNT_BIT, partsOn } from '../items.ts';
import type { Tile } from '../layout.ts';
import type { Requestable } from './acts.ts';
import type { KitchenRole, TeamRole } from './formation.ts';

const ANYONE: readonly KitchenRole[] = [];

/** The roles of which a chef needs one for this deed. None for bread, plates, carrying, clearing up and fire. */
function rolesFor(tile: Tile, { event }: Effect): readonly KitchenRole[] {
  const isClearing = 'plate' in event && event.type !== 'delivered' && partsOn(event.plate) === BURNT_BIT;
  if (isClearing) return ANYONE;
  // Adding to a plate that holds something already is assembling, wherever it is done.
  if (event.type === 'plated' && event.plate.contents.length > 1) return ['assemble'];
  switch (tile) {
    case 'beefStation':
      return ['beef'];
    case 'lettuceStation':
      return ['lettuce'];
    case 'window':
      return ['serve'];
    case 'pan':
      if (event.type === 'doused') return ANYONE;
      return event.type === 'cookingStarted' ? ['beef'] : ['beef', 'assemble'];
    case 'board':
      return event.type === 'putDown' || event.type === 'chopped' ? ['lettuce'] : ['lettuce', 'assemble'];
    case 'counter':
      return event.type === 'plated' || event.type === 'merged' ? ['assemble'] : ANYONE;
    default:
      return ANYONE;
  }
}

/** The role that a chef with `roles` lacks for a deed, or null if they may do it. */
export function missingRole(roles: readonly TeamRole[], tile: Tile, effect: Effect): KitchenRole | null {
  const needed = rolesFor(tile, effect);
  return needed.some((role) => roles.includes(role)) ? null : (needed[0] ?? null);
}

/** Four kinds of work need the role of the same name. Anyone may do the rest. */
export function mayDo(roles: readonly TeamRole[], work: Requestable): boolean {
  const needsRole = work === 'beef' || work === 'lettuce' || work === 'assemble' || work === 'serve';
  return !needsRole || roles.includes(work);
}
