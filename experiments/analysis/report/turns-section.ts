import { CATEGORIES, CATEGORY_OF, CODES } from '../../turns/vocabulary.ts';
import type { Findings } from '../findings-types.ts';
import type { TurnCounts, TurnFindings } from '../turn-findings.ts';
import { counted, listOf } from '../wording.ts';
import { categoryFigure, type TurnSeries } from './category-figure.ts';
import { combinationFigure, MAX_COMBINATIONS } from './combination-figure.ts';
import { interviewTables } from './interview-tables.ts';
import { type Content, html } from './markup.ts';
import { conditionName } from './names.ts';
import { fixed, NONE, percent, shareOf, whole } from './numbers.ts';
import { cautions, explanation, figure, folded, type Section, table } from './parts.ts';
import { transitionFigure } from './transition-figure.ts';
import { CLEO_SHARES, categoryName, codeName } from './turn-names.ts';

interface Drawn {
  readonly all: TurnCounts;
  readonly series: readonly TurnSeries[];
  /** What the saved figures' names begin with. */
  readonly name: string;
  readonly stamp: string | null;
}

export function turnsSection(findings: Findings): Section | null {
  const { turns, design, source, study } = findings;
  if (!turns) return null;
  const heading = { id: 'turns', title: 'Turns' };
  const { all } = turns;
  const warnings = cautions(cautionsOn(findings, turns));
  if (all.turns === 0)
    return { ...heading, body: [explanation('No turns.', 'No analysed person has a usable game with any.'), warnings] };
  const series = turns.conditions
    .filter(({ counts }) => counts.turns > 0)
    .map(({ condition, counts }) => ({ title: conditionName(design, condition), counts }));
  const drawn = { all, series, name: study.name, stamp: source.label };
  return {
    ...heading,
    body: [
      html`<p>A turn runs from the start of a teammate’s task to its end. The analysed people’s ${counted(all.games, 'game')} had ${whole(all.turns)}. Each is coded from the log into the scheme of CLEO (Son et al., 2026), and an interviewer’s correction stands over that: ${whole(all.corrected)} ${all.corrected === 1 ? 'was' : 'were'} corrected. A turn may be in several categories, so shares sum past 100%.</p>`,
      warnings,
    ],
    parts: [
      { id: 'turn-categories', title: 'Categories and codes', body: distribution(drawn) },
      { id: 'turn-combinations', title: 'Combinations', body: combinations(drawn) },
      { id: 'turn-transitions', title: 'Transitions', body: transitions(drawn) },
      { id: 'turn-interviews', title: 'Recall interviews', body: interviewTables(all, series) },
    ],
  };
}

function cautionsOn({ design }: Findings, { conditions, unreadable }: TurnFindings): string[] {
  const undirected = conditions.flatMap(({ condition, takesDirections }) =>
    takesDirections ? [] : `“${conditionName(design, condition)}”`,
  );
  return [
    'Monitoring, and so the observational category, is inferred from a lack of key presses. A log cannot show where a person looks.',
    'CLEO’s shares are for orientation only. They come from 214 turns of ten people in Figma, and not from these rules. Tasks, turns and methods all differ.',
    undirected.length > 0 &&
      `Under ${listOf(undirected)} there is no stop button and no box for directions. No turn there can be terminating, and only a message button, if there are any, makes one directive.`,
    'The teammate decides where a turn ends, so turns may be shorter in one condition, and shorter turns collect fewer codes.',
    'Turns are pooled over people, and those of one person are not independent. These figures describe, and test nothing.',
    unreadable > 0 && `Left out, since the log is missing or does not replay: ${counted(unreadable, 'game')}.`,
  ].filter((sentence) => sentence !== false);
}

function ofTurns(series: readonly TurnSeries[], count: (counts: TurnCounts) => number): string[] {
  return series.map(({ counts }) => `${whole(count(counts))} (${percent(count(counts) / counts.turns)})`);
}

