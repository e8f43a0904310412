import { isDeepStrictEqual } from 'node:util';
import { sum } from '../../experiments/analysis/descriptives.ts';
import { arrangementsOf, type Cell, groupsOf } from '../../experiments/design/cells.ts';
import { OUTCOMES } from '../../experiments/design/recruiting.ts';
import type { Study } from '../../experiments/design/study.ts';
import type { Health } from '../../experiments/metrics/health.ts';
import type { Metrics } from '../../experiments/metrics/metrics.ts';
import { poolTimings } from '../../experiments/metrics/timing.ts';
import { isReceiptFlagged } from '../../experiments/review/conduct.ts';
import type { Finding } from './audit.ts';
import type { Ledger } from './ledger.ts';

const ENDINGS = [...OUTCOMES, 'erased', 'vanished', 'stuck'] as const;

/** The counts of one rehearsal. They leave out whatever else its data folder holds. */
export interface Tally {
  readonly arrived: number;
  readonly completed: number;
  readonly completedByGroup: Readonly<Record<string, number>>;
  /** Every group with every arrangement. */
  readonly cells: readonly (Cell & { readonly completed: number })[];
  readonly outcomes: Readonly<Record<Ledger['ending'], number>>;
  /** People who were shown the wait page. */
  readonly waited: number;
  /** Sockets that dropped unasked, as on an overloaded machine. The person then rejoined. */
  readonly lostSockets: number;
  /** Finished and in the store, tutorials apart. */
  readonly games: number;
  /** Those of them with a flagged receipt. */
  readonly flaggedGames: number;
  /** Those in which the researcher's own program or module could play no more. */
  readonly failedGames: number;
  /** Acknowledged, to people who did not have them erased. */
  readonly answers: number;
  /** Directions and stops that were shown back to them. */
  readonly directions: number;
  /** Teams that they formed, and what those and fixed teams said in their games. */
  readonly teams: number;
  readonly teamActs: number;
  /** Over every tick of every game. Null if no game had a clock. */
  readonly tickLatenessP99Ms: number | null;
}

export function tallyOf(study: Study, findings: readonly Finding[]): Tally {
  const count = (matches: (finding: Finding) => boolean): number => findings.filter(matches).length;
  const completedIn = (matches: (cell: Cell) => boolean): number =>
    count(({ ledger, cell }) => ledger.ending === 'completed' && cell !== null && matches(cell));
  const groups = groupsOf(study).map(({ id }) => id);
  const cells = groups.flatMap((group) => arrangementsOf(study).map((arrangement) => ({ group, ...arrangement })));
  const games = findings.flatMap((finding) => finding.games);
  const finished = games.filter(({ kind, ending }) => kind !== 'tutorial' && ending === 'finished');
  const kept = findings.filter(({ ledger }) => ledger.ending !== 'erased');
  const outcomes = ENDINGS.map((ending) => [ending, count(({ ledger }) => ledger.ending === ending)]);
  const lateness = games.map(({ health }) => parsed<Health>(health)?.latenessMs ?? null);
  return {
    arrived: count(({ ledger }) => ledger.hasArrived),
    completed: count(({ ledger }) => ledger.ending === 'completed'),
    completedByGroup: Object.fromEntries(groups.map((id) => [id, completedIn(({ group }) => group === id)])),
    cells: cells.map((cell) => ({ ...cell, completed: completedIn((other) => isDeepStrictEqual(other, cell)) })),
    outcomes: Object.fromEntries(outcomes),
    waited: count(({ ledger }) => ledger.hasWaited),
    lostSockets: sum(findings.map(({ ledger }) => ledger.lostSockets)),
    games: finished.length,
    flaggedGames: finished.filter(({ metrics }) => isReceiptFlagged(parsed<Metrics>(metrics))).length,
    failedGames: finished.filter(({ metrics }) => hasFailure(parsed<Metrics>(metrics))).length,
    answers: sum(kept.map(({ ledger }) => ledger.answers.length)),
    directions: sum(kept.flatMap(({ ledger }) => ledger.games.map(({ directions }) => directions.length))),
    teams: sum(kept.map(({ ledger }) => ledger.teams.length)),
    teamActs: sum(kept.flatMap(({ ledger }) => ledger.games.map(({ acts = [] }) => acts.length))),
    tickLatenessP99Ms: poolTimings(lateness)?.p99 ?? null,
  };
}

function hasFailure(metrics: Metrics | null): boolean {
  return metrics?.seats.some(({ outside }) => outside?.failure) ?? false;
}

function parsed<Value>(json: string | null): Value | null {
  return json === null ? null : JSON.parse(json);
}
