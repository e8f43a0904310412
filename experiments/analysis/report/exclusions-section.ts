import type { AnovaRow, ModelResult } from '../../statistics/model-result.ts';
import type { Findings, OutcomeFindings, PreferenceFindings } from '../findings-types.ts';
import { capitalised, listOf, peopleCounted } from '../wording.ts';
import { type Content, html } from './markup.ts';
import { contrastName, digitsOf, groupName, termName } from './names.ts';
import { ALPHA, bounded, fixed, freedom, NONE, whole } from './numbers.ts';
import { explanation, pCell, type Section, symbol, table } from './parts.ts';
import { raterAgreement } from './sample-section.ts';

const TITLE = { id: 'exclusions', title: 'With and without exclusions' };

export function testsOf(model: ModelResult | undefined): readonly AnovaRow[] {
  return model && 'anova' in model ? model.anova : [];
}

/** Whether putting the excluded people back carries a test across the threshold. */
export function dependsOnExclusions({ analysed, withoutExclusions }: OutcomeFindings, term: string): boolean {
  const [one, other] = [analysed, withoutExclusions].map((result) =>
    testsOf(result?.model).find((row) => row.term === term),
  );
  return one !== undefined && other !== undefined && one.p < ALPHA !== other.p < ALPHA;
}

export function exclusionsSection(findings: Findings): Section {
  const { sample, outcomes } = findings;
  if (sample.excluded === 0) {
    return {
      ...TITLE,
      body: [html`<p>Nobody is excluded, so there is one set of results.</p>`, raterAgreement(sample)],
    };
  }
  const sides = [
    `Exclusions applied (n = ${whole(sample.analysed)})`,
    `Nobody excluded (n = ${whole(sample.analysed + sample.excluded)})`,
  ] as const;
  const reasons = sample.exclusionReasons.map(({ label, count }) => `${label} (${whole(count)})`);
  const why = reasons.length > 0 && ['The reasons, of which a person may have several: ', listOf(reasons), '.'];
  const columns = ['Difference', symbol('F'), symbol('df'), symbol('p')];
  const body = [
    html`<p>The rest of this report leaves out ${peopleCounted(sample.excluded)}. ${why}</p>`,
    raterAgreement(sample),
    table({
      caption: 'Every test, with and without exclusions',
      spans: [
        [null, 2],
        [sides[0], 4],
        [sides[1], 4],
      ],
      head: ['Outcome', 'Term', ...columns, ...columns],
      labels: 2,
      rows: outcomes.flatMap(rowsOf),
      note: html`† Significant in only one of the two. A difference is given for a factor with two levels. A dash stands where no model could be fitted.`,
    }),
    outcomes.map(({ label, withoutExclusions }) => {
      const model = withoutExclusions?.model;
      return (
        model !== undefined &&
        'problem' in model &&
        explanation(`${label} has no model without exclusions.`, model.problem)
      );
    }),
    preferenceTable(findings, sides),
  ];
  return { ...TITLE, body };
}

function rowsOf(outcome: OutcomeFindings): Content[][] {
  const models = [outcome.analysed.model, outcome.withoutExclusions?.model];
  const terms = [...new Set(models.flatMap(testsOf).map(({ term }) => term))];
  return terms.map((term, index) => {
    const contrasts = models.map((model) => {
      const factor = model && 'factors' in model ? model.factors.find(({ name }) => name === term) : undefined;
      return factor?.levels.length === 2 ? factor.contrasts[0] : undefined;
    });
    const pair = contrasts.find(Boolean)?.contrast;
    const cells = models.flatMap((model, side) => {
      const row = testsOf(model).find((one) => one.term === term);
      const difference = contrasts[side] ? fixed(contrasts[side].estimate, digitsOf(outcome)) : '';
      return row
        ? [difference, fixed(row.F), `(${freedom(row.numDf)}, ${freedom(row.denDf)})`, pCell(row.p)]
        : ['', NONE, NONE, NONE];
    });
    const name = `${capitalised(termName(term))}${pair ? ` (${contrastName(pair)})` : ''}`;
    return [
      index === 0 && outcome.label,
      dependsOnExclusions(outcome, term) ? html`<mark>${name} †</mark>` : name,
      ...cells,
    ];
  });
}

function preferenceTable(
  { preference, preferenceWithoutExclusions, design }: Findings,
  sides: readonly [string, string],
): Content {
  const both = [preference, preferenceWithoutExclusions].map((side: PreferenceFindings | null) =>
    side && 'groups' in side.choice ? side.choice : null,
  );
  if (both.every((choice) => choice === null)) return null;
  const correlations = design.groups.map(({ id }) => [
    `With score, in “${groupName(design, id)}”`,
    ...both.flatMap((choice) => {
      const found = choice?.groups.find(({ group }) => group === id)?.correlation;
      return found && 'r' in found ? [html`<i>r</i> = ${bounded(found.r)}`, pCell(found.p)] : [NONE, NONE];
    }),
  ]);
  const independence = both.flatMap((choice) =>
    choice && 'p' in choice.test
      ? [`χ²(${choice.test.df}) = ${fixed(choice.test.chiSquare)}`, pCell(choice.test.p)]
      : [NONE, NONE],
  );
  return table({
    caption: 'Preference, with and without exclusions',
    spans: [
      [null, 1],
      [sides[0], 2],
      [sides[1], 2],
    ],
    head: ['Association of preference', 'Statistic', symbol('p'), 'Statistic', symbol('p')],
    rows: [...correlations, ['With group', ...independence]],
  });
}
