// Tables with a column for each cycle.
import { summaryOf } from '../summaries.ts';
import type { PlayedTeam, TeamFindings } from '../team-findings.ts';
import { type Content, html } from './markup.ts';
import { meanAndSd } from './numbers.ts';
import { table } from './parts.ts';

export interface DrawnTeams extends TeamFindings {
  /** What the saved figures' names begin with. */
  readonly name: string;
  readonly stamp: string | null;
}

export const POINTS_NOTE = 'Each point is one team, moved slightly so that ties show. Diamonds are means.';

export function byCycle<Value>({ cycles, teams }: TeamFindings, read: (teams: PlayedTeam[]) => Value): Value[] {
  return cycles.map((cycle) => read(teams.filter((team) => team.cycle === cycle)));
}

export function meansRow(found: TeamFindings, label: string, value: (team: PlayedTeam) => number): Content[] {
  return [label, ...byCycle(found, (teams) => meanAndSd(summaryOf(teams.map(value))))];
}

export function tableByCycle(
  { cycles }: TeamFindings,
  caption: string,
  rows: readonly (readonly Content[])[],
): Content {
  const head = ['Measure', ...cycles.map((cycle) => `Cycle ${cycle}`)];
  return table({ caption, head, rows, note: html`<i>M</i> (<i>SD</i>), where it is not a count.` });
}
