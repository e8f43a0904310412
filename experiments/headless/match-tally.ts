import { isOutside } from '../../agent/player-spec.ts';
import { type FailedGame, lastSeedAfter } from './failed-games.ts';
import { type GameResult, type MatchSummary, outsideSeats, summarise } from './game-result.ts';
import type { MatchSettings, Played } from './play-game.ts';

/** Hands out one match's seeds in order, and takes their games back in any order. */
export class MatchTally {
  readonly settings: MatchSettings;
  readonly #games: number;
  readonly #results: GameResult[] = [];
  readonly #failures: FailedGame[] = [];
  #nextSeed: number;
  #lastSeed: number;
  #startedAt: number | undefined;
  #seconds = 0;

  constructor(settings: MatchSettings, { seed, games }: { readonly seed: number; readonly games: number }) {
    this.settings = settings;
    this.#games = games;
    this.#nextSeed = seed;
    this.#lastSeed = seed + games - 1;
  }

  get hasSeedsLeft(): boolean {
    return this.#nextSeed <= this.#lastSeed;
  }

  takeSeeds(most: number): number[] {
    this.#startedAt ??= performance.now();
    return Array.from({ length: Math.min(most, this.#lastSeed + 1 - this.#nextSeed) }, () => this.#nextSeed++);
  }

  add(game: Played): void {
    this.#seconds = (performance.now() - (this.#startedAt ?? 0)) / 1000;
    if ('score' in game) this.#results.push(game);
    else {
      this.#failures.push(game);
      this.#lastSeed = Math.min(this.#lastSeed, lastSeedAfter(this.#failures));
    }
  }

  /** Games that were under way when the match was given up are left out, since which they are depends on `jobs`. */
  summary(): MatchSummary {
    const counted = <Game extends Played>(games: readonly Game[]): Game[] =>
      games.filter(({ seed }) => seed <= this.#lastSeed).sort((one, other) => one.seed - other.seed);
    const [results, failures] = [counted(this.#results), counted(this.#failures)];
    const summary = summarise(results, this.#seconds);
    const { players } = this.settings;
    if (!players.some(isOutside)) return summary;
    return {
      ...summary,
      seeds: results.map(({ seed }) => seed),
      outside: outsideSeats(players, results),
      failures,
      unplayed: this.#games - results.length - failures.length,
    };
  }
}
