import { arrangementsOf, conditionsOf } from '../design/cells.ts';
import { publishedName } from '../design/published-name.ts';
import { type QuestionRoles, ROLES, type Role } from '../design/question-roles.ts';
import type { Study } from '../design/study.ts';
import { poolTimings, type Timing } from '../metrics/timing.ts';
import { PACKAGE_VERSION } from '../package-files.ts';
import { factorsOf } from './design-cells.ts';
import type { MethodsFacts, Percentiles, QuestionDescriptives, Tally } from './findings-types.ts';
import { gameFactsOf } from './game-facts.ts';
import { groupBy } from './grouping.ts';
import { SAMPLE_RULES, type Sample } from './sample.ts';
import type { PersonData, StudyData } from './study-data-types.ts';
import { ascending, countOf, summaryOf } from './summaries.ts';
import { calledModel } from './treatment.ts';

interface Settings {
  readonly roles: QuestionRoles;
  readonly refits: number;
}

const LANGUAGE_NAMES = new Intl.DisplayNames('en', { type: 'language' });

export function methodsOf(
  data: StudyData,
  { people, games }: Sample,
  questions: readonly QuestionDescriptives[],
  { roles, refits }: Settings,
): MethodsFacts {
  const { study } = data.design;
  const receipts = games.flatMap(({ metrics }) => metrics?.seats.flatMap(({ receipt }) => receipt ?? []) ?? []);
  const seats = games.flatMap(({ metrics }) => metrics?.seats ?? []);
  const ownPlayers = distinct(seats.flatMap(({ player, outside }) => (outside ? publishedName(player) : [])));
  const withModel = new Set(games.filter(calledModel).map(({ participantId }) => participantId));
  const asked = (topic: string): QuestionDescriptives | undefined =>
    questions.find(({ id }) => id.split('.').at(-1)?.toLowerCase() === topic);
  const versions = data.versions.map((version) => ({
    ...version,
    people: data.people.filter((person) => person.version === version.version),
  }));
  return {
    dates: datesOf(people),
    n: people.length,
    age: asked('age')?.overall.summary ?? null,
    gender: genderOf(asked('gender'), people.length),
    languages: [...groupBy(people, ({ language }) => language ?? study.languages[0] ?? 'en')]
      .map(([code, some]) => ({ code, label: languageName(code), count: some.length }))
      .sort((a, b) => b.count - a.count),
    minutes: summaryOf(people.flatMap(({ durationMs }) => (durationMs === null ? [] : durationMs / 60_000))),
    design:
      factorsOf(study)
        .map(({ name, kind, levels }) => `${levels.length} (${name}, ${kind} participants)`)
        .join(' × ') || 'One group, with one condition',
    counterbalancing: counterbalancingOf(study),
    games: gameFactsOf(study),
    layouts: study.layouts,
    seed: study.seed,
    minds: distinct(receipts.map(({ mind }) => publishedName(mind))),
    ...(ownPlayers.length > 0 && { ownPlayers }),
    requestedModels: distinct(
      versions.flatMap(
        (version) => (version.people.some(({ id }) => withModel.has(id)) && version.study.model.name) || [],
      ),
    ),
    returnedModels: distinct(receipts.flatMap(({ models }) => models)),
    promptHashes: data.provenance.promptHashes,
    versions: versions
      .map(({ version, hash, people: some }) => ({
        version,
        hash,
        arrived: some.length,
        analysed: countOf(some, ({ isAnalysed }) => isAnalysed),
        isDesign: version === data.design.version,
      }))
      .filter(({ arrived, isDesign }) => arrived > 0 || isDesign),
    collectedWith: data.provenance.packageVersions,
    analysedWith: PACKAGE_VERSION,
    rulesVersions: data.provenance.rulesVersions,
    tickLateness: percentilesOf(games.map(({ health }) => health?.latenessMs ?? null)),
    roundTrip: percentilesOf(games.map(({ health }) => health?.roundTripMs ?? null)),
    bonus: bonusOf(study),
    analysis: {
      refits,
      rules: SAMPLE_RULES,
      roles: (Object.keys(ROLES) as Role[]).map((role) => ({
        role,
        questions: roles[role].questions.map(({ id }) => id),
        isInferred: roles[role].isInferred,
      })),
    },
  };
}

function distinct(names: readonly string[]): string[] {
  return [...new Set(names)].sort();
}

function datesOf(people: readonly PersonData[]): MethodsFacts['dates'] {
  const times = ascending(people.flatMap(({ arrivedAt, endedAt }) => [arrivedAt, endedAt ?? arrivedAt]));
  const [first, last] = [times[0], times.at(-1)];
  const day = (ms: number): string => new Date(ms).toISOString().slice(0, 10);
  return first === undefined || last === undefined ? null : { first: day(first), last: day(last) };
}

function genderOf(question: QuestionDescriptives | undefined, people: number): Tally[] | null {
  if (question?.type !== 'choice') return null;
  const given = question.overall.options.map(({ code, label, count }) => ({ code, label, count }));
  const silent = people - question.overall.answers;
  return silent > 0 ? [...given, { code: '', label: 'No answer', count: silent }] : given;
}

/** A study file takes some tags that Intl refuses. */
function languageName(tag: string): string {
  try {
    return LANGUAGE_NAMES.of(tag) ?? tag;
  } catch {
    return tag;
  }
}

function counterbalancingOf(study: Study): string | null {
  if (conditionsOf(study).length < 2) return null;
  const isAlternating = study.timeline.some((step) => step.type === 'repeat' && step.conditions === 'alternating');
  const cast = Object.keys(study.teammates).length > 1 ? ' and which teammate played each were' : ' was';
  const rounds = isAlternating ? 'the conditions took turns' : 'each condition’s rounds ran in a row';
  return `Inside each group, the order of the conditions${cast} counterbalanced over ${arrangementsOf(study).length} arrangements, and ${rounds}.`;
}

function percentilesOf(timings: readonly (Timing | null)[]): Percentiles | null {
  const pooled = poolTimings(timings);
  return pooled && { p50: pooled.p50, p95: pooled.p95, p99: pooled.p99, max: pooled.max };
}

function bonusOf({ bonus }: Study): string {
  if (bonus.rule === 'none') return 'There was no bonus.';
  const money = (amount: number): string =>
    `${amount.toLocaleString('en', { minimumFractionDigits: 2, maximumFractionDigits: 6 })} ${bonus.currency}`;
  if (bonus.rule === 'perPoint')
    return `The bonus was ${money(bonus.amount)} for each point of every scored game${bonus.max === undefined ? '' : `, up to ${money(bonus.max)}`}.`;
  const top = `the top ${Number((100 * bonus.share).toFixed(2))}% of the group`;
  return `The bonus was ${money(bonus.amount)} for each score (solo, and the best with each teammate) in ${top}, ties at the cut included.`;
}
