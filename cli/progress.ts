import { SingleBar } from 'cli-progress';
import type { GameResult } from '../experiments/headless/game-result.ts';
import type { Played } from '../experiments/headless/play-game.ts';

/** What the games with a model have used so far, and what all of them will at that rate. */
export class Forecast {
  readonly #modelGames: number;
  readonly #seen = { games: 0, tokens: 0, costUsd: 0 };

  constructor(modelGames: number) {
    this.#modelGames = modelGames;
  }

  add({ usage: { inputTokens, outputTokens, costUsd } }: GameResult): void {
    if (inputTokens === null) return;
    this.#seen.games++;
    this.#seen.tokens += inputTokens + (outputTokens ?? 0);
    this.#seen.costUsd += costUsd ?? 0;
  }

  toString(): string {
    const { games, tokens, costUsd } = this.#seen;
    if (games === 0) return '';
    const scale = this.#modelGames / games;
    if (costUsd > 0) return `$${costUsd.toFixed(2)} so far, about $${(costUsd * scale).toFixed(2)} in all`;
    const compact = new Intl.NumberFormat('en', { notation: 'compact' }).format;
    return `${compact(tokens)} tokens so far, about ${compact(tokens * scale)} in all`;
  }
}

/** Runs `work` under a progress bar, which shows only if standard error is a terminal. */
export async function withProgress<T>(
  games: number,
  modelGames: number,
  work: (onGame: (result: Played) => void) => Promise<T>,
): Promise<T> {
  const format = '{bar} {value}/{total} games, {eta_formatted} left  {forecast}';
  const bar = new SingleBar({ format, barsize: 20, clearOnComplete: true, linewrap: true, etaBuffer: 200 });
  const forecast = new Forecast(modelGames);
  bar.start(games, 0, { forecast: '' });
  try {
    return await work((result) => {
      if ('usage' in result) forecast.add(result);
      bar.increment({ forecast: String(forecast) });
    });
  } finally {
    bar.stop();
  }
}
