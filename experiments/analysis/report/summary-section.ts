import type { Findings, OutcomeFindings } from '../findings-types.ts';
import { capitalised, counted } from '../wording.ts';
import { dependsOnExclusions, testsOf } from './exclusions-section.ts';
import { type Content, html, joined } from './markup.ts';
import { contrastName, digitsOf, termName } from './names.ts';
import { ALPHA, fixed, interval, NONE, percent, whole } from './numbers.ts';
import { anchorOf } from './outcome-section.ts';
import { cautions, explanation, pCell, type Section, symbol, table } from './parts.ts';

export function summarySection(findings: Findings): Section {
  const { sample, treatment } = findings;
  const { deliveredInAnalysed: delivered } = treatment;
  const figures = [
    ['Analysed', whole(sample.analysed), `of ${whole(sample.arrived)} who arrived`],
    ['Excluded', whole(sample.excluded), `of ${whole(sample.completed)} who completed`],
    ['Scored games', whole(sample.games.used), 'by the analysed people'],
    [
      'Treatment delivered',
      percent(delivered.share),
      delivered.of > 0 ? `of ${counted(delivered.of, 'team game')}` : 'no game to judge by',
    ],
  ] as const;
  const headlines = findings.outcomes
    .filter(({ isHeadline, analysed }) => isHeadline && analysed.cells.some(({ points }) => points.length > 0))
    .map((outcome) => linkTo(findings, outcome));
  if (findings.teams) headlines.unshift(html`<a href="#teams">Teams</a>`);
  if ('groups' in findings.preference.choice) headlines.push(html`<a href="#preference">Preference</a>`);
  const body = [
    html`<dl class="figures">${figures.map(([label, value, hint]) => html`<div><dt>${label}</dt><dd class="value">${value}</dd><dd>${hint}</dd></div>`)}</dl>`,
    cautions(findings.cautions),
    overview(findings),
    headlines.length > 0 && html`<p>The main figures: ${joined(headlines, ', ')}.</p>`,
  ];
  return { id: 'summary', title: 'Summary', body };
}

function linkTo(findings: Findings, outcome: OutcomeFindings): Content {
  return html`<a href="#${anchorOf(findings, outcome)}">${outcome.label}</a>`;
}

function overview(findings: Findings): Content {
  const { outcomes, design } = findings;
  const tests = outcomes.flatMap(({ analysed }) => testsOf(analysed.model));
  if (findings.teams && design.factors.length === 0)
    return explanation(
      'No tests.',
      'The study has no factors to compare, so this report describes its teams and outcomes.',
    );
  if (tests.length === 0)
    return explanation('No test could be run.', 'Each outcome below gives its reason, and shows what data there is.');
  const order = (term: string): number => term.split(':').length;
  const terms = [...new Set(tests.map(({ term }) => term))].sort((a, b) => order(a) - order(b));
  const paired = design.factors.find(({ kind, levels }) => kind === 'within' && levels.length === 2);
  const effectOf = (outcome: OutcomeFindings): Content[] => {
    if (!paired) return [];
    const { model } = outcome.analysed;
    const factor = 'factors' in model ? model.factors.find(({ name }) => name === paired.name) : undefined;
    const [contrast, digits] = [factor?.contrasts[0], digitsOf(outcome)];
    return [
      fixed(contrast?.estimate, digits),
      contrast ? interval(contrast, digits) : NONE,
      fixed(factor?.cohensD[0]?.model),
    ];
  };
  const rows = outcomes.map((outcome) => [
    linkTo(findings, outcome),
    ...terms.map((term) => {
      const test = testsOf(outcome.analysed.model).find((row) => row.term === term);
      return test ? [dependsOnExclusions(outcome, term) && '† ', pCell(test.p)] : NONE;
    }),
    ...effectOf(outcome),
  ]);
  const significant = tests.filter(({ p }) => p < ALPHA).length;
  const hasDagger = outcomes.some((outcome) => terms.some((term) => dependsOnExclusions(outcome, term)));
  return [
    html`<p>Of ${counted(tests.length, 'test')}, ${whole(significant)} ${significant === 1 ? 'has' : 'have'} <i>p</i> &lt; .05. The <i>p</i> values are not corrected across outcomes: if no factor had any effect, chance would give ${fixed(ALPHA * tests.length, 1)} such results on average.</p>`,
    table({
      caption: 'Results at a glance',
      spans: [
        [null, 1],
        [[symbol('p'), ' of each term'], terms.length],
        ...(paired
          ? [[`${capitalised(termName(paired.name))}: ${contrastName(paired.levels.join(' - '))}`, 3] as const]
          : []),
      ],
      head: [
        'Outcome',
        ...terms.map((term) => capitalised(termName(term))),
        ...(paired ? ['Difference', '95% CI', symbol('d')] : []),
      ],
      rows,
      note: [
        rows.some((row) => row.includes(NONE)) &&
          'A dash stands for a test that could not be run. The outcome’s section says why. ',
        hasDagger && html`† <a href="#exclusions">Without exclusions</a>, this falls on the other side of .05. `,
        paired !== undefined && html`<i>d</i> is the difference over the model’s total <i>SD</i>.`,
      ],
    }),
  ];
}
