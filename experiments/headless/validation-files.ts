import { join } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { scoreFigure } from '../analysis/score-figure.ts';
import { save } from './play-game.ts';
import type { Validation } from './validation.ts';

/** What every row of the table says about the run, so that tables can be joined without losing it. */
export interface RunFacts {
  readonly partner: string;
  readonly mind: string;
  readonly latency: number | string;
  readonly seed: number;
}

/** Writes `scores.csv`, a row per game, and `scores.svg`. */
export function writeValidation(folder: string, { arms }: Validation, facts: RunFacts, title: string): string[] {
  const { partner, mind, latency, seed } = facts;
  const rows = arms.flatMap(({ name, scores }) =>
    scores.map((score, game) => [
      name,
      seed + game,
      score,
      partner,
      name === 'rules' ? '' : mind,
      name === 'rules' ? '' : latency,
    ]),
  );
  const files = {
    'scores.csv': stringify([['arm', 'seed', 'score', 'partner', 'mind', 'latency'], ...rows]),
    'scores.svg': scoreFigure(arms, title),
  };
  return Object.entries(files).map(([name, text]) => {
    save(folder, join(folder, name), text);
    return join(folder, name);
  });
}
