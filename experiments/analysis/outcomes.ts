import { isStep, optionsFor, type PlannedStep, planFor, sampleCells } from '../design/plan.ts';
import { type ListedQuestion, questionsOf } from '../design/question-list.ts';
import { inLanguage } from '../design/text.ts';
import type { ModelTable, Observation } from '../statistics/model-result.ts';
import { hasTeams } from '../teams/team-places.ts';
import { maySpeak } from '../trial/communication.ts';
import { concurrencyAt, concurrentPartsOf } from '../turns/study-turns.ts';
import { DesignCells, factorsOf } from './design-cells.ts';
import type { CellId } from './findings-types.ts';
import { groupBy } from './grouping.ts';
import { answersTo, comparableVersions, wordingOf } from './question-answers.ts';
import { type Sample, type SampleName, sampleOf } from './sample.ts';
import type { Levels, StudyData } from './study-data-types.ts';
import { capitalised, inWords } from './wording.ts';

/**
 * How an outcome's rows come from the data. In every case they are those of the sample's people, with a value, and
 * with one of the `levels` kept for each factor of the study, so a game outside the conditions gives none.
 */
export type Derivation =
  /** Usable team games. `best` keeps the highest value of each person in each condition. */
  | { readonly from: 'games'; readonly metric: GameMetric; readonly keep: 'each' | 'best' }
  /** Answers to one statement, from people on the study versions that ask it on the same scale. */
  | {
      readonly from: 'ratings';
      readonly stepId: string;
      readonly questionId: string;
      readonly versions: readonly number[];
    };

export type GameMetric = 'score' | 'contributionRate' | 'failureCount' | 'messageCount' | 'duplicatedWork';

export interface ModelledOutcome {
  /** Unique among the outcomes. */
  readonly id: string;
  readonly label: string;
  readonly description: string;
  /** What one row is. */
  readonly unit: string;
  readonly scale: readonly string[] | null;
  readonly derivation: Derivation;
  /** For every factor of the study, the levels at which the outcome can be measured. */
  readonly levels: Readonly<Record<string, readonly string[]>>;
  /** The cells in which it can. */
  readonly cells: readonly CellId[];
  /** What `analyseTable` is given. Its factors are those that keep two levels or more, between factors first. */
  readonly table: ModelTable;
  /** The same rows, with their cells. */
  readonly rows: readonly OutcomeRow[];
}

export interface OutcomeRow extends CellId {
  readonly participant: string;
  readonly y: number;
}

interface Definition extends Pick<ModelledOutcome, 'id' | 'label' | 'description' | 'unit' | 'scale' | 'derivation'> {
  readonly isMeasuredAt: (planned: PlannedStep) => boolean;
}

interface Value {
  readonly participant: string;
  readonly levels: Levels;
  readonly y: number;
}

const METRICS = [
  {
    id: 'bestScore',
    label: 'Best score',
    description: 'The highest score of a person’s team games in a condition.',
    metric: 'score',
  },
  {
    id: 'contributionRate',
    label: 'Agent’s contribution rate',
    description: 'The agent’s share of the key events in correctly served burgers. Missing if none was served.',
    metric: 'contributionRate',
  },
  {
    id: 'failureCount',
    label: 'Failure count',
    description: 'Missed orders, wrong serves and fires in a game.',
    metric: 'failureCount',
  },
  {
    id: 'messageCount',
    label: 'Message count',
    description: 'Messages that the person sent in a game. Missing, and not 0, where they could not send.',
    metric: 'messageCount',
  },
  {
    id: 'duplicatedWork',
    label: 'Duplicated work',
    description:
      'Fillings and burgers that a chef made when the open orders had enough with the other’s, and trips for a job that the other did first.',
    metric: 'duplicatedWork',
  },
] as const;

const AGENTS_RATE = {
  label: 'Agents’ contribution rate',
  description:
    'The share of the key events in correctly served burgers that all agents made together, so it grows with their number. Missing if none was served.',
};

