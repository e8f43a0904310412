import type { QuestionRoles } from '../design/question-roles.ts';
import { analyseTable } from '../statistics/mixed-model.ts';
import type { ModelOptions } from '../statistics/model-result.ts';
import { mean } from './descriptives.ts';
import { factorsOf } from './design-cells.ts';
import type { OutcomeCell, OutcomeFindings, OutcomeResult } from './findings-types.ts';
import { groupBy } from './grouping.ts';
import { type ModelledOutcome, outcomesOf } from './outcomes.ts';
import { hasExclusions } from './sample.ts';
import type { StudyData } from './study-data-types.ts';
import { ascending, boxOf, summaryOf } from './summaries.ts';
import { listOf } from './wording.ts';

export interface Progress {
  /** Models fitted so far, and in all. */
  readonly done: number;
  readonly total: number;
  /** The outcome that was fitted last. */
  readonly label: string;
}

const HEADLINE_METRICS: readonly string[] = ['bestScore', 'contributionRate', 'duplicatedWork'];

export function outcomeFindingsOf(
  data: StudyData,
  roles: QuestionRoles,
  options: ModelOptions,
  onProgress?: (progress: Progress) => void,
): OutcomeFindings[] {
  const analysed = outcomesOf(data, 'analysed');
  const completed = hasExclusions(data) ? outcomesOf(data, 'completed') : [];
  let done = 0;
  const resultOf = (outcome: ModelledOutcome): OutcomeResult => {
    const model = analyseTable(outcome.table, options);
    onProgress?.({ done: ++done, total: analysed.length + completed.length, label: outcome.label });
    return { model, cells: cellsOf(outcome) };
  };
  return analysed.map((outcome, index) => {
    const { id, label, description, unit, scale, derivation } = outcome;
    const isHeadline =
      derivation.from === 'games'
        ? HEADLINE_METRICS.includes(id)
        : roles.headline.questions.some(
            ({ stepId, question }) => stepId === derivation.stepId && question.id === derivation.questionId,
          );
    const withEveryone = completed[index];
    return {
      id,
      kind: derivation.from === 'games' ? 'metric' : 'statement',
      label,
      description,
      unit,
      scale,
      isHeadline,
      notes: notesOn(data, outcome),
      analysed: resultOf(outcome),
      withoutExclusions: withEveryone ? resultOf(withEveryone) : null,
    };
  });
}

function cellsOf({ cells, rows }: ModelledOutcome): OutcomeCell[] {
  const byCell = groupBy(rows, ({ group, condition }) => `${group} ${condition}`);
  return cells.map((cell) => {
    const here = byCell.get(`${cell.group} ${cell.condition}`) ?? [];
    const people = groupBy(here, ({ participant }) => participant);
    const points = ascending([...people.values()].map((own) => mean(own.map(({ y }) => y))));
    return { ...cell, summary: summaryOf(here.map(({ y }) => y)), points, box: boxOf(points) };
  });
}

function notesOn({ design, people }: StudyData, { levels, derivation }: ModelledOutcome): string[] {
  const notes = factorsOf(design.study).flatMap(({ name, levels: all }) => {
    const kept = levels[name] ?? [];
    const fate = kept.length > 1 ? 'the model has only those levels' : `the model leaves ${name} out`;
    return kept.length < all.length
      ? `Of the levels of ${name}, this is measured in ${listOf(kept)} only, so ${fate}.`
      : [];
  });
  if (derivation.from === 'games') return notes;
  const others = new Set(
    people.flatMap(({ isAnalysed, version }) => (isAnalysed && !derivation.versions.includes(version) ? version : [])),
  );
  if (others.size === 0) return notes;
  const which = `version${others.size > 1 ? 's' : ''} ${listOf([...others])}`;
  return [...notes, `People on ${which} of the study are left out: they were not asked this, or not on this scale.`];
}
