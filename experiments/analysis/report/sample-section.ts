import type { Findings, SampleFindings } from '../findings-types.ts';
import { counted, peopleCounted } from '../wording.ts';
import { flowFigure } from './flow-figure.ts';
import { type Content, html } from './markup.ts';
import { axisName, groupName } from './names.ts';
import { bounded, percent, whole } from './numbers.ts';
import { figure, folded, type Section, table } from './parts.ts';

const COUNTS = ['assigned', 'completed', 'excluded', 'analysed'] as const;

export function sampleSection(findings: Findings): Section {
  const { sample, design, source, study } = findings;
  const byGroup = (count: 'assigned' | 'analysed'): string =>
    sample.groups.length < 2
      ? ''
      : sample.groups.map((size) => `${groupName(design, size.group)}: ${whole(size[count])}`).join('; ');
  const svg = flowFigure(sample.stages, { assigned: byGroup('assigned'), analysed: byGroup('analysed') }, source.label);
  const outside = [
    sample.erased > 0 && `The data of ${peopleCounted(sample.erased)} was erased, and is in no count.`,
    sample.unopenedInvitations > 0 && `Not counted: ${counted(sample.unopenedInvitations, 'unopened invitation')}.`,
  ];
  const description = sample.stages.map(({ label, count }) => `${label}: ${count}`).join('. ');
  const { used, abandoned, replaced } = sample.games;
  const body = [
    figure(
      svg,
      `${study.name}-participant-flow`,
      description,
      html`<b>Participant flow.</b> ${outside.filter(Boolean).join(' ')}`,
    ),
    table({
      caption: 'Group sizes',
      head: [axisName(design, 'between'), 'Assigned', 'Completed', 'Excluded', 'Analysed'],
      rows: [
        ...sample.groups.map((size) => [groupName(design, size.group), ...COUNTS.map((count) => whole(size[count]))]),
        ...(sample.groups.length > 1
          ? [[html`<b>All</b>`, ...COUNTS.map((count) => html`<b>${whole(sample[count])}</b>`)]]
          : []),
      ],
      note: `The analysed people have ${counted(used, 'scored game')} in the analysis.${abandoned + replaced > 0 ? ` Left out are ${whole(abandoned)} that they abandoned and ${whole(replaced)} that a retry replaced.` : ''}`,
    }),
    folded(
      'Counterbalancing',
      table({
        caption: 'Analysed people in each arrangement',
        head: ['Order and teammates', ...design.groups.map(({ id }) => groupName(design, id))],
        rows: sample.counterbalance.map(({ label, counts }) => [label, ...counts.map(whole)]),
      }),
    ),
    folded(
      'The flow, step by step',
      table({
        caption: 'People at each step',
        head: ['Step', 'Reached it', 'Still there', 'Lost there'],
        rows: sample.flow.steps.map(({ label, reached, underWay, lost }) => [
          label,
          ...[reached, underWay, Object.values(lost).reduce((sum, count) => sum + count, 0)].map(whole),
        ]),
        note:
          design.groups.length > 1
            ? 'Some steps are on the route of one group only.'
            : 'Steps may come in an order that differs between people.',
      }),
    ),
  ];
  return { id: 'participants', title: 'Participants', body };
}

export function raterAgreement({ raterAgreement: { n, observed, kappa, note } }: SampleFindings): Content {
  if (n === 0)
    return html`<p>No participant has been reviewed by both raters, so there is no measure of their agreement.</p>`;
  return html`<p>Both raters reviewed ${peopleCounted(n)} and agreed on ${percent(observed)}${kappa !== null && `, Cohen’s κ = ${bounded(kappa)}`}. ${note}</p>`;
}