/** The metrics, then each statement that is asked within the conditions. What no cell measures is left out. */
export function outcomesOf(data: StudyData, sampleName: SampleName = 'analysed'): ModelledOutcome[] {
  const { study } = data.design;
  const sample = sampleOf(data, sampleName);
  const cells = new DesignCells(study);
  const steps = sampleCells(study)
    .flatMap((cell) => planFor(study, cell))
    .filter(({ levels }) => cells.cellAt(levels));
  return definitionsOf(data).flatMap(({ isMeasuredAt, ...definition }) => {
    const measured = steps.filter(isMeasuredAt);
    if (measured.length === 0) return [];
    const kept = factorsOf(study).map((factor) => ({
      ...factor,
      levels: factor.levels.filter((level) => measured.some(({ levels }) => levels[factor.name] === level)),
    }));
    const factors = kept.filter(({ levels }) => levels.length > 1);
    const rows: OutcomeRow[] = [];
    const observations: Observation[] = [];
    for (const { participant, levels, y } of valuesOf(definition.derivation, sample, cells)) {
      const cell = cells.cellAt(levels);
      if (!cell || !kept.every((factor) => factor.levels.includes(levels[factor.name] ?? ''))) continue;
      rows.push({ participant, ...cell, y });
      observations.push({ participant, levels: factors.map(({ name }) => levels[name] ?? ''), y });
    }
    const places = new Set(measured.map(({ levels }) => cells.cellAt(levels)));
    return {
      ...definition,
      levels: Object.fromEntries(kept.map(({ name, levels }) => [name, levels])),
      cells: cells.all.filter((cell) => places.has(cell)),
      table: { factors, rows: observations },
      rows,
    };
  });
}

function valuesOf(derivation: Derivation, sample: Sample, cells: DesignCells): Value[] {
  if (derivation.from === 'ratings')
    return answersTo(sample, derivation).map(({ participantId, levels, value }) => ({
      participant: participantId,
      levels,
      y: Number(value),
    }));
  const values = sample.games.flatMap(({ participantId, kind, levels, metrics }) => {
    const y = metrics?.[derivation.metric];
    return kind === 'team' && typeof y === 'number' ? { participant: participantId, levels, y } : [];
  });
  if (derivation.keep === 'each') return values;
  const turns = groupBy(values, ({ participant, levels }) => `${participant} ${cells.cellAt(levels)?.condition}`);
  return [...turns.values()].map((some) => some.reduce((best, value) => (value.y > best.y ? value : best)));
}

function definitionsOf(data: StudyData): Definition[] {
  const { study } = data.design;
  const metrics = METRICS.map(
    ({ metric, ...named }): Definition => ({
      ...named,
      ...(metric === 'contributionRate' && hasTeams([data.design]) && AGENTS_RATE),
      unit: metric === 'score' ? 'one person in one condition' : 'one game',
      scale: null,
      derivation: { from: 'games', metric, keep: metric === 'score' ? 'best' : 'each' },
      isMeasuredAt: (planned) =>
        isStep(planned, 'game') &&
        planned.step.scored &&
        !planned.step.solo &&
        (metric !== 'duplicatedWork' || concurrencyAt(study, planned) !== undefined) &&
        (metric !== 'messageCount' || maySpeak(optionsFor(study, planned).game.communication, 'human')),
    }),
  );
  return [...metrics, ...questionsOf(study).flatMap((listed) => statementDefinition(data, listed) ?? [])];
}

function statementDefinition(data: StudyData, listed: ListedQuestion): Definition | null {
  const { id, stepId, question, isInCells } = listed;
  if (question.type !== 'likert' || !isInCells) return null;
  const { study } = data.design;
  const isTaken =
    id === 'duplicatedWork' ? concurrentPartsOf([data.design]).hasTurns : METRICS.some((metric) => metric.id === id);
  return {
    id: isTaken ? `${stepId}.${id}` : id,
    label: capitalised(inWords(id)),
    description: wordingOf(study, question.text),
    unit: 'one rating',
    scale: (study.scales[question.scale] ?? []).map((label) => inLanguage(label, 'en')),
    derivation: { from: 'ratings', stepId, questionId: question.id, versions: comparableVersions(data, listed) },
    isMeasuredAt: (planned) =>
      isStep(planned, 'questionnaire') &&
      planned.step.id === stepId &&
      planned.step.questions.some((asked) => asked.id === question.id),
  };
}
