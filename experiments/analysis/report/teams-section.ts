import { STRUCTURES, type Structure } from '../../../env/team/structure.ts';
import { sum } from '../descriptives.ts';
import type { Findings } from '../findings-types.ts';
import { groupBy } from '../grouping.ts';
import { summaryOf } from '../summaries.ts';
import type { PlayedTeam, StructureChanges } from '../team-findings.ts';
import { counted } from '../wording.ts';
import { cycleFigure } from './cycle-figure.ts';
import { byCycle, type DrawnTeams, meansRow, POINTS_NOTE, tableByCycle } from './cycle-tables.ts';
import { type Content, html } from './markup.ts';
import { fixed, meanAndSd, percent, shareOf, whole } from './numbers.ts';
import { cautions, explanation, figure, type Section, table } from './parts.ts';
import { teamTalk } from './team-talk-part.ts';
import { transitionFigure } from './transition-figure.ts';

const STRUCTURE_NAMES: Readonly<Record<Structure, string>> = {
  flat: 'Flat',
  singleTier: 'Single-tier',
  multiTier: 'Multi-tier',
};
/** The first look is the points'. */
const lookFor = (structure: Structure): number => 1 + STRUCTURES.indexOf(structure);

export function teamsSection({ teams: found, design, source, study }: Findings): Section | null {
  if (!found) return null;
  const heading = { id: 'teams', title: 'Teams' };
  if (found.teams.length === 0)
    return { ...heading, body: explanation('No teams.', 'No analysed person has a usable game with one.') };
  const drawn = { ...found, name: study.name, stamp: source.label };
  const isFormed = found.teams.some((team) => !team.fixed);
  const warnings = [
    isFormed &&
      'People chose their own teams, and have more practice in each cycle. A difference in score therefore cannot be put down to size, structure or cycle alone. These figures describe, and test nothing.',
    design.factors.length > 0 && 'All groups and conditions are pooled here. The outcomes compare them.',
  ];
  return {
    ...heading,
    body: [
      html`<p>The analysed people played scored games with ${counted(found.teams.length, 'team')}. Size counts the person. In a flat team nobody has a superior, in a multi-tier team some superior has a superior, and the rest are single-tier. A cycle is ${isFormed ? 'one forming of a team, with the games that follow' : 'a round'}.</p>`,
      cautions(warnings.filter((sentence) => sentence !== false)),
    ],
    parts: [
      { id: 'team-cycles', title: 'Formations and scores', body: formations(drawn) },
      ...(found.changes.length > 0
        ? [{ id: 'team-changes', title: 'Changes of structure', body: changes(drawn) }]
        : []),
      { id: 'team-talk', title: 'Talk', body: teamTalk(drawn) },
    ],
  };
}

