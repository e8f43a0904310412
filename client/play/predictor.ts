import { type Action, DIRECTIONS, type Direction, isDirection, type Seat } from '../../env/actions.ts';
import { chefIn, facedCell, type Kitchen } from '../../env/kitchen.ts';
import { type Cell, cellOf, type Layout, neighbour } from '../../env/layout.ts';
import { repeatingOrders } from '../../env/orders.ts';
import type { Rules } from '../../env/rules.ts';
import { restoreKitchen, snapshotOf } from '../../env/snapshot.ts';
import { type Outcome, type Permit, step } from '../../env/step.ts';
import type { Formation } from '../../env/team/formation.ts';
import { missingRole } from '../../env/team/role-rules.ts';
import type { Input, RoomState } from '../../server/protocol.ts';

/** Orders are never predicted, so any will do. */
const ANY_ORDERS = repeatingOrders(['BeefBurger']);

interface Pending extends Input {
  /** The latest tick on which the server is expected to play it. */
  readonly dueTick: number;
  /** Once its outcome has been shown, only the server can take it back. */
  isShown: boolean;
}

/** The server's state, with the person's own unconfirmed presses played on top. Clocks and others are left as sent. */
export interface Prediction {
  readonly state: RoomState;
  /** A step that another chef could block before the server plays it. It is begun, and finished when confirmed. */
  readonly leaning: Direction | null;
}

/** Plays the inputs that the server has not yet acknowledged, with the same `step` that the server will use. */
export class Predictor {
  readonly #layout: Layout;
  readonly #rules: Rules;
  readonly #seat: Seat;
  readonly #permit: Permit | undefined;
  #confirmed: RoomState;
  #pending: Pending[] = [];
  #lastSeq: number;
  #kitchen!: Kitchen;
  #prediction!: Prediction;

  constructor(layout: Layout, rules: Rules, seat: Seat, state: RoomState, team?: Formation) {
    this.#layout = layout;
    this.#rules = rules;
    this.#seat = seat;
    this.#permit = team && ((_, tile, effect) => !missingRole(team.members[seat - 1]?.roles ?? [], tile, effect));
    this.#confirmed = state;
    this.#lastSeq = state.ack;
    this.#predict();
  }

  get prediction(): Prediction {
    return this.#prediction;
  }

  get unconfirmed(): number {
    return this.#pending.length;
  }

  /** `unseenTicks`: how many ticks past the confirmed one the server may have played when this input reaches it. */
  add(action: Input['action'], unseenTicks: number): Input {
    const dueTick = Math.max(this.#confirmed.t + unseenTicks, this.#pending.at(-1)?.dueTick ?? 0) + 1;
    const seq = ++this.#lastSeq;
    this.#pending.push({ seq, action, dueTick, isShown: false });
    this.#predict();
    return { seq, action };
  }

  confirm(state: RoomState): void {
    this.#confirmed = state;
    this.#pending = this.#pending.filter(({ seq }) => seq > state.ack);
    this.#predict();
  }

  /** A held key walks, chops and sprays. It never pushes at a counter, or picks up what it has just put down. */
  isWorthRepeating(action: Input['action']): boolean {
    if (action === 'interact') {
      return this.#play(this.#kitchen, action).events.some(({ type }) => type === 'chopped' || type === 'doused');
    }
    const chef = chefIn(this.#kitchen, this.#seat);
    return chef.facing !== action || this.#layout.tiles[facedCell(this.#layout, chef)] === 'floor';
  }

  #predict(): void {
    const confirmed = this.#confirmed;
    const touched = new Set<Cell>();
    let kitchen = restoreKitchen(this.#layout, this.#rules, confirmed);
    let leaning: Direction | null = null;
    for (const [index, input] of this.#pending.entries()) {
      const unseenMoves = Math.max(index, input.dueTick - confirmed.t - 1);
      if (!input.isShown && isDirection(input.action) && this.#isContested(kitchen, input.action, unseenMoves)) {
        leaning = input.action;
        break;
      }
      input.isShown = true;
      const outcome = this.#play(kitchen, input.action);
      kitchen = outcome.kitchen;
      for (const event of outcome.events) if ('seat' in event) touched.add(event.cell);
    }
    this.#kitchen = kitchen;
    this.#prediction = { state: this.#overlay(kitchen, touched), leaning };
  }

  #overlay(kitchen: Kitchen, touched: ReadonlySet<Cell>): RoomState {
    const confirmed = this.#confirmed;
    const predicted = snapshotOf(kitchen);
    const actions = this.#pending.map(({ action }) => action);
    const chefs = confirmed.chefs.map((chef, index) => {
      const own = index === this.#seat - 1 && predicted.chefs[index];
      if (!own) return chef;
      // A direction always turns the chef, whatever becomes of the steps before it.
      const facing = actions.findLast(isDirection) ?? own.facing;
      const reaches = chef.reaches + actions.filter((action) => action === 'interact').length;
      return { ...own, facing, held: own.held ?? ('' as const), reaches };
    });
    const changed = predicted.tiles
      .filter((tile) => touched.has(cellOf(this.#layout, tile)))
      .map((tile) => (tile.kind === 'pan' && tile.cook < this.#rules.cookTicks ? { ...tile, cook: 0 } : tile));
    const unchanged = confirmed.tiles.filter((tile) => !touched.has(cellOf(this.#layout, tile)));
    return { ...confirmed, chefs, tiles: [...unchanged, ...changed] };
  }

  #play(kitchen: Kitchen, own: Action): Outcome {
    const actions = kitchen.chefs.map((_, index) => (index === this.#seat - 1 ? own : 'stay'));
    return step(kitchen, actions, ANY_ORDERS, this.#permit);
  }

  /** Whether another chef could step onto the tile ahead, or off it, in the moves that we have not seen. */
  #isContested(kitchen: Kitchen, direction: Direction, unseenMoves: number): boolean {
    const ahead = neighbour(this.#layout, chefIn(kitchen, this.#seat).cell, direction);
    return kitchen.chefs.some(({ cell }, index) => {
      // A lower seat also wins a tile that both step onto in the same tick.
      const moves = unseenMoves + Number(index < this.#seat - 1);
      return index !== this.#seat - 1 && moves > 0 && floorWithin(this.#layout, cell, moves).has(ahead);
    });
  }
}

function floorWithin(layout: Layout, start: Cell, steps: number): ReadonlySet<Cell> {
  const reached = new Set([start]);
  for (let taken = 0; taken < steps; taken++) {
    const next = [...reached].flatMap((cell) => DIRECTIONS.map((direction) => neighbour(layout, cell, direction)));
    for (const cell of next) if (layout.tiles[cell] === 'floor') reached.add(cell);
  }
  return reached;
}
