import { type Action, type BySeat, isDirection, type Seat } from './actions.ts';
import type { KitchenEvent } from './events.ts';
import { type Delivery, type Effect, effectOf } from './interactions.ts';
import { burgerOf } from './items.ts';
import { type Chef, facedCell, type Kitchen, type Surface } from './kitchen.ts';
import { type Cell, neighbour, type Tile } from './layout.ts';
import type { OrderSource } from './orders.ts';
import { fireAt } from './rules.ts';

export interface Outcome {
  readonly kitchen: Kitchen;
  readonly events: readonly KitchenEvent[];
}

/** The next kitchen while it is being built. Its lists are shared with the last one until they change. */
type Draft = { -readonly [Key in keyof Kitchen]: Kitchen[Key] };

interface Tick {
  readonly before: Kitchen;
  readonly next: Draft;
  readonly events: KitchenEvent[];
}

/** Whether a chef may do what `interact` would do. If not, the tick is as if they had stayed. */
export type Permit = (seat: Seat, tile: Tile, effect: Effect) => boolean;

/** Plays one tick. A seat with no action stays. */
export function step(before: Kitchen, actions: BySeat<Action>, orders: OrderSource, permit?: Permit): Outcome {
  const chefs = moveChefs(before, actions);
  const next: Draft = {
    layout: before.layout,
    rules: before.rules,
    t: before.t + 1,
    chefs,
    surfaces: before.surfaces,
    orders: before.orders,
    ordersIssued: before.ordersIssued,
    nextItemId: before.nextItemId,
    reward: 0,
    score: before.score,
  };
  const tick: Tick = { before, next, events: [] };
  // Hands act before pans heat, so a rescue on the last tick beats the fire.
  const deliveries = interact(tick, chefs, actions, permit);
  heatPans(tick);
  expireOrders(tick);
  drawOrders(tick, orders);
  for (const delivery of deliveries) scoreDelivery(tick, delivery);
  next.score += next.reward;
  return { kitchen: next, events: tick.events };
}

function isTaken(chefs: BySeat<Chef>, cell: Cell): boolean {
  for (const chef of chefs) if (chef.cell === cell) return true;
  return false;
}

function moveChefs({ layout, chefs }: Kitchen, actions: BySeat<Action>): Chef[] {
  const moved: Chef[] = [];
  for (const chef of chefs) {
    const action = actions[moved.length] ?? 'stay';
    if (!isDirection(action)) {
      moved.push(chef);
      continue;
    }
    const ahead = neighbour(layout, chef.cell, action);
    const isFree = layout.tiles[ahead] === 'floor' && !isTaken(chefs, ahead) && !isTaken(moved, ahead);
    moved.push({ cell: isFree ? ahead : chef.cell, facing: action, held: chef.held });
  }
  return moved;
}

function setSurface({ before, next }: Tick, cell: Cell, surface: Surface | null): void {
  if (next.surfaces[cell] === surface) return;
  const surfaces = next.surfaces === before.surfaces ? before.surfaces.slice() : (next.surfaces as (Surface | null)[]);
  surfaces[cell] = surface;
  next.surfaces = surfaces;
}

function interact(tick: Tick, chefs: Chef[], actions: BySeat<Action>, permit?: Permit): Delivery[] {
  const { next } = tick;
  const deliveries: Delivery[] = [];
  for (let index = 0; index < chefs.length; index++) {
    const chef = chefs[index];
    if (!chef || actions[index] !== 'interact') continue;
    const cell = facedCell(next.layout, chef);
    const tile = next.layout.tiles[cell] ?? 'floor';
    const effect = effectOf(tile, {
      seat: index + 1,
      cell,
      held: chef.held,
      surface: next.surfaces[cell] ?? null,
      rules: next.rules,
      freshId: next.nextItemId,
    });
    if (!effect || (permit && !permit(index + 1, tile, effect))) continue;
    chefs[index] = { cell: chef.cell, facing: chef.facing, held: effect.held };
    setSurface(tick, cell, effect.surface);
    if (effect.event.type === 'took') next.nextItemId++;
    if (effect.event.type === 'delivered') deliveries.push(effect.event);
    else tick.events.push(effect.event);
  }
  return deliveries;
}

function heatPans(tick: Tick): void {
  const { layout, rules } = tick.next;
  for (const cell of layout.cells.pan) {
    const pan = tick.next.surfaces[cell];
    if (pan?.kind !== 'pan' || pan.cook >= fireAt(rules)) continue;
    const cook = pan.cook + 1;
    const ignites = cook === fireAt(rules);
    let food = pan.item;
    if (ignites || cook === rules.cookTicks) {
      food = { kind: 'beef', id: food.id, stage: ignites ? 'burnt' : 'cooked' };
      tick.events.push({ type: ignites ? 'fireStarted' : 'beefCooked', cell, food });
    }
    setSurface(tick, cell, { kind: 'pan', item: food, cook, fire: ignites ? rules.firePresses : 0 });
  }
}

function expireOrders({ next, events }: Tick): void {
  for (const order of next.orders) {
    if (order.due > next.t) continue;
    const points = 0 - next.rules.missPenalty;
    next.orders = next.orders.filter((open) => open !== order);
    next.reward += points;
    events.push({ type: 'orderMissed', order, points });
  }
}

function drawOrders({ next, events }: Tick, orders: OrderSource): void {
  const { maxOrders, orderRampTicks, orderTicks } = next.rules;
  const wanted = Math.min(maxOrders, 1 + Math.floor(next.t / orderRampTicks));
  while (next.orders.length < wanted) {
    const id = next.ordersIssued++;
    const type = orders(id);
    const order = { id, type, due: next.t + orderTicks[type] };
    next.orders = [...next.orders, order];
    events.push({ type: 'orderOpened', order });
  }
}

function scoreDelivery({ next, events }: Tick, { seat, cell, plate }: Delivery): void {
  const burger = burgerOf(plate);
  const order = next.orders.find((open) => open.type === burger);
  const points = order ? next.rules.rewards[order.type] : 0 - next.rules.wrongServePenalty;
  next.reward += points;
  if (order) next.orders = next.orders.filter((open) => open !== order);
  events.push(
    order ? { type: 'served', seat, cell, plate, order, points } : { type: 'wrongServe', seat, cell, plate, points },
  );
}