function formations(drawn: DrawnTeams): Content {
  const { cycles, statements, name, stamp } = drawn;
  const points = (value: (team: PlayedTeam) => number) => [
    { look: 0, byCycle: byCycle(drawn, (some) => some.map(value)) },
  ];
  const having = (structure: Structure, some: readonly PlayedTeam[]): number =>
    some.filter((team) => team.structure === structure).length;
  const stacks = STRUCTURES.map((one) => ({
    look: lookFor(one),
    byCycle: byCycle(drawn, (some) => having(one, some)),
  }));
  const svg = cycleFigure(
    cycles,
    [
      { title: 'Size (members)', points: points(({ size }) => size), covers: [3, 6] },
      { title: 'Structure (share of teams)', stacks },
      { title: 'Roles per member', points: points(({ rolesPerMember }) => rolesPerMember), covers: [1, 4] },
      { title: 'Score (points)', points: points(({ score }) => score), covers: [0] },
    ],
    STRUCTURES.map((structure) => [lookFor(structure), STRUCTURE_NAMES[structure]]),
    stamp,
  );
  return [
    figure(
      svg,
      `${name}-team-cycles`,
      'Size, structure, roles per member and score in each cycle. The next table has the figures.',
      html`<b>Formations and scores by cycle.</b> ${POINTS_NOTE}`,
    ),
    tableByCycle(drawn, 'Formations and scores by cycle', [
      ['Teams', ...byCycle(drawn, ({ length }) => whole(length))],
      meansRow(drawn, 'Score', ({ score }) => score),
      meansRow(drawn, 'Size', ({ size }) => size),
      ...STRUCTURES.map((one) => [
        STRUCTURE_NAMES[one],
        ...byCycle(drawn, (some) => `${whole(having(one, some))} (${percent(having(one, some) / some.length)})`),
      ]),
      meansRow(drawn, 'Links', ({ links }) => links),
      meansRow(drawn, 'Roles per member', ({ rolesPerMember }) => rolesPerMember),
      meansRow(drawn, '\u2003Kitchen roles alone', ({ kitchenRolesPerMember }) => kitchenRolesPerMember),
      meansRow(drawn, '\u2003The person', ({ humanRoles }) => humanRoles),
      meansRow(drawn, '\u2003An agent', ({ rolesPerAgent }) => rolesPerAgent),
    ]),
    scoresByKind(drawn.teams),
    tableByCycle(
      drawn,
      'Statements by cycle',
      statements.map(({ label, byCycle }) => [label, ...byCycle.map((summary) => meanAndSd(summary))]),
    ),
  ];
}

function scoresByKind(teams: readonly PlayedTeam[]): Content {
  const rowsBy = (kindOf: (team: PlayedTeam) => string | null, some = teams): Content[][] =>
    [...groupBy(some, kindOf)].flatMap(([kind, alike]) => {
      const { n, mean, sd } = summaryOf(alike.map(({ score }) => score));
      return kind === null ? [] : [[kind, whole(n), fixed(mean, 1), fixed(sd, 1)]];
    });
  return table({
    caption: 'Scores by kind of team',
    head: ['Team', 'Teams', html`<i>M</i>`, html`<i>SD</i>`],
    rows: [
      ...rowsBy(
        ({ size }) => `${size} members`,
        teams.toSorted((one, other) => one.size - other.size),
      ),
      ...STRUCTURES.flatMap((one) => rowsBy(({ structure }) => (structure === one ? STRUCTURE_NAMES[one] : null))),
      ...rowsBy((team) => team.fixed && `Fixed: ${team.fixed}`),
    ],
    note: 'All cycles together, so a row may hold several teams of one person.',
  });
}

function changes({ changes: steps, name, stamp }: DrawnTeams): Content {
  const countsIn = (some: readonly StructureChanges[]): number[][] =>
    STRUCTURES.map((from) => STRUCTURES.map((to) => sum(some.map(({ counts }) => counts[from][to]))));
  const all = countsIn(steps);
  const [kept, total] = [sum(all.map((row, index) => row[index] ?? 0)), sum(all.flat())];
  const names = STRUCTURES.map((structure) => STRUCTURE_NAMES[structure]);
  const matrix = { names, counts: all, totals: all.map(sum), rowAxis: 'This cycle', columnAxis: 'Next cycle' };
  return [
    html`<p>From one cycle to the next, the structure stayed the same in ${shareOf({ count: kept, of: total, share: kept / total })}.</p>`,
    figure(
      transitionFigure(matrix, stamp),
      `${name}-team-changes`,
      'A matrix of how often each structure follows each other. The next table has the figures.',
      html`Of the <i>n</i> teams with a row’s structure that were formed again, the share that then had the column’s.`,
    ),
    table({
      caption: 'People who went from each structure to each',
      spans: [
        [null, 2],
        ['To', STRUCTURES.length],
      ],
      head: ['Cycles', 'From', ...names],
      labels: 2,
      rows: steps.flatMap((step) =>
        countsIn([step]).map((row, index) => [
          index === 0 && `${step.from} to ${step.from + 1}`,
          names[index] ?? '',
          ...row.map(whole),
        ]),
      ),
    }),
  ];
}
