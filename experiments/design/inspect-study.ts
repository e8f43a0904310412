import type { Layout } from '../../env/layout.ts';
import { analysisFindings } from './checks/analysis.ts';
import { concurrencyFindings } from './checks/concurrency.ts';
import { factorFindings, teammateFindings } from './checks/factors.ts';
import { gameFindings } from './checks/games.ts';
import { modelFindings } from './checks/model.ts';
import { ownCodeFindings } from './checks/own-code.ts';
import { placeholderFindings } from './checks/placeholders.ts';
import { questionFindings } from './checks/questions.ts';
import { recruitingFindings } from './checks/recruiting.ts';
import { sizeFindings } from './checks/sizes.ts';
import { teamStepFindings } from './checks/team-steps.ts';
import { fixedTeamFindings, teamGameFindings } from './checks/teams.ts';
import { translationFindings, variableFindings } from './checks/texts.ts';
import { timelineFindings } from './checks/timeline.ts';
import { wordFindings } from './checks/words.ts';
import { type Finding, MAX_MISTAKES, nameOfPath, type Path, type Remark, type Severity } from './findings.ts';
import { withCodeHashes } from './own-code.ts';
import { readYaml } from './reading/read-yaml.ts';
import { keyMistakes, withoutKeys } from './reading/secrets.ts';
import { ShapeReader } from './reading/shape-reader.ts';
import { Source } from './reading/source.ts';
import { entryOf, type Written } from './reading/written.ts';
import { dropUnlistedLanguages, resolved } from './resolve-study.ts';
import { STUDY_FORMAT, type Study, type StudyFile, studyFileSchema } from './study.ts';
import { resolveLayouts } from './study-layouts.ts';

/** Each list is in the order of the file. */
export interface Inspection {
  /** Null if there is any mistake. */
  readonly study: Study | null;
  readonly mistakes: readonly Remark[];
  readonly warnings: readonly Remark[];
  readonly liveBlockers: readonly Remark[];
}

/** Finds all that is wrong with a study's text. Layouts and teammates' files are looked for in `folder`. */
export function inspectStudy(text: string, folder?: string): Inspection {
  const source = new Source(text);
  const yaml = readYaml(source);
  const early = [...keyMistakes(source), ...yaml.mistakes];
  if (!yaml.root) return refusal(early);
  const foreign = foreignFileMistake(source, yaml.root);
  if (foreign) return refusal([foreign]);

  const reader = new ShapeReader(source);
  const file = studyFileSchema.parse(reader.read(studyFileSchema, yaml.root, []));
  const explained = new Set(early.map(({ line }) => line));
  const found: Record<Severity, Remark[]> = { mistake: [], blocker: [], warning: [] };
  const { layouts, findings } = resolveLayouts(file, folder);
  const isMended = (path: Path): boolean => reader.mistakes.some((one) => one.path.startsWith(`${nameOfPath(path)}.`));
  const seen = new Set<string>();
  for (const finding of findingsOn(file, layouts, [...findings, ...fixedTeamFindings(file, isMended)], folder ?? '.')) {
    const { severity, path, problem, at } = finding;
    const identity = JSON.stringify([nameOfPath(path), problem, at]);
    const isDefaultName = path[0] === 'teammates' && !source.has(['teammates']);
    if (found.mistake.length + reader.mistakes.length >= MAX_MISTAKES) break;
    if (seen.has(identity) || found[severity].length >= MAX_MISTAKES || isDefaultName || reader.isMadeUp(path))
      continue;
    seen.add(identity);
    found[severity].push(source.remarkOn(finding));
  }
  const later = [...reader.mistakes, ...found.mistake].filter(({ line }) => !explained.has(line));
  if (early.length + later.length > 0) return refusal([...early, ...later]);
  const warnings = inOrder([...yaml.warnings, ...found.warning]);
  const study = withCodeHashes(resolved(file, layouts), () => folder ?? '.');
  return { study, mistakes: [], warnings, liveBlockers: inOrder(found.blocker) };
}

function* findingsOn(
  study: StudyFile,
  layouts: ReadonlyMap<string, Layout>,
  atFirst: readonly Finding[],
  folder: string,
): Generator<Finding> {
  yield* atFirst;
  const oversized = [...sizeFindings(study)];
  yield* oversized;
  for (const check of [factorFindings, timelineFindings, questionFindings, translationFindings]) yield* check(study);
  for (const check of [recruitingFindings, modelFindings, wordFindings, analysisFindings]) yield* check(study);
  // The rest write out the design's cells and plans.
  if (oversized.length > 0) return;
  dropUnlistedLanguages(study);
  for (const check of [teammateFindings, variableFindings, placeholderFindings]) yield* check(study);
  yield* gameFindings(study, layouts);
  yield* concurrencyFindings(study);
  yield* teamGameFindings(study, layouts);
  yield* teamStepFindings(study);
  yield* ownCodeFindings(study, folder);
}

/** Checking such a file key by key would bury the one thing that its owner needs to know. */
function foreignFileMistake(source: Source, root: Written): Remark | null {
  if (root.kind !== 'mapping' || !Object.keys(studyFileSchema.shape).some((key) => entryOf(root, key)))
    return source.remarkAt(root.start, 'this is no study.', 'Run "mtom init FOLDER" for one to start from.');
  const format = entryOf(root, 'format')?.value;
  if (format?.kind !== 'scalar' || !(Number(format.text) > STUDY_FORMAT)) return null;
  const problem = `this study is in format ${format.text}, and this release reads format ${STUDY_FORMAT}.`;
  return source.remarkAt(format.start, problem, 'Update mtom-kitchen.', ['format']);
}

function refusal(mistakes: readonly Remark[]): Inspection {
  return { study: null, mistakes: inOrder(mistakes).slice(0, MAX_MISTAKES), warnings: [], liveBlockers: [] };
}

/** What an alias repeats is told once. */
export function inOrder(remarks: readonly Remark[]): Remark[] {
  const distinct = new Map(remarks.toReversed().map((one) => [`${one.line} ${one.column} ${one.problem}`, one]));
  return [...distinct.values()]
    .reverse()
    .map((remark) => ({ ...remark, path: withoutKeys(remark.path), problem: withoutKeys(remark.problem) }))
    .sort((one, other) => one.line - other.line || one.column - other.column);
}
