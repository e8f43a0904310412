import { ACTIONS, DIRECTIONS } from '../../../env/actions.ts';
import type { KitchenEvent } from '../../../env/events.ts';
import { ITEM_NAMES, itemName } from '../../../env/item-names.ts';
import { BURGERS, type Item } from '../../../env/items.ts';
import { type Cell, type Layout, type Point, pointOf } from '../../../env/layout.ts';
import type { Side } from '../../trial/communication.ts';
import type { TickReport } from '../../trial/tick-report.ts';
import { type Column, column, INTEGER, oneOf, POINTS, type Table, TILES } from '../columns.ts';
import { ACTOR, GAME, type OfTick, PARTICIPANT, TICK } from './keys.ts';
import { SIDE_WORDS } from './metrics.ts';

export interface TickRow extends OfTick {
  readonly report: TickReport;
}

export interface EventRow extends OfTick {
  readonly actor: Side | undefined;
  readonly seat: number | undefined;
  readonly layout: Layout;
  readonly event: KitchenEvent;
}

function placeOf(layout: Layout, cell: Cell | undefined): Point | undefined {
  return cell === undefined ? undefined : pointOf(layout, cell);
}

/** With several agents, none of them is the teammate. */
function unlessSeveral(seat: number, columns: readonly Column<TickRow>[]): readonly Column<TickRow>[] {
  if (seat === 0) return columns;
  return columns.map((one) => ({ ...one, value: (row) => (row.report.actions.length > 2 ? null : one.value(row)) }));
}

const chefColumns = SIDE_WORDS.flatMap(([side, who], seat) =>
  unlessSeveral(seat, [
    column(`${side}Action`, oneOf(ACTIONS), `What ${who} did on this tick.`, ({ report }) => report.actions[seat]),
    column(
      `${side}X`,
      TILES,
      `The column in which ${who} stands after the tick, from 0 at the left.`,
      ({ report: { kitchen } }) => placeOf(kitchen.layout, kitchen.chefs[seat]?.cell)?.x,
    ),
    column(
      `${side}Y`,
      TILES,
      `The row in which ${who} stands after the tick, from 0 at the top.`,
      ({ report: { kitchen } }) => placeOf(kitchen.layout, kitchen.chefs[seat]?.cell)?.y,
    ),
    column(
      `${side}Facing`,
      oneOf(DIRECTIONS),
      `Which way ${who} faces after the tick.`,
      ({ report }) => report.kitchen.chefs[seat]?.facing,
    ),
    column(`${side}Held`, oneOf(ITEM_NAMES), `What ${who} holds after the tick.`, ({ report }) => {
      const held = report.kitchen.chefs[seat]?.held;
      return held && itemName(held);
    }),
  ]),
);

export const TICKS_TABLE: Table<TickRow> = {
  name: 'ticks',
  row: 'tick of a game',
  columns: [
    PARTICIPANT,
    GAME,
    TICK,
    ...chefColumns,
    column('openOrders', INTEGER, 'Orders waiting after the tick.', ({ report }) => report.kitchen.orders.length),
    column('reward', POINTS, 'Won or lost on this tick.', ({ report }) => report.kitchen.reward),
    column('runningScore', POINTS, 'The score after the tick.', ({ report }) => report.kitchen.score),
  ],
};

const EVENT_WORDS: Readonly<Record<KitchenEvent['type'], string>> = {
  took: 'from a station',
  putDown: '',
  pickedUp: '',
  plated: 'food first joined a plate',
  merged: "one plate's food moved to another",
  chopped: 'one chop',
  cookingStarted: '',
  beefCooked: '',
  fireStarted: '',
  doused: 'one press of the extinguisher',
  discarded: 'in the bin',
  served: 'it filled an order',
  wrongServe: '',
  orderOpened: '',
  orderMissed: '',
};
const EVENT_NOTES = Object.entries(EVENT_WORDS).flatMap(([type, words]) => (words ? `${type}: ${words}.` : []));

function itemOf(event: KitchenEvent): Item | undefined {
  if ('item' in event) return event.item;
  if ('food' in event) return event.food;
  return 'plate' in event ? event.plate : undefined;
}

/** `itemName` knows only the beef that hands can hold, which is raw. */
function nameOf(item: Item | undefined): string | undefined {
  return item?.kind === 'beef' ? `beef_${item.stage}` : item && itemName(item);
}

export const EVENTS_TABLE: Table<EventRow> = {
  name: 'events',
  row: 'thing that happened in the kitchen',
  columns: [
    PARTICIPANT,
    GAME,
    TICK,
    ACTOR,
    column(
      'event',
      oneOf(Object.keys(EVENT_WORDS)),
      `What happened. ${EVENT_NOTES.join(' ')} A game's first order is open from the start, and has no orderOpened.`,
      ({ event }) => event.type,
    ),
    column('tileX', TILES, 'The column of the tile on which it happened.', ({ layout, event }) =>
      'cell' in event ? pointOf(layout, event.cell).x : null,
    ),
    column('tileY', TILES, 'The row of that tile.', ({ layout, event }) =>
      'cell' in event ? pointOf(layout, event.cell).y : null,
    ),
    column('item', oneOf([...ITEM_NAMES, 'beef_cooked', 'beef_burnt']), 'What was handled.', ({ event }) =>
      nameOf(itemOf(event)),
    ),
    column('itemId', INTEGER, 'The number that the item keeps throughout its game.', ({ event }) => itemOf(event)?.id),
    column('plateId', INTEGER, 'The itemId of the plate that was filled or served.', ({ event }) =>
      'plate' in event ? event.plate.id : null,
    ),
    column('orderId', INTEGER, "The order's place in the game's sequence, from 0.", ({ event }) =>
      'order' in event ? event.order.id : null,
    ),
    column('burger', oneOf(BURGERS), 'What the order asked for.', ({ event }) =>
      'order' in event ? event.order.type : null,
    ),
    column('points', POINTS, 'Won or lost by this event.', ({ event }) => ('points' in event ? event.points : null)),
  ],
};
