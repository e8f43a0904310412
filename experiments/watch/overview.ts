import { ALL_MODULES, type Module } from '../../agent/mind/mind.ts';
import type { Health } from '../metrics/health.ts';
import { poolTimings, type Timing } from '../metrics/timing.ts';
import { occupancy } from '../store/slots.ts';
import type { Db } from '../store/store.ts';
import { studyAt } from '../store/studies.ts';
import type { GameKind } from '../store/tables.ts';
import { type Comparison, compareCells } from './confounds.ts';
import { conditionAt, type Grid, gridOf, medianDurationMs } from './grid.ts';
import { journeyOf, routesOf, stepLabels } from './journeys.ts';
import { type ModelUse, modelReceiptsOf, modelUseOf, type Spend, spendOf } from './model-use.ts';
import { type ParticipantFlow, participantFlow } from './participant-flow.ts';
import { gamesInPool, type PlayedGame } from './played-games.ts';
import { type Member, rosterOf, type Scope } from './roster.ts';

export interface CellModelUse {
  readonly group: string;
  /** Null for games outside the repeat over conditions. */
  readonly condition: string | null;
  /** In the attempts that count, of people who are not excluded. */
  readonly use: ModelUse;
  /** In every attempt. */
  readonly spend: Spend;
}

export interface ModelOverview extends Comparison {
  readonly cells: readonly CellModelUse[];
  /** Previews included. */
  readonly spend: Spend;
  /** The kinds of call that were made. */
  readonly modules: readonly Module[];
  /** As the provider named them. */
  readonly models: readonly string[];
}

export interface RunningGame {
  readonly id: string;
  readonly participantId: string;
  readonly group: string | null;
  readonly condition: string | null;
  readonly kind: GameKind;
  readonly step: string;
  readonly startedAt: number;
  readonly isPreview: boolean;
}

export interface Overview {
  readonly now: number;
  readonly grid: Grid;
  readonly flow: ParticipantFlow;
  readonly playing: number;
  readonly waiting: number;
  readonly simulated: number;
  readonly erased: number;
  readonly medianMs: number | null;
  /** Null while no game has called a model. */
  readonly model: ModelOverview | null;
  readonly timing: Readonly<Record<'latenessMs' | 'roundTripMs', Timing | null>> & { readonly games: number };
  readonly running: readonly RunningGame[];
}

/** `version` is the one being served. Previews show among the running games and in the spend, and nowhere else. */
export async function overviewOf(db: Db, scope: Scope & { readonly version: number }): Promise<Overview> {
  const { study, pool, now } = scope;
  const served = await studyAt(db, study, scope.version);
  const everyone = new Map((await rosterOf(db, scope, pool)).map((member) => [member.person.id, member]));
  const members = [...everyone.values()].filter(
    ({ person, status }) => person.origin !== 'preview' && status !== 'invited',
  );
  const games = await gamesInPool(db, scope);
  const grid = gridOf(served, (await occupancy(db, served, pool, now)).groups, members, games);
  const erasures = await db
    .selectFrom('erasureCounts')
    .select('count')
    .where('study', '=', study)
    .where('pool', '=', pool)
    .executeTakeFirst();
  const healths = games.flatMap(
    (game) => (everyone.get(game.participantId)?.person.origin !== 'preview' && game.health) || [],
  );
  return {
    now,
    grid,
    flow: participantFlow(members.map(journeyOf), routesOf(served)),
    playing: members.filter(({ status }) => status === 'playing').length,
    waiting: members.filter(({ status }) => status === 'waiting').length,
    simulated: members.filter(({ person }) => person.origin === 'simulated').length,
    erased: erasures?.count ?? 0,
    medianMs: medianDurationMs(members),
    model: modelOverview(grid, everyone, games),
    timing: pooled(healths),
    running: runningGames(everyone, games),
  };
}

function modelOverview(
  grid: Grid,
  people: ReadonlyMap<string, Member>,
  games: readonly PlayedGame[],
): ModelOverview | null {
  const all = games.flatMap((game) => {
    const member = people.get(game.participantId);
    if (!member) return [];
    const group = member.person.origin === 'preview' ? null : member.person.groupId;
    const place = {
      group,
      condition: conditionAt(member, game),
      isUsable: game.counts && member.status !== 'excluded',
    };
    return modelReceiptsOf(game.metrics).map((receipt) => ({ ...place, receipt }));
  });
  if (all.length === 0) return null;
  const receipts = (some: typeof all): (typeof all)[number]['receipt'][] => some.map(({ receipt }) => receipt);
  const cells = grid.rows.flatMap(({ id: group }) =>
    [...grid.conditions, null].flatMap((condition) => {
      const here = all.filter((game) => game.group === group && game.condition === condition);
      const use = modelUseOf(receipts(here.filter(({ isUsable }) => isUsable)));
      return condition === null && here.length === 0 ? [] : { group, condition, use, spend: spendOf(receipts(here)) };
    }),
  );
  const models = [...new Set(all.flatMap(({ receipt }) => receipt.models))].toSorted();
  const comparison = compareCells(cells.filter(({ condition }) => condition !== null));
  const modules = ALL_MODULES.filter((module) => cells.some(({ use }) => use.modules[module]));
  return { cells, modules, spend: spendOf(receipts(all)), models, ...comparison };
}

function pooled(healths: readonly Health[]): Overview['timing'] {
  return {
    games: healths.length,
    latenessMs: poolTimings(healths.map(({ latenessMs }) => latenessMs)),
    roundTripMs: poolTimings(healths.map(({ roundTripMs }) => roundTripMs)),
  };
}

function runningGames(people: ReadonlyMap<string, Member>, games: readonly PlayedGame[]): RunningGame[] {
  const running = games.filter(({ ending }) => ending === null).toSorted((a, b) => a.startedAt - b.startedAt);
  const labelsByPlan = new Map<Member['plan'], string[]>();
  return running.flatMap(({ id, participantId, condition, kind, position, stepId, startedAt }) => {
    const member = people.get(participantId);
    // Otherwise it is suspended.
    if (!member?.isPresent) return [];
    const { groupId: group, origin } = member.person;
    const labels = labelsByPlan.get(member.plan) ?? stepLabels(member.plan);
    labelsByPlan.set(member.plan, labels);
    const step = labels[position] ?? stepId;
    return { id, participantId, group, condition, kind, step, startedAt, isPreview: origin === 'preview' };
  });
}
