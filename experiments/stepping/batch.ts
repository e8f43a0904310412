import { ACTIONS } from '../../env/actions.ts';
import { InputError } from '../../env/input-error.ts';
import { MAX_SEED, type Random, randomStream } from '../../env/random.ts';
import type { Setup } from './setup.ts';
import { type KitchenInfo, SteppedGame } from './stepped-game.ts';

/** A reply comes in parts, so that the client can read one while the next is being played. Each has a fixed cost. */
const kitchensPerPart = (kitchens: number): number => Math.min(32, Math.max(8, Math.ceil(kitchens / 4)));

export type SendPart = (kitchens: readonly KitchenInfo[]) => void;

/** A partner has crashed, hung or talked rubbish. Training on against a chef that stands still would hide it. */
export class PartnerFailure extends Error {}

/** Kitchens that are reset and stepped together. Their games are equally long, so they also end together. */
export class Batch {
  readonly #setup: Setup;
  #games: SteppedGame[] = [];
  /** By kitchen: where the seeds of its later games come from. */
  #laterSeeds: readonly Random[] = [];

  constructor(setup: Setup) {
    this.#setup = setup;
  }

  /** Takes a seed for each kitchen, or null to go on from the last ones. */
  reset(given: readonly number[] | null, send: SendPart): void {
    const seeds = given ?? this.#laterSeeds.map((random) => Math.floor(random() * (MAX_SEED + 1)));
    const { kitchens } = this.#setup;
    if (seeds.length !== kitchens) throw new InputError(`reset: give ${kitchens} seeds, one for each kitchen.`);
    if (given) this.#laterSeeds = given.map((seed) => randomStream(seed, 'later games'));
    this.stop();
    this.#games = seeds.map((seed) => new SteppedGame(this.#setup, seed));
    this.#inParts(send, () => {});
  }

  /** Takes the number of an action for each of the client's seats, kitchen by kitchen. */
  async step(numbers: readonly number[], send: SendPart): Promise<void> {
    const { kitchens, chefs, partners, autoReset } = this.#setup;
    const seats = partners.length > 0 ? 1 : chefs;
    if (numbers.length !== kitchens * seats) throw new InputError(`step: give ${kitchens * seats} actions.`);
    const [first] = this.#games;
    if (first?.trial.ending && autoReset) return this.reset(null, send);
    if (!first || first.trial.ending) throw new InputError('no game is being played. Call reset() first.');
    const waits = this.#games.map(({ trial }) => trial.ready()).filter(Boolean);
    if (waits.length > 0) await Promise.all(waits);
    const actions = numbers.map((number) => ACTIONS[number] ?? 'stay');
    this.#inParts(send, (game, index) => game.advance(actions.slice(index * seats, (index + 1) * seats)));
  }

  stop(): void {
    for (const { trial } of this.#games) trial.end('abandoned');
    this.#games = [];
  }

  #inParts(send: SendPart, play: (game: SteppedGame, index: number) => void): void {
    const size = kitchensPerPart(this.#games.length);
    for (let start = 0; start < this.#games.length; start += size) {
      const part = this.#games.slice(start, start + size).map((game, offset) => {
        play(game, start + offset);
        const { failure, header } = game.trial;
        if (!failure) return game.info();
        this.stop();
        throw new PartnerFailure(`the partner ${game.partner} failed with seed ${header.seed}: ${failure.message}`);
      });
      send(part);
    }
  }
}
