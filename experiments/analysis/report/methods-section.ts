import type { Findings, GameFacts, MethodsFacts, Percentiles, Summary, Tally } from '../findings-types.ts';
import { capitalised, counted } from '../wording.ts';
import { type Content, html, joined } from './markup.ts';
import { factorName } from './names.ts';
import { fixed, NONE, whole } from './numbers.ts';
import { folded, type Section, table } from './parts.ts';

type Fact = readonly [string, Content | undefined];

export function methodsSection({ methods }: Findings): Section {
  const { dates, analysis } = methods;
  const facts: Fact[] = [
    ['Design', methods.design],
    ['Order', methods.counterbalancing],
    ['Collected', dates && `${dates.first === dates.last ? dates.first : `${dates.first} to ${dates.last}`} (UTC)`],
    ['Analysed', counted(methods.n, 'participant')],
    ['Age, years', spreadOf(methods.age)],
    ['Gender', talliesOf(methods.gender)],
    ['Language', talliesOf(methods.languages)],
    ['Duration, minutes', spreadOf(methods.minutes)],
    ['Bonus', methods.bonus],
    ['Own teammates', codesOf(methods.ownPlayers ?? [])],
    ['Teammates’ mind', codesOf(methods.minds)],
    ['Model asked for', codesOf(methods.requestedModels)],
    ['Model that answered', codesOf(methods.returnedModels)],
    ['Hash of the prompts', codesOf(methods.promptHashes)],
    ['Lateness of ticks', timingOf(methods.tickLateness)],
    ['Network round trip', timingOf(methods.roundTrip)],
    [
      'Collected with',
      methods.collectedWith.length > 0 &&
        `mtom-kitchen ${methods.collectedWith.join(', ')}; rules version ${methods.rulesVersions.join(', ')}`,
    ],
    [
      'Analysed with',
      `mtom-kitchen ${methods.analysedWith}; ${counted(analysis.refits, 'bootstrap refit')}; seed ${methods.seed}`,
    ],
    ...analysis.roles.map(
      ({ role, questions, isInferred }): Fact => [
        `Role “${role}”`,
        questions.length > 0 && [codesOf(questions), isInferred ? ' (inferred)' : ' (named in the study file)'],
      ],
    ),
  ];
  const body = [
    html`<dl class="facts">${facts.map(([name, value]) => (value ? html`<dt>${name}</dt><dd>${value}</dd>\n` : null))}</dl>`,
    html`<h3>Rules of the analysis</h3><ul>${analysis.rules.map((rule) => html`<li>${rule}</li>`)}</ul>`,
    table({
      caption: 'Games',
      head: ['Step', 'Kind', 'Played by', 'Layout', 'Rounds', 'Seconds', 'Order seeds'],
      labels: 4,
      rows: methods.games.map((game) => [
        game.stepId,
        capitalised(game.kind),
        playersOf(game),
        game.layout,
        whole(game.rounds),
        String(game.seconds),
        joined(game.seeds.map(String), ', '),
      ]),
      note: 'Rounds of team games are for each condition.',
    }),
    table({
      caption: 'Versions of the study',
      head: ['Version', 'Hash', 'Arrived', 'Analysed'],
      labels: 2,
      rows: methods.versions.map(({ version, hash, arrived, analysed, isDesign }) => [
        `${version}${isDesign && methods.versions.length > 1 ? ' (gives the design)' : ''}`,
        codesOf([hash.slice(0, 12)]),
        whole(arrived),
        whole(analysed),
      ]),
    }),
    folded('Rules and layouts', [
      rulesTable(methods),
      Object.entries(methods.layouts).map(([name, lines]) => html`<p><b>${name}</b></p><pre>${lines.join('\n')}</pre>`),
    ]),
  ];
  return { id: 'methods', title: 'Facts for a methods section', body };
}

function spreadOf(summary: Summary | null): Content {
  if (!summary || summary.n === 0) return null;
  const { mean, sd, median, min, max, n } = summary;
  const deviation = sd !== null && html`<i>SD</i> = ${fixed(sd, 1)}, `;
  const range = html`range ${fixed(min, 1)} to ${fixed(max, 1)} (<i>n</i> = ${whole(n)})`;
  return html`<i>M</i> = ${fixed(mean, 1)}, ${deviation}<i>Mdn</i> = ${fixed(median, 1)}, ${range}`;
}

function talliesOf(tallies: readonly Tally[] | null): Content {
  return tallies?.map(({ label, count }) => `${label}: ${whole(count)}`).join('; ') ?? null;
}

function codesOf(codes: readonly string[]): Content {
  return (
    codes.length > 0 &&
    joined(
      codes.map((code) => html`<code>${code}</code>`),
      ', ',
    )
  );
}

function timingOf(timing: Percentiles | null): Content {
  return (
    timing &&
    `Median ${whole(timing.p50)} ms, 95th percentile ${whole(timing.p95)} ms, 99th ${whole(timing.p99)} ms, longest ${whole(timing.max)} ms`
  );
}

function playersOf({ levels }: GameFacts): string {
  return (
    Object.entries(levels)
      .map(([factor, some]) => `${factorName(factor)} ${some.join(' or ')}`)
      .join('; ') || 'Everyone'
  );
}

/** A column for each different set of rules. */
function rulesTable({ games }: MethodsFacts): Content {
  const sets = new Map<string, GameFacts[]>();
  for (const game of games)
    sets.set(JSON.stringify(game.rules), [...(sets.get(JSON.stringify(game.rules)) ?? []), game]);
  const columns = [...sets.values()].map((some) => ({
    title: [...new Set(some.map((game) => (sets.size > 1 ? `${game.stepId} (${playersOf(game)})` : 'All games')))].join(
      ', ',
    ),
    values: new Map(flattened(some[0]?.rules, '')),
  }));
  const names = [...new Set(columns.flatMap(({ values }) => [...values.keys()]))];
  return table({
    caption: 'Rules of the games',
    head: ['Rule', ...columns.map(({ title }) => title)],
    rows: names.map((name) => [codesOf([name]), ...columns.map(({ values }) => values.get(name) ?? NONE)]),
  });
}

function flattened(value: unknown, path: string): [string, string][] {
  if (typeof value !== 'object' || value === null) return [[path, value == null ? NONE : String(value)]];
  return Object.entries(value).flatMap(([key, child]) => flattened(child, path ? `${path}.${key}` : key));
}
