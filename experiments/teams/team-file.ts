import type { Formation } from '../../env/team/formation.ts';
import { errorOf, type Remark } from '../design/findings.ts';
import { inOrder } from '../design/inspect-study.ts';
import { readYaml } from '../design/reading/read-yaml.ts';
import { keyMistakes } from '../design/reading/secrets.ts';
import { ShapeReader } from '../design/reading/shape-reader.ts';
import { Source } from '../design/reading/source.ts';
import { entryOf, type Written } from '../design/reading/written.ts';
import { nameOfFile, readUserFile } from '../user-files.ts';
import { formationOf, teamFindings } from './team-file-formation.ts';
import { writtenTeamSchema } from './team-file-schema.ts';

/** Six full personas, in Chinese written as JSON escapes, take under 80 kB. */
const MAX_TEAM_BYTES = 128 * 1024;

export interface TeamInspection {
  /** Null if there is any mistake. */
  readonly team: Formation | null;
  readonly mistakes: readonly Remark[];
  readonly warnings: readonly Remark[];
}

/** Takes a file of YAML or JSON, or `-` for standard input. */
export function loadTeam(path: string): Formation {
  const { team, mistakes } = inspectTeam(readUserFile(path, MAX_TEAM_BYTES));
  if (!team) throw errorOf(mistakes, nameOfFile(path));
  return team;
}

/** Whether a text is meant as a team, and not as a study. */
export function isTeamText(text: string): boolean {
  const { root } = readYaml(new Source(text));
  return root !== null && holdsTeam(root);
}

export function inspectTeam(text: string): TeamInspection {
  const source = new Source(text);
  const yaml = readYaml(source);
  const early = [...keyMistakes(source), ...yaml.mistakes];
  if (!yaml.root || early.length > 0) return refusal(early);
  if (!holdsTeam(yaml.root)) {
    const advice = 'Give a file that lists "members" at its top, each with a name and roles.';
    return refusal([source.remarkAt(yaml.root.start, 'this is no team.', advice)]);
  }
  const reader = new ShapeReader(source, 'the team');
  const written = writtenTeamSchema.parse(reader.read(writtenTeamSchema, yaml.root, []));
  // A stand-in for a name or a role would give the team flaws that it does not have.
  if (reader.mistakes.length > 0) return refusal(reader.mistakes);
  const findings = teamFindings(written);
  const remarks = (wanted: string): Remark[] =>
    findings.filter(({ severity }) => severity === wanted).map((finding) => source.remarkOn(finding));
  const mistakes = remarks('mistake');
  if (mistakes.length > 0) return refusal(mistakes);
  return { team: formationOf(written), mistakes, warnings: inOrder([...yaml.warnings, ...remarks('warning')]) };
}

function holdsTeam(root: Written): boolean {
  if (root.kind !== 'mapping' || entryOf(root, 'timeline')) return false;
  return ['members', 'links', 'sharedModel'].some((key) => entryOf(root, key));
}

function refusal(mistakes: readonly Remark[]): TeamInspection {
  return { team: null, mistakes: inOrder(mistakes), warnings: [] };
}
