import type { Estimate } from '../experiments/analysis/descriptives.ts';
import type { Cell, CrossPlay } from '../experiments/headless/cross-play.ts';
import { labelsOf } from '../experiments/headless/player-labels.ts';
import { figure, printable, table } from './table.ts';

const CORNER = 'Seat 1 \\ seat 2';

/** The table of pairs, each player's standing, and the legend. A table wider than `columns` comes in blocks. */
export function crossLines({ players, games, cells, standings }: CrossPlay, columns: number): string[] {
  const labels = labelsOf(players.map(printable));
  const texts = alignedInColumns(cells.map((row) => row.map(cellText)));
  const grid = [[CORNER, ...labels], ...texts.map((row, index) => [labels[index] ?? '', ...row])];
  const allPairs = 2 * (players.length - 1);
  const means = alignedInColumns(
    standings.map(({ selfPlay, withOthers }) => [
      estimateText(selfPlay),
      estimateText(withOthers) + (withOthers && withOthers.pairs < allPairs ? '*' : ''),
    ]),
  );
  const legend = players.flatMap((name, index) =>
    name === labels[index] ? [] : `${labels[index]} = ${printable(name)}`,
  );
  const hasFailures = cells.flat().some(({ failures }) => failures?.length);
  return [
    games > 1 ? 'Mean score ± the margin of its 95% interval' : 'Score (one game gives no interval)',
    ...inBlocks(grid, columns).flatMap((block) => ['', block]),
    '',
    table([['Player', 'self-play', 'with others'], ...means.map((row, index) => [labels[index] ?? '', ...row])]),
    ...(legend.length > 0 || hasFailures ? [''] : []),
    ...legend,
    ...(hasFailures ? ['* Games failed. A pair leaves those games out, and a player leaves those pairs out.'] : []),
  ];
}

function cellText(cell: Cell): string {
  if (cell.scores.length === 0) return 'failed';
  return estimateText(cell) + (cell.failures?.length ? '*' : '');
}

export function estimateText(estimate: Estimate | null): string {
  if (!estimate) return '-';
  const { mean, upper } = estimate;
  return upper === null ? figure(mean) : `${figure(mean)} ± ${figure(upper - mean)}`;
}

/** Pads the margins, so that the means of a column stand under each other. */
function alignedInColumns(rows: readonly (readonly string[])[]): string[][] {
  const marginOf = (text = ''): string => text.split('± ')[1] ?? '';
  return rows.map((row) =>
    row.map((text, column) => {
      const width = Math.max(...rows.map((other) => marginOf(other[column]).length));
      return text.replace(/(?<=± ).*/, (margin) => margin.padStart(width));
    }),
  );
}

function inBlocks(grid: readonly (readonly string[])[], columns: number): string[] {
  const count = grid[0]?.length ?? 0;
  const block = (from: number, to: number): string => table(grid.map((row) => [row[0] ?? '', ...row.slice(from, to)]));
  const fits = (text: string): boolean => text.split('\n').every((line) => line.length <= columns);
  const blocks: string[] = [];
  for (let from = 1, to = 2; from < count; from = to++) {
    while (to < count && fits(block(from, to + 1))) to++;
    blocks.push(block(from, to));
  }
  return blocks;
}
