// Benchmarks import the build, which is what users run: the test loader's transforms slow closures down.
import { figure } from '../../dist/cli/table.js';
import { pairedDifference } from '../../dist/experiments/analysis/descriptives.js';
import { loadLayout } from '../../dist/experiments/layouts.js';
import { startTrial } from '../../dist/experiments/trial/start-trial.js';
import { seeds } from '../support/games.ts';

/** No seed from here on was used in tuning. Every reported figure starts here. */
export const FRESH_SEED = 900_001;

/** The metrics of a run of games. `players` and `settings` may be functions of the seed. */
export function series(players, games, settings = {}) {
  return seeds(games, FRESH_SEED).map((seed) => {
    const resolve = (value) => (typeof value === 'function' ? value(seed) : value);
    const { layout = 'counter-circuit', ...rest } = resolve(settings);
    const trial = startTrial({ layout: loadLayout(layout), seed, players: resolve(players), ...rest });
    while (!trial.ending) trial.advance();
    return trial.metrics();
  });
}

export const scoresOf = (games) => games.map(({ score }) => score);

/** The mean of `first` less `second`, seed by seed, with its 95% interval. */
export function gain(first, second, decimals = 1) {
  const { mean, lower, upper } = pairedDifference(first, second);
  return `${figure(mean, decimals)} [${figure(lower, decimals)}, ${figure(upper, decimals)}]`;
}
