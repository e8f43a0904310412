import type { ModelMean } from '../../statistics/model-result.ts';
import type { CellId, Design, Findings, OutcomeFindings } from '../findings-types.ts';
import { boxFigure, FEWEST_FOR_BOX, hasLongTies } from './box-figure.ts';
import { type Content, html } from './markup.ts';
import {
  coefficientsTable,
  contrastsTable,
  effectsTable,
  marginsTable,
  meanCells,
  testsTable,
} from './model-tables.ts';
import { axisName, conditionName, digitsOf, groupName } from './names.ts';
import { fixed, whole } from './numbers.ts';
import { cautions, explanation, figure, folded, quotable, type Section, symbol, table } from './parts.ts';
import { sentenceOf } from './sentence.ts';

const UNITS: Readonly<Record<string, string>> = {
  bestScore: 'points',
  contributionRate: 'share of key events',
  failureCount: 'per game',
  messageCount: 'per game',
};

export function anchorOf(findings: Findings, outcome: OutcomeFindings): string {
  return `outcome-${findings.outcomes.indexOf(outcome) + 1}`;
}

export function outcomesSection(findings: Findings): Section {
  const parts = findings.outcomes.map((outcome) => ({
    id: anchorOf(findings, outcome),
    title: outcome.label,
    body: outcomeBody(findings, outcome),
  }));
  const body =
    parts.length === 0
      ? explanation(
          'No outcomes.',
          'This study has no scored team game, and no statement that is rated in its conditions.',
        )
      : findings.design.factors.length === 0
        ? html`<p>With no factors, each outcome’s model only estimates its mean over the analysed people.</p>`
        : html`<p>Each outcome has a model of its own, fitted to the analysed people. Bold marks <i>p</i> &lt; .05. No <i>p</i> value is corrected across outcomes. The models have no random slope, so a within factor’s <i>p</i> can be too small if its effect differs between people. The bootstrap’s interval allows for that.</p>`;
  return { id: 'outcomes', title: 'Outcomes', body, parts };
}

function outcomeBody(findings: Findings, outcome: OutcomeFindings): Content {
  const { model, cells } = outcome.analysed;
  const digits = digitsOf(outcome);
  const hasData = cells.some(({ points }) => points.length > 0);
  const wording = outcome.kind === 'statement' ? `“${outcome.description}”` : outcome.description;
  const opening = html`<p class="lead">${wording} <span>An observation is ${outcome.unit}. ${outcome.notes.join(' ')}</span></p>`;
  if ('problem' in model) {
    const described = hasData && [outcomeFigure(findings, outcome), cellsTable(findings.design, outcome)];
    return [opening, explanation('No model was fitted.', model.problem), described];
  }
  return [
    opening,
    cautions(model.notes),
    outcomeFigure(findings, outcome),
    quotable(sentenceOf(outcome, model), findings.source.label),
    testsTable(model),
    cellsTable(findings.design, outcome),
    folded(
      'Marginal means and contrasts',
      model.factors.length > 0 && [marginsTable(model, digits), contrastsTable(model, digits)],
    ),
    folded('Effect sizes and bootstrap', effectsTable(model, digits)),
    folded('Coefficients and variances', coefficientsTable(model, digits)),
  ];
}

/** A model may lack a factor, but a cell with no data gets no mean from it. */
function modelMeanOf({ groups, conditions }: Design, { analysed }: OutcomeFindings, cell: CellId): ModelMean | null {
  const { model, cells } = analysed;
  const isEmpty = !cells.some(
    (one) => one.group === cell.group && one.condition === cell.condition && one.summary.n > 0,
  );
  if ('problem' in model || isEmpty) return null;
  const levels = {
    ...groups.find(({ id }) => id === cell.group)?.levels,
    ...conditions.find(({ id }) => id === cell.condition)?.levels,
  };
  return (
    model.cellMeans.find((mean) => Object.entries(mean.levels).every(([name, level]) => levels[name] === level)) ?? null
  );
}

function outcomeFigure({ design, source, study }: Findings, outcome: OutcomeFindings): Content {
  const { cells, model } = outcome.analysed;
  const groups = [...new Set(cells.map(({ group }) => group))];
  const conditions = design.conditions.map(({ id }) => id);
  const svg = boxFigure({
    groupAxis: axisName(design, 'between'),
    groups: groups.map((id) => ({
      label: groupName(design, id),
      sizes: cells.filter(({ group }) => group === id).map(({ points }) => points.length),
    })),
    conditions: conditions.map((id) => conditionName(design, id)),
    cells: cells.map((cell) => ({
      group: groups.indexOf(cell.group),
      condition: conditions.indexOf(cell.condition),
      values: cell.points,
      box: cell.box,
      model: modelMeanOf(design, outcome, cell),
    })),
    valueAxis: `${outcome.label} (${outcome.scale ? `rating, 1 to ${outcome.scale.length}` : (UNITS[outcome.id] ?? outcome.unit)})`,
    scale: outcome.scale,
    stamp: source.label,
  });
  const title = `${outcome.label}${design.factors.length > 0 ? ' by group and condition' : ''}.`;
  const isAveraged = cells.some(({ points, summary }) => summary.n > points.length);
  const sentences = [
    `Each point is one participant${isAveraged ? '’s mean' : ''}, and n counts participants.`,
    hasLongTies(cells.map(({ points }) => points)) && 'Points are moved slightly up or down so that ties show.',
    cells.some(({ points }) => points.length >= FEWEST_FOR_BOX) &&
      'Boxes show the median and quartiles, and whiskers reach the last point within 1.5 interquartile ranges.',
    cells.some(({ points }) => points.length < FEWEST_FOR_BOX) &&
      `A cell with under ${FEWEST_FOR_BOX} people has no box.`,
    !('problem' in model) && 'Diamonds are the model’s means, with 95% confidence intervals.',
  ];
  return figure(
    svg,
    `${study.name}-${outcome.id}`,
    title,
    html`<b>${title}</b> ${sentences.filter(Boolean).join(' ')}`,
  );
}

function cellsTable(design: Design, outcome: OutcomeFindings): Content {
  const { cells, model } = outcome.analysed;
  const digits = digitsOf(outcome);
  const isFitted = !('problem' in model);
  const observed = ['People', 'Observations', symbol('M'), symbol('SD')];
  return table({
    caption: 'Means by cell',
    ...(isFitted && {
      spans: [
        [null, 2],
        ['Observed', 4],
        ['Model', 3],
      ],
    }),
    head: [
      axisName(design, 'between'),
      'Condition',
      ...observed,
      ...(isFitted ? [symbol('M'), symbol('SE'), '95% CI'] : []),
    ],
    labels: 2,
    rows: cells.map((cell, index) => [
      cells[index - 1]?.group !== cell.group && groupName(design, cell.group),
      conditionName(design, cell.condition),
      whole(cell.points.length),
      whole(cell.summary.n),
      fixed(cell.summary.mean, digits),
      fixed(cell.summary.sd, digits),
      ...(isFitted ? meanCells(modelMeanOf(design, outcome, cell), digits) : []),
    ]),
  });
}
