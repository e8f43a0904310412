import { structureOf } from '../env/team/structure.ts';
import { sentenceOf } from '../experiments/design/findings.ts';
import { inspectTeam } from '../experiments/teams/team-file.ts';
import { mistakeLines } from './check-study.ts';
import { printable } from './table.ts';
import { memberLines, teamWords } from './team-lines.ts';

export function checkTeam({ text, file }: { readonly text: string; readonly file: string }, isJson: boolean): void {
  const { team, mistakes, warnings } = inspectTeam(text);
  if (!team) process.exitCode = 1;
  if (isJson) {
    const facts = team && { size: team.members.length, structure: structureOf(team), ...team };
    console.log(JSON.stringify({ kind: 'team', valid: team !== null, ...facts, mistakes, warnings }));
  } else if (team) {
    const remarks = warnings.map((remark) => printable(`warning: ${sentenceOf(remark, file)}`));
    console.log([`${file}: a valid team, ${teamWords(team)}.`, '', ...memberLines(team), ...remarks].join('\n'));
  } else console.error(mistakeLines(file, mistakes).join('\n'));
}
