import type { Role } from '../../agent/hands/roles.ts';
import { type Filling, WORKSHOPS } from '../../agent/workshops.ts';
import type { Seat } from '../../env/actions.ts';
import { burgerOf, type Item, loosePart, PART_BIT, type PartSet, partsOn, RECIPES } from '../../env/items.ts';
import { chefIn, type Kitchen } from '../../env/kitchen.ts';
import type { Cell, Tile } from '../../env/layout.ts';
import type { Order } from '../../env/orders.ts';
import type { TeamRole } from '../../env/team/formation.ts';

/** What each seat can get to, by seat. */
export type Reaches = readonly ReadonlySet<Cell>[];

function partsOf(item: Item): PartSet {
  if (item.kind === 'plate') return partsOn(item);
  return item.kind === 'beef' && item.stage === 'cooked' ? PART_BIT.beef : loosePart(item);
}

/**
 * Whether a seat has anything useful to do, in a bot's role or a team member's roles. It is written apart from the
 * players' own planning on purpose: a planner that overlooked some work would otherwise excuse its own stall.
 */
export function hasWork(kitchen: Kitchen, seat: Seat, role: Role | readonly TeamRole[], reaches: Reaches): boolean {
  const { layout, surfaces, orders, chefs } = kitchen;
  const reach = reaches[seat - 1] ?? new Set<Cell>();
  const otherReaches = reaches.filter((_, index) => index !== seat - 1);
  const within = (tile: Tile): Cell[] => layout.cells[tile].filter((cell) => reach.has(cell));
  const { held } = chefIn(kitchen, seat);
  const atHand = [held, ...[...reach].map((cell) => surfaces[cell]?.item)].filter((item) => !!item);
  const items = [...surfaces.map((surface) => surface?.item), ...chefs.map((chef) => chef.held)].filter(
    (item) => !!item,
  );
  const canPass = within('counter').some((cell) => !surfaces[cell] && otherReaches.some((other) => other.has(cell)));

  function canSupply(filling: Filling): boolean {
    const { tool, station } = WORKSHOPS[filling];
    const part = PART_BIT[filling];
    const isRaw = (item: Item | undefined): boolean => item?.kind === filling && item.stage === 'raw';
    const underWay = layout.cells[tool].filter((cell) => isRaw(surfaces[cell]?.item)).length;
    const made = items.filter((item) => partsOf(item) & part).length;
    if (made + underWay >= orders.filter(({ type }) => RECIPES[type] & part).length) return false;
    const hasStation = within(station).length > 0;
    if (within(tool).length > 0) {
      const hasRaw = isRaw(held ?? undefined) || within('counter').some((cell) => isRaw(surfaces[cell]?.item));
      return (hasStation || hasRaw) && within(tool).some((cell) => !surfaces[cell]);
    }
    const hasCook = otherReaches.some((other) => layout.cells[tool].some((cell) => other.has(cell)));
    return hasStation && hasCook && canPass && items.filter(isRaw).length === underWay;
  }

  function canMake(wanted: readonly Order[], things: readonly Item[], tiles: readonly Tile[]): boolean {
    if (tiles.some((tile) => within(tile).length === 0)) return false;
    return wanted.some(({ type }) => {
      const fitting = [0, ...things.map(partsOf).filter((parts) => (parts & ~RECIPES[type]) === 0)];
      return fitting.some((one) =>
        fitting.some((other) => !(one & other) && (one | other | PART_BIT.bread) === RECIPES[type]),
      );
    });
  }

  function canTendPans(): boolean {
    const hasExtinguisher = atHand.some(({ kind }) => kind === 'extinguisher');
    return within('pan').some((cell) => {
      const pan = surfaces[cell];
      return pan?.kind === 'pan' && pan.fire > 0 && hasExtinguisher;
    });
  }

  /** A finished burger is the server's work, and its order is no longer the assembler's. */
  function canAssemble(): boolean {
    const unmade = [...orders];
    const things = [...atHand];
    for (const item of items) {
      const order = unmade.findIndex(({ type }) => type === burgerOf(item));
      if (order < 0) continue;
      unmade.splice(order, 1);
      if (things.includes(item)) things.splice(things.indexOf(item), 1);
    }
    return canMake(unmade, things, ['plateStation', 'breadStation']);
  }

  if (typeof role !== 'string') {
    const canServe = (): boolean =>
      within('window').length > 0 && atHand.some((item) => orders.some(({ type }) => type === burgerOf(item)));
    return (
      canTendPans() ||
      (role.includes('beef') && canSupply('beef')) ||
      (role.includes('lettuce') && canSupply('lettuce')) ||
      (role.includes('assemble') && canAssemble()) ||
      (role.includes('serve') && canServe())
    );
  }
  const has = (share: Role): boolean => role === share || role === 'everything';
  return (
    (has('beef') && (canSupply('beef') || canTendPans())) ||
    (has('lettuce') && canSupply('lettuce')) ||
    (has('assembler') && canMake(orders, atHand, ['window', 'plateStation', 'breadStation']))
  );
}
