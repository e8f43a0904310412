import { nameOfPlayer } from '../../agent/player-spec.ts';
import type { Action, Seat } from '../../env/actions.ts';
import type { KitchenEvent } from '../../env/events.ts';
import { pick, randomStream } from '../../env/random.ts';
import { type Snapshot, snapshotOf } from '../../env/snapshot.ts';
import { type Entrant, startTrial } from '../trial/start-trial.ts';
import type { Trial } from '../trial/trial.ts';
import { type PublicEvent, publicEvent } from './public-events.ts';
import type { Setup } from './setup.ts';

/** What the client is told of one kitchen after each reset and step. */
export interface KitchenInfo {
  readonly snapshot: Snapshot;
  readonly seed: number;
  readonly seat: Seat | undefined;
  readonly partner: string | undefined;
  readonly events: readonly PublicEvent[] | undefined;
}

/** A game in which the client presses the keys of one seat, or of all. Its seed picks the partner and the seat. */
export class SteppedGame {
  readonly trial: Trial;
  readonly partner: string | undefined;
  readonly #seat: Seat | undefined;
  readonly #showsEvents: boolean;
  #actions: readonly Action[] = [];
  #events: readonly KitchenEvent[] = [];

  constructor({ layout, rules, chefs, partners, seat: seats, events }: Setup, seed: number) {
    const random = randomStream(seed, 'pairing');
    const partner = partners.length > 0 ? pick(partners, random()) : undefined;
    this.partner = partner && nameOfPlayer(partner);
    this.#seat = partner && pick(seats, random());
    this.#showsEvents = events;
    const players = Array.from({ length: chefs }, (_, index) => {
      if (!partner) return this.#client(index);
      return index + 1 === this.#seat ? this.#client(0) : partner;
    });
    this.trial = startTrial({ layout, rules, seed, players });
  }

  /** Takes an action for each of the client's seats. */
  advance(actions: readonly Action[]): void {
    this.#actions = actions;
    this.#events = this.trial.advance().events;
  }

  info(): KitchenInfo {
    const { kitchen, header } = this.trial;
    return {
      snapshot: snapshotOf(kitchen),
      seed: header.seed,
      seat: this.#seat,
      partner: this.partner,
      events: this.#showsEvents ? this.#events.map((event) => publicEvent(kitchen.layout, event)) : undefined,
    };
  }

  #client(index: number): Entrant {
    return { name: 'client', player: { act: () => ({ action: this.#actions[index] ?? 'stay' }) } };
  }
}
