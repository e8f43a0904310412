import { rolesOf } from '../design/question-roles.ts';
import { cautionsOn, sourceOf } from './cautions.ts';
import { DesignCells, factorsOf } from './design-cells.ts';
import type { Findings } from './findings-types.ts';
import { methodsOf } from './methods.ts';
import { metricDescriptivesOf } from './metric-descriptives.ts';
import { outcomeFindingsOf, type Progress } from './outcome-findings.ts';
import { preferenceOf } from './preference.ts';
import { wordingOf } from './question-answers.ts';
import { questionDescriptivesOf } from './question-descriptives.ts';
import { hasExclusions, sampleOf } from './sample.ts';
import { sampleFindingsOf } from './sample-findings.ts';
import type { StudyData } from './study-data-types.ts';
import { teamFindingsOf } from './team-findings.ts';
import { treatmentOf } from './treatment.ts';
import type { TurnFindings } from './turn-findings.ts';

export type { Progress } from './outcome-findings.ts';

export interface FindingsOptions {
  /** Bootstrap refits for each model. 0 leaves the bootstrap out. */
  readonly refits: number;
  /** From `readTurnFindings`, which needs the logs. */
  readonly turns?: TurnFindings | undefined;
  /** Called after each model. */
  readonly onProgress?: ((progress: Progress) => void) | undefined;
}

/** The same data always gives the same findings: what is random is seeded with the study's seed. */
export function findingsOf(data: StudyData, { refits, turns, onProgress }: FindingsOptions): Findings {
  const { study } = data.design;
  const cells = new DesignCells(study);
  const roles = rolesOf(study, data.versions.at(-1)?.study.analysis ?? study.analysis);
  const analysed = sampleOf(data, 'analysed');
  const sample = sampleFindingsOf(data, cells);
  const treatment = treatmentOf(data, cells);
  const questions = questionDescriptivesOf(data, analysed, cells);
  const teams = teamFindingsOf(data);
  return {
    study: { name: data.name, title: wordingOf(study, study.title) },
    source: sourceOf(data),
    cautions: cautionsOn(data, sample, treatment),
    design: { factors: factorsOf(study), groups: cells.groups, conditions: cells.conditions },
    sample,
    outcomes: outcomeFindingsOf(data, roles, { refits, seed: study.seed }, onProgress),
    preference: preferenceOf({ data, sample: analysed, cells }, roles),
    preferenceWithoutExclusions: hasExclusions(data)
      ? preferenceOf({ data, sample: sampleOf(data, 'completed'), cells }, roles)
      : null,
    descriptives: metricDescriptivesOf(analysed.games, cells),
    questions,
    treatment,
    ...(turns && { turns }),
    ...(teams && { teams }),
    methods: methodsOf(data, analysed, questions, { roles, refits }),
  };
}
