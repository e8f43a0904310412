import { createKitchen } from '../../env/kitchen.ts';
import { repeatingOrders } from '../../env/orders.ts';
import { parseLayout } from '../../env/parse-layout.ts';
import { rulesSchema } from '../../env/rules-schema.ts';
import { restoreKitchen, snapshotOf } from '../../env/snapshot.ts';
import { step } from '../../env/step.ts';

/**
 * A kitchen drawn as a picture. `held` (by seat), `tiles` and `open` (orders) set the scene in snapshot form.
 * In `play`, a word is a tick, and `+` joins the seats' actions: 'up+stay interact+left'.
 */
export function scenario(picture, { orders = ['BeefBurger'], rules = {}, chefs, held = [], tiles, open } = {}) {
  const layout = parseLayout(picture);
  const source = repeatingOrders(orders);
  const resolved = rulesSchema.parse(rules);
  const start = snapshotOf(createKitchen(layout, resolved, chefs ?? layout.starts.length, source));
  const game = {
    kitchen: restoreKitchen(layout, resolved, {
      ...start,
      chefs: start.chefs.map((chef, index) => ({ ...chef, held: held[index] ?? null })),
      tiles: [...start.tiles, ...(tiles ?? [])],
      orders: open ?? start.orders,
    }),
    events: [],
    lastEvents: [],
    tick(actions) {
      const outcome = step(game.kitchen, actions, source);
      game.kitchen = outcome.kitchen;
      game.lastEvents = outcome.events;
      game.events.push(...outcome.events);
    },
    play(words) {
      for (const word of words.trim().split(/\s+/)) game.tick(word.split('+'));
    },
    wait(ticks) {
      for (let tick = 0; tick < ticks; tick++) game.tick([]);
    },
    snapshot: () => snapshotOf(game.kitchen),
    chef: (seat = 1) => game.snapshot().chefs[seat - 1],
    tile: (x, y) => game.snapshot().tiles.find((tile) => tile.x === x && tile.y === y),
    eventTypes: () => game.events.map(({ type }) => type).filter((type) => type !== 'orderOpened'),
  };
  return game;
}
