import { describeFailure, type Failure } from '../../agent/outside/outside-receipt.ts';
import type { Seat } from '../../env/actions.ts';
import type { Metrics } from '../metrics/metrics.ts';

/** A match is given up once this many seeds in a row have failed. */
export const FAILURES_IN_A_ROW = 3;
const MAX_TOLD = 3;
const MAX_SEEDS_TOLD = 10;

/** A game that an outside player could not finish. It has no score. */
export interface FailedGame extends Failure {
  readonly seed: number;
  readonly seat: Seat;
  readonly player: string;
}

export function failureIn(seed: number, { seats }: Metrics): FailedGame | null {
  const failures = seats.flatMap(({ player, outside }, index) =>
    outside?.failure ? { seed, seat: index + 1, player, ...outside.failure } : [],
  );
  return failures[0] ?? null;
}

/** The seed at which a match is given up, if there is one. It goes by seeds, so the order of play cannot change it. */
export function lastSeedAfter(failures: readonly FailedGame[]): number {
  const seeds = failures.map(({ seed }) => seed).sort((one, other) => one - other);
  const span = FAILURES_IN_A_ROW - 1;
  return seeds.find((seed, index) => seeds[index - span] === seed - span) ?? Number.POSITIVE_INFINITY;
}

/** How many failed, and then the first few different causes, each with its seeds and one standard error. */
export function describeFailures(failures: readonly FailedGame[], unplayed: number): string {
  const byCause = new Map<string, { readonly first: FailedGame; readonly seeds: Set<number> }>();
  for (const failure of failures) {
    const group = byCause.get(failure.cause) ?? { first: failure, seeds: new Set() };
    byCause.set(failure.cause, group);
    group.seeds.add(failure.seed);
  }
  const told = [...byCause.values()].slice(0, MAX_TOLD).flatMap(({ first, seeds }) => {
    const others = [...seeds].slice(1);
    const listed = `${others.slice(0, MAX_SEEDS_TOLD).join(', ')}${others.length > MAX_SEEDS_TOLD ? ', ...' : ''}`;
    const likewise = others.length > 0 ? [`Likewise with seed${others.length > 1 ? 's' : ''} ${listed}.`] : [];
    return [
      `With seed ${first.seed}, in seat ${first.seat}, at tick ${first.t}: ${describeFailure(first)}`,
      ...likewise,
    ];
  });
  const failed = failures.length === 1 ? '1 game failed and has' : `${failures.length} games failed and have`;
  const rest = unplayed > 0 ? ` After ${FAILURES_IN_A_ROW} failures in a row, ${unplayed} more were left out.` : '';
  const untold = byCause.size > MAX_TOLD ? [`Other causes, not shown: ${byCause.size - MAX_TOLD}.`] : [];
  return [`${failed} no score.${rest}`, ...told, ...untold].join('\n');
}
