import { isDeepStrictEqual } from 'node:util';
import type { Study } from '../design/study.ts';
import type { SampleFindings, Source, TreatmentFindings } from './findings-types.ts';
import { sampleOf } from './sample.ts';
import type { StudyData } from './study-data-types.ts';
import { countOf } from './summaries.ts';
import { calledModel, hasMind, hasOutsidePlayer, hasOwnMind } from './treatment.ts';
import { counted, listOf, peopleCounted } from './wording.ts';

/** The keys of a study that change neither what a person meets nor what is measured. */
const ADMINISTRATIVE: readonly string[] = ['intake', 'recruiting', 'review', 'analysis'];

export function sourceOf({ people }: StudyData): Source {
  const live = countOf(people, ({ pool }) => pool === 'live');
  const simulated = countOf(people, ({ origin }) => origin === 'simulated');
  const counts = { live, test: people.length - live, simulated };
  if (counts.test === 0) return { ...counts, kind: live > 0 ? 'live' : 'none', label: null };
  if (live > 0)
    return {
      ...counts,
      kind: 'mixed',
      label: `Live data mixed with ${simulated > 0 ? 'simulated participants' : 'test data'}`,
    };
  const inPart = simulated > 0 ? 'Test data, with simulated participants' : 'Test data';
  return { ...counts, kind: 'test', label: simulated === counts.test ? 'Simulated participants' : inPart };
}

export function cautionsOn(data: StudyData, sample: SampleFindings, treatment: TreatmentFindings): string[] {
  const { games } = sampleOf(data, 'analysed');
  const underWay = countOf(data.people, ({ journey }) => journey.fate === 'underWay');
  const emptyGroups = sample.groups.flatMap(({ group, analysed }) => (analysed === 0 ? group : []));
  const undelivered = treatment.deliveredInAnalysed.of - treatment.deliveredInAnalysed.count;
  const cautions = [
    sourceCaution(sourceOf(data)),
    sample.analysed === 0 && nobodyCaution(data, sample),
    sample.analysed > 0 &&
      emptyGroups.length > 0 &&
      `Nobody is analysed in the group${emptyGroups.length > 1 ? 's' : ''} ${listOf(emptyGroups)}.`,
    underWay > 0 &&
      `The study is still running, with ${peopleCounted(underWay)} under way. Stopping when a result looks significant makes false positives likelier.`,
    versionCaution(data),
    sample.otherDesign > 0 &&
      `The analysis leaves out ${peopleCounted(sample.otherDesign)} who completed a version with factors or levels that version ${data.design.version} does not have.`,
    games.some((game) => hasMind(game) && !calledModel(game) && !hasOwnMind(game)) && treatment.statement,
    undelivered > 0 && undeliveredCaution(undelivered, games.some(hasOutsidePlayer)),
    ...treatment.warnings,
  ];
  return cautions.filter((caution) => typeof caution === 'string');
}

function undeliveredCaution(games: number, isOutsidePlayer: boolean): string {
  const cause = isOutsidePlayer
    ? 'the teammate failed, or gave too few valid answers in time'
    : 'the teammate’s mind had too few valid replies';
  return (
    `The treatment was not delivered in ${counted(games, 'analysed game')}: ${cause}. ` +
    'Such games stay in the analysis, in their assigned condition.'
  );
}

function sourceCaution({ kind, live, test, simulated }: Source): string | null {
  const ofThem = simulated > 0 ? `, ${simulated} of them simulated` : '';
  if (kind === 'mixed')
    return `These results pool ${counted(live, 'live participant')} with ${test} from the test pool${ofThem}. Leave out --include-test for results to publish.`;
  if (kind !== 'test') return null;
  if (simulated === test) return 'Every participant here is simulated, so these results say nothing about people.';
  return `This is test data, from ${counted(test, 'participant')}${ofThem}. It is not for publication.`;
}

function nobodyCaution({ testPeopleLeftOut }: StudyData, { arrived, completed }: SampleFindings): string {
  if (completed > 0) return 'Everyone who completed the study is excluded, so nobody is analysed.';
  const hint =
    testPeopleLeftOut > 0 ? ` --include-test adds ${peopleCounted(testPeopleLeftOut)} from the test pool.` : '';
  return `Nobody has ${arrived > 0 ? 'completed' : 'arrived at'} the study, so there is nothing to analyse.${hint}`;
}

function versionCaution({ versions, people, design }: StudyData): string | null {
  const used = new Set(people.flatMap(({ isAnalysed, version }) => (isAnalysed ? version : [])));
  const pooled = versions.filter(({ version }) => used.has(version));
  const keys = new Set(pooled.flatMap(({ study }) => Object.keys(study) as (keyof Study)[]));
  const differing = [...keys].filter(
    (key) =>
      !ADMINISTRATIVE.includes(key) && pooled.some(({ study }) => !isDeepStrictEqual(study[key], design.study[key])),
  );
  if (differing.length === 0) return null;
  const which = `version${pooled.length > 1 ? 's' : ''} ${listOf(pooled.map(({ version }) => version))}`;
  return (
    `The analysed people took ${which} of the study, which the models do not tell apart. ` +
    `The study file changed under ${listOf(differing)}. ` +
    `The design and the wordings given here are those of version ${design.version}.`
  );
}
