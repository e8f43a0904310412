import { FACTOR_NAMES, TRIGGER_NAMES } from '../../turns/names.ts';
import { CODES, ENABLING_FACTORS, TRIGGERS } from '../../turns/vocabulary.ts';
import type { TurnCounts } from '../turn-findings.ts';
import type { TurnSeries } from './category-figure.ts';
import { type Content, html } from './markup.ts';
import { shareOf, whole } from './numbers.ts';
import { explanation, table } from './parts.ts';
import { codeName } from './turn-names.ts';

export function interviewTables(all: TurnCounts, series: readonly TurnSeries[]): Content {
  if (all.annotated === 0)
    return explanation(
      'No interview is recorded.',
      'Every code above is as the rules gave it, and none was corrected.',
    );
  const head = series.map(({ title }) => title);
  const row = (name: string, count: (counts: TurnCounts) => number): Content[] => [
    name,
    ...series.map(({ counts }) =>
      shareOf({ count: count(counts), of: counts.annotated, share: count(counts) / counts.annotated }),
    ),
  ];
  const note = 'Of the turns that an interview recorded anything about. A turn may have several.';
  return [
    html`<p>Interviews recorded something about ${whole(all.annotated)} of ${whole(all.turns)} turns, and corrected the codes of ${whole(all.corrected)}. Interviewers choose which turns to discuss, so these are no random sample, and no measure of how often the rules are right.</p>`,
    table({
      caption: 'Triggers',
      head: ['Trigger', ...head],
      rows: TRIGGERS.map((trigger) => row(TRIGGER_NAMES[trigger], ({ triggers }) => triggers[trigger])),
      note,
    }),
    table({
      caption: 'Enabling factors',
      head: ['Factor', ...head],
      rows: ENABLING_FACTORS.map((factor) => row(FACTOR_NAMES[factor], ({ factors }) => factors[factor])),
      note,
    }),
    table({
      caption: 'Codes that interviewers changed',
      head: ['Code', 'Added', 'Removed'],
      rows: CODES.filter((code) => all.added[code] + all.removed[code] > 0).map((code) => [
        codeName(code),
        whole(all.added[code]),
        whole(all.removed[code]),
      ]),
    }),
  ];
}
