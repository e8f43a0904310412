import type { Seat } from '../../env/actions.ts';
import type { KitchenEvent } from '../../env/events.ts';
import type { Food, ItemId } from '../../env/items.ts';

export const KEY_EVENTS = [
  'cookBeef',
  'useBeef',
  'prepareLettuce',
  'useLettuce',
  'useBread',
  'usePlate',
  'serve',
] as const;
export type KeyEvent = (typeof KEY_EVENTS)[number];
export type KeyEventCounts = Record<KeyEvent, number>;

const USES = { beef: 'useBeef', lettuce: 'useLettuce', bread: 'useBread' } as const satisfies Record<
  Food['kind'],
  KeyEvent
>;

export type Credit = readonly [Seat, KeyEvent];

const NO_CREDITS: readonly Credit[] = [];

/** Follows each item by its id, and credits the work on it only when it reaches the window in an ordered burger. */
export class KeyEventTally {
  /** By seat. */
  readonly counts: KeyEventCounts[];
  readonly #pending = new Map<ItemId, Credit[]>();

  constructor(seats: number) {
    const zeros = (): KeyEventCounts => Object.fromEntries(KEY_EVENTS.map((key) => [key, 0])) as KeyEventCounts;
    this.counts = Array.from({ length: seats }, zeros);
  }

  /** Returns who did what for the burger, if the event is that one was served. */
  add(event: KitchenEvent): readonly Credit[] {
    if (event.type === 'took' && event.item.kind === 'plate') this.#promise(event.item.id, event.seat, 'usePlate');
    if (event.type === 'cookingStarted') this.#promise(event.food.id, event.seat, 'cookBeef');
    if (event.type === 'plated') this.#promise(event.food.id, event.seat, USES[event.food.kind]);
    if (event.type === 'chopped' && event.food.stage === 'chopped') {
      this.#promise(event.food.id, event.seat, 'prepareLettuce');
    }
    if (event.type === 'discarded') for (const { id } of event.foods) this.#pending.delete(id);
    if (event.type !== 'served' && event.type !== 'wrongServe') return NO_CREDITS;
    this.#promise(event.plate.id, event.seat, 'serve');
    const items = [event.plate, ...event.plate.contents];
    const credits = event.type === 'served' ? items.flatMap(({ id }) => this.#pending.get(id) ?? []) : NO_CREDITS;
    for (const { id } of items) this.#pending.delete(id);
    for (const [seat, keyEvent] of credits) {
      const counts = this.counts[seat - 1];
      if (counts) counts[keyEvent]++;
    }
    return credits;
  }

  #promise(id: ItemId, seat: Seat, keyEvent: KeyEvent): void {
    this.#pending.set(id, [...(this.#pending.get(id) ?? []), [seat, keyEvent]]);
  }
}
