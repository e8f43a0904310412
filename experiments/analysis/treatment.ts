import { mindsUsedBy } from '../design/plan.ts';
import { publishedName } from '../design/published-name.ts';
import { isReceiptFlagged } from '../review/conduct.ts';
import { hasTeams } from '../teams/team-places.ts';
import { type Confound, compareCells, type Reading } from '../watch/confounds.ts';
import { modelReceiptsOf, modelUseOf } from '../watch/model-use.ts';
import { sum } from './descriptives.ts';
import type { DesignCells } from './design-cells.ts';
import type { OutsideUse, Share, TreatmentFindings } from './findings-types.ts';
import { groupBy } from './grouping.ts';
import { sampleOf } from './sample.ts';
import type { GameData, StudyData } from './study-data-types.ts';
import { countOf, shareOf } from './summaries.ts';
import { capitalised, counted, inWords } from './wording.ts';

export function treatmentOf(data: StudyData, cells: DesignCells): TreatmentFindings {
  const teamGames = (games: readonly GameData[]): GameData[] => games.filter(({ kind }) => kind === 'team');
  const games = teamGames(sampleOf(data, 'completed').games);
  const byCell = cells.byCell(games);
  const uses = byCell.map(({ items, ...cell }) => ({
    ...cell,
    use: modelUseOf(items.flatMap(({ metrics }) => modelReceiptsOf(metrics))),
  }));
  const outside = byCell.flatMap(({ items, ...cell }) => outsideUsesIn(items).map((use) => ({ ...cell, ...use })));
  return {
    ...(outside.length > 0 && { outside }),
    statement: statementOn(data, games),
    delivered: deliveredIn(games),
    deliveredInAnalysed: deliveredIn(teamGames(sampleOf(data, 'analysed').games)),
    cells: byCell.map(({ items, ...cell }) => ({ ...cell, delivered: deliveredIn(items) })),
    modelUse: uses.some(({ use }) => use.games > 0)
      ? { cells: uses.map(({ use, ...cell }) => ({ ...cell, ...use })) }
      : { problem: 'No game called a model, so there is no latency to report.' },
    warnings: compareCells(uses).confounds.map(warningOf),
  };
}

export function hasMind({ metrics }: GameData): boolean {
  return metrics?.seats.some(({ receipt }) => receipt) ?? false;
}

export function calledModel({ metrics }: GameData): boolean {
  return modelReceiptsOf(metrics).length > 0;
}

export function hasOutsidePlayer({ metrics }: GameData): boolean {
  return metrics?.seats.some(({ outside }) => outside) ?? false;
}

export function hasOwnMind({ metrics }: GameData): boolean {
  return metrics?.seats.some(({ receipt }) => receipt?.base) ?? false;
}

function outsideUsesIn(games: readonly GameData[]): OutsideUse[] {
  const seats = games.flatMap(({ metrics }) => metrics?.seats ?? []);
  const receipts = seats.flatMap(({ player, outside }) => (outside ? { player, ...outside } : []));
  return [...groupBy(receipts, ({ player }) => player)].map(([player, some]) => ({
    player: publishedName(player),
    games: some.length,
    failed: countOf(some, ({ failure }) => failure !== null),
    onTime: sum(some.map(({ onTime }) => onTime)),
    late: sum(some.map(({ late }) => late)),
    invalid: sum(some.map(({ invalid }) => invalid)),
  }));
}

function deliveredIn(games: readonly GameData[]): Share {
  const withReceipt = games.filter((game) => hasMind(game) || hasOutsidePlayer(game));
  return shareOf(withReceipt, ({ metrics }) => !isReceiptFlagged(metrics));
}

function statementOn({ design }: StudyData, games: readonly GameData[]): string {
  if (games.length === 0) return 'Nobody who completed the study has finished a team game.';
  const [withMind, withModel] = [countOf(games, hasMind), countOf(games, calledModel)];
  const withBuiltin = countOf(games, (game) => hasMind(game) && !calledModel(game) && !hasOwnMind(game));
  const [withOutside, withOwnMind] = [countOf(games, hasOutsidePlayer), countOf(games, hasOwnMind)];
  const withNone = games.length - withMind - withOutside;
  const some = (count: number): string =>
    `${count === games.length && count > 1 ? 'all' : `${count} of`} ${counted(games.length, 'team game')}`;
  const [teammate, mind] = hasTeams([design])
    ? ['the agents', 'the agents’ minds']
    : ['the teammate', 'the teammate’s mind'];
  const instead =
    mindsUsedBy(design.study).includes('llm') && withModel === 0 ? ', although the study asks for one' : '';
  return [
    withModel > 0 && `A language model ran ${mind} in ${some(withModel)}.`,
    withOwnMind > 0 && `The researcher’s own mind module did all or part of the thinking in ${some(withOwnMind)}.`,
    withOutside > 0 && `The teammate was the researcher’s own program or module in ${some(withOutside)}.`,
    withBuiltin > 0 &&
      `The built-in mind ran ${teammate} in ${some(withBuiltin)}. It follows fixed rules and calls no language model${instead}, so those games say nothing about a model as a teammate.`,
    withNone > 0 && `In ${some(withNone)} the teammate had no mind, and so no receipt.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function warningOf({ kind, module, worst, best }: Confound): string {
  const at = ({ group, condition, value }: Reading): string =>
    `${kind === 'latency' ? `${Math.round(value)} ms` : `${Math.round(100 * value)}%`} in ${group} / ${condition}`;
  const calls = `${capitalised(inWords(module ?? ''))} calls`;
  const subject = {
    latency: `${calls} took`,
    failures: `${calls} failed at`,
    flagged: 'The share of games with too few valid replies was',
  };
  return `${subject[kind]} ${at(worst)}, against ${at(best)}. That may confound a comparison of these cells.`;
}
