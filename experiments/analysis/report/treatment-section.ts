import type { Findings } from '../findings-types.ts';
import { capitalised, inWords } from '../wording.ts';
import { html } from './markup.ts';
import { axisName, conditionName, groupName } from './names.ts';
import { NONE, percent, shareOf, whole } from './numbers.ts';
import { cautions, explanation, type Section, table } from './parts.ts';

export function treatmentSection({ treatment, design, teams }: Findings): Section {
  const { statement, delivered, deliveredInAnalysed, cells, modelUse, outside, warnings } = treatment;
  const conditions = design.conditions.map(({ id }) => id);
  const shareIn = (group: string, condition: string): string => {
    const cell = cells.find((one) => one.group === group && one.condition === condition);
    return cell ? shareOf(cell.delivered) : NONE;
  };
  const body = [
    html`<p>${statement}</p>`,
    cautions(warnings),
    delivered.of > 0 &&
      table({
        caption: `Games in which ${teams ? 'every agent' : outside ? 'the teammate' : 'the teammate’s mind'} ran as designed`,
        head: [axisName(design, 'between'), ...conditions.map((id) => conditionName(design, id))],
        rows: design.groups.map(({ id }) => [
          groupName(design, id),
          ...conditions.map((condition) => shareIn(id, condition)),
        ]),
        note: `Among all who completed, excluded or not: ${shareOf(delivered)}.${deliveredInAnalysed.of > 0 ? ` Among the analysed: ${shareOf(deliveredInAnalysed)}.` : ''}`,
      }),
    outside !== undefined &&
      table({
        caption: 'Answers of the researcher’s own teammates',
        head: [axisName(design, 'between'), 'Condition', 'Teammate', 'Games', 'Failed', 'On time', 'Late', 'Invalid'],
        labels: 3,
        rows: outside.map(({ group, condition, player, games, failed, onTime, late, invalid }) => [
          groupName(design, group),
          conditionName(design, condition),
          html`<code>${player}</code>`,
          ...[games, failed, onTime, late, invalid].map(whole),
        ]),
        note: 'The last three count ticks, up to any failure. After a late or invalid answer the teammate stays for that tick.',
      }),
    'problem' in modelUse
      ? explanation('No table of model calls.', modelUse.problem)
      : table({
          caption: 'Calls to the model',
          head: [
            axisName(design, 'between'),
            'Condition',
            'Kind of call',
            'Calls',
            'Failed',
            'Mean latency, ms',
            'Longest, ms',
          ],
          labels: 3,
          rows: modelUse.cells.flatMap(({ group, condition, modules }) =>
            Object.entries(modules).map(([kind, { calls, failed, meanLatencyMs, maxLatencyMs }], index) => [
              index === 0 && groupName(design, group),
              index === 0 && conditionName(design, condition),
              capitalised(inWords(kind)),
              whole(calls),
              percent(failed / calls),
              whole(meanLatencyMs),
              whole(maxLatencyMs),
            ]),
          ),
        }),
  ];
  return { id: 'treatment', title: 'Treatment delivered', body };
}
