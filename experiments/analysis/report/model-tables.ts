import type { Contrast, ModelFit, ModelMean } from '../../statistics/model-result.ts';
import { capitalised, counted } from '../wording.ts';
import { type Content, html } from './markup.ts';
import { contrastName, factorName, termName } from './names.ts';
import { fixed, freedom, interval, NONE, whole } from './numbers.ts';
import { pCell, symbol, table } from './parts.ts';

const [SE, DF, T, P] = ['SE', 'df', 't', 'p'].map(symbol) as [Content, Content, Content, Content];

export function testsTable({ anova, formula, model }: ModelFit): Content {
  return table({
    caption: 'Tests of the factors',
    head: ['Term', 'Sum of squares', [DF, ' of term'], [DF, ' of error'], symbol('F'), P],
    rows: anova.map(({ term, sumSq, numDf, denDf, F, p }) => [
      capitalised(termName(term)),
      fixed(sumSq, sumSq < 1 ? 4 : 2),
      freedom(numDf),
      freedom(denDf),
      fixed(F),
      pCell(p),
    ]),
    note: html`Type III tests of <code>${formula}</code>${model === 'mixed' && ', by REML with Satterthwaite’s degrees of freedom'}.`,
  });
}

export function meanCells(mean: ModelMean | null, digits: number): Content[] {
  return mean ? [fixed(mean.mean, digits), fixed(mean.se, digits), interval(mean, digits)] : [NONE, NONE, NONE];
}

export function marginsTable({ factors }: ModelFit, digits: number): Content {
  return table({
    caption: 'Marginal means',
    head: ['Factor', 'Level', symbol('M'), SE, '95% CI', DF],
    labels: 2,
    rows: factors.flatMap(({ name, means }) =>
      means.map((mean, index) => [
        index === 0 && capitalised(factorName(name)),
        mean.levels[name] ?? NONE,
        ...meanCells(mean, digits),
        freedom(mean.df),
      ]),
    ),
    note: 'As the model estimates them, with cells weighted equally.',
  });
}

export function contrastsTable({ factors }: ModelFit, digits: number): Content {
  const cellsOf = (one: Contrast): Content[] => [
    contrastName(one.contrast),
    fixed(one.estimate, digits),
    fixed(one.se, digits),
    interval(one, digits),
    fixed(one.t),
    freedom(one.df),
    pCell(one.p),
  ];
  return table({
    caption: 'Contrasts',
    head: ['Factor', 'Contrast', 'Difference', SE, '95% CI', T, DF, P],
    labels: 2,
    rows: factors.flatMap(({ name, contrasts, contrastsByGroup }) => [
      ...contrasts.map((one, index) => [index === 0 && capitalised(factorName(name)), ...cellsOf(one)]),
      ...contrastsByGroup.map((one) => [
        `${capitalised(factorName(name))} in “${Object.values(one.group).join(', ')}”`,
        ...cellsOf(one),
      ]),
    ]),
    note: html`Intervals and ${P} values are Bonferroni-corrected within each family: a factor’s pairs, or its pairs in all groups.`,
  });
}

export function effectsTable({ factors, clusterBootstrap: bootstrap }: ModelFit, digits: number): Content {
  const unfitted = bootstrap?.failed ? `, without ${whole(bootstrap.failed)} that could not be fitted` : '';
  const resampling =
    bootstrap &&
    ` The bootstrap has ${counted(bootstrap.replicates, 'refit')} on participants resampled within groups${unfitted}. ` +
      'Its percentile intervals are not corrected.';
  return table({
    caption: bootstrap ? 'Effect sizes and bootstrap' : 'Effect sizes',
    spans: [
      [null, 2],
      [['Cohen’s ', symbol('d')], 3],
      ...(bootstrap ? [['Bootstrap of the difference', 2] as const] : []),
    ],
    head: ['Factor', 'Contrast', 'Model-based', 'Pooled', 'Paired', ...(bootstrap ? [SE, '95% CI'] : [])],
    labels: 2,
    rows: factors.flatMap(({ name, cohensD }) =>
      cohensD.map(({ contrast, model, pooled, paired }, index) => {
        const spread = bootstrap?.contrasts.find((one) => one.factor === name && one.contrast === contrast);
        const resampled = spread ? [fixed(spread.se, digits), interval(spread, digits)] : [NONE, NONE];
        const sizes = [model, pooled, paired].map((d) => fixed(d));
        return [
          index === 0 && capitalised(factorName(name)),
          contrastName(contrast),
          ...sizes,
          ...(bootstrap ? resampled : []),
        ];
      }),
    ),
    note: html`The divisor is the model’s total <i>SD</i>, the observations’ pooled <i>SD</i>, or the <i>SD</i> of each person’s own difference, which only a within factor has.${resampling}`,
  });
}

export function coefficientsTable(fit: ModelFit, digits: number): Content {
  const { participant, residual } = fit.varianceComponents;
  return table({
    caption: 'Coefficients',
    head: ['Term', 'Estimate', SE, T, DF, P],
    rows: fit.fixedEffects.map(({ term, estimate, se, t, df, p }) => [
      term,
      fixed(estimate, digits + 1),
      fixed(se, digits + 1),
      fixed(t),
      freedom(df),
      pCell(p),
    ]),
    note: `Sum-to-zero coding. Variance between participants ${fixed(participant, 2 * digits)}, residual variance ${fixed(residual, 2 * digits)}, REML criterion ${fixed(fit.remlCriterion)}.`,
  });
}