function distribution({ series, name, stamp }: Drawn): Content {
  const rows = CATEGORIES.flatMap((category) => [
    [
      html`<b>${categoryName(category)}</b>`,
      ...ofTurns(series, ({ categories }) => categories[category]).map((text) => html`<b>${text}</b>`),
      `${fixed(100 * CLEO_SHARES[category], 1)}%`,
    ],
    ...CODES.filter((code) => CATEGORY_OF[code] === category).map((code) => [
      `\u2003${codeName(code)}`,
      ...ofTurns(series, ({ codes }) => codes[code]),
      NONE,
    ]),
  ]);
  return [
    figure(
      categoryFigure(series, stamp),
      `${name}-turn-categories`,
      'Bars of the share of turns in each category, by condition and in CLEO. The next table has the figures.',
      'The share of turns in each category. Within a category, the bars are in the order of the legend.',
    ),
    table({
      caption: 'Turns in each category, and with each code',
      head: ['Category and code', ...series.map(({ title }) => title), 'CLEO'],
      rows: [...rows, ['All turns', ...series.map(({ counts }) => whole(counts.turns)), '214']],
    }),
  ];
}

function combinations({ all, series, name, stamp }: Drawn): Content {
  const ranked = Object.entries(all.combinations)
    .sort(([oneKey, one], [otherKey, other]) => other - one || (oneKey < otherKey ? -1 : 1))
    .map(([combination]) => combination);
  const nameOf = (combination: string): string =>
    CATEGORIES.filter((category) => combination.split('+').includes(category))
      .map(categoryName)
      .join(' + ') || 'No category';
  const rest = ranked.length > MAX_COMBINATIONS && ` These are the commonest ${MAX_COMBINATIONS} of ${ranked.length}.`;
  return [
    figure(
      combinationFigure(ranked.slice(0, MAX_COMBINATIONS), series, stamp),
      `${name}-turn-combinations`,
      'Bars of the number of turns with each combination of categories. The next table has the figures.',
      ['Turns that are in exactly the categories marked beneath the bar.', rest],
    ),
    folded(
      'Every combination',
      table({
        caption: 'Turns with each combination of categories',
        head: ['Combination', ...series.map(({ title }) => title)],
        rows: ranked.map((one) => [nameOf(one), ...ofTurns(series, ({ combinations }) => combinations[one] ?? 0)]),
      }),
    ),
  ];
}

function transitions({ all, series, name, stamp }: Drawn): Content {
  const tableOf = ({ title, counts: { followed, transitions } }: TurnSeries): Content =>
    table({
      caption: `Transitions: ${title}`,
      spans: [
        [null, 1],
        ['Next turn', CATEGORIES.length],
      ],
      head: ['This turn', ...CATEGORIES.map(categoryName)],
      rows: CATEGORIES.map((from) => [
        categoryName(from),
        ...CATEGORIES.map((to) => {
          const [count, of] = [transitions[from][to], followed[from]];
          return shareOf({ count, of, share: count / of });
        }),
      ]),
    });
  const matrix = {
    names: CATEGORIES.map(categoryName),
    counts: CATEGORIES.map((from) => CATEGORIES.map((to) => all.transitions[from][to])),
    totals: CATEGORIES.map((from) => all.followed[from]),
    rowAxis: 'This turn',
    columnAxis: 'Next turn',
  };
  return [
    html`<p>A transition is a pair of consecutive turns of one game. It counts once from each category of the first to each category of the second, so a row may sum past 100%.</p>`,
    figure(
      transitionFigure(matrix, stamp),
      `${name}-turn-transitions`,
      'A matrix of how often each category follows each other. The next tables have the figures.',
      html`Of the <i>n</i> turns in a row’s category that another turn follows, the share whose next turn is in the column’s. All conditions together.`,
    ),
    folded(
      'Transitions by condition',
      [...(series.length > 1 ? [{ title: 'All conditions', counts: all }] : []), ...series].map(tableOf),
    ),
  ];
}
