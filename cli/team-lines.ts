import type { Seat } from '../env/actions.ts';
import type { Formation } from '../env/team/formation.ts';
import { linkedTo, relationOf, STRUCTURE_WORDS, structureOf } from '../env/team/structure.ts';
import type { ComparedTeam, TeamComparison } from '../experiments/headless/team-comparison.ts';
import type { TeamTotals } from '../experiments/headless/team-result.ts';
import type { Metrics } from '../experiments/metrics/metrics.ts';
import { estimateText } from './cross-table.ts';
import { figure, printable, signed, table } from './table.ts';

const RELATION_WORDS = { superior: 'under', peer: 'beside', subordinate: 'over' } as const;

export function teamWords(team: Formation): string {
  return printable(`"${team.name}" (${team.members.length} members, ${STRUCTURE_WORDS[structureOf(team)]})`);
}

/** A line for each member: their seat, name, roles and links. */
export function memberLines(team: Formation): string[] {
  const rows = team.members.map(({ name, roles }, index) => [
    `${index + 1}  ${printable(name)}`,
    roles.join(', '),
    printable(linksOf(team, index + 1)),
  ]);
  return [table([['Member', 'roles', 'links'], ...rows], 3)];
}

function linksOf(team: Formation, seat: Seat): string {
  const groups = Object.entries(RELATION_WORDS).flatMap(([relation, word]) => {
    const others = linkedTo(team, seat).filter((other) => relationOf(team, seat, other) === relation);
    return others.length > 0 ? `${word} ${others.map((other) => team.members[other - 1]?.name).join(', ')}` : [];
  });
  return groups.join('; ') || 'none';
}

export function keyEventLines({ members }: Formation, { seats }: Metrics): string[] {
  const rows = seats.map(({ keyEvents }, index) => [
    printable(members[index]?.name ?? ''),
    ...Object.values(keyEvents),
  ]);
  return [table([['Key events', ...Object.keys(seats[0]?.keyEvents ?? {})], ...rows])];
}

/** Rows for a table of figures. */
export function teamRows(counts: TeamTotals | undefined): (string | number)[][] {
  if (!counts) return [];
  return [
    ['Requests', counts.requests],
    ['  done', counts.requestsDone],
    ['Feedback turns', counts.feedbackTurns],
    ['Ratings', counts.ratings],
    ['  mean, of 7', figure(counts.meanRating)],
    ...(counts.broadcasts > 0 ? [['Broadcasts', counts.broadcasts]] : []),
    ...(counts.modelEdits > 0 ? [['Edits of the shared model', counts.modelEdits]] : []),
    ['Acts refused', counts.refusedActs],
    ['Work outside a role', counts.outsideRole],
  ];
}

export function comparisonLines({ teams, games }: TeamComparison): string[] {
  const scores = teams.map((row) => [
    printable(row.label),
    row.team?.size ?? '-',
    row.team ? STRUCTURE_WORDS[row.team.structure] : '-',
    row.scores.length > 0 ? estimateText(row) : 'failed',
    ...differenceCells(row),
    row.stalls,
  ]);
  const talk = teams.map(({ label, teamCounts, scores: { length } }) => [
    printable(label),
    ...(['requests', 'feedbackTurns', 'ratings'] as const).map((key) => figure(teamCounts && teamCounts[key] / length)),
    figure(teamCounts?.meanRating),
  ]);
  const against = `A difference is from ${printable(teams[0]?.label ?? '')}, paired by seed.`;
  return [
    `${games > 1 ? 'Mean score ± the margin of its 95% interval.' : 'One game gives no interval.'} ${against}`,
    '',
    table([['Team', 'size', 'structure', 'score', 'difference', '95% interval', 'stalls'], ...scores]),
    '',
    table([['Per game', 'requests', 'feedback turns', 'ratings', 'mean rating'], ...talk]),
  ];
}

function differenceCells({ difference }: ComparedTeam): string[] {
  if (!difference) return ['-', '-'];
  const { mean, lower, upper } = difference;
  return [signed(mean), lower === null || upper === null ? '-' : `${signed(lower)} to ${signed(upper)}`];
}
