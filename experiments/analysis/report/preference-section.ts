import type {
  Design,
  Findings,
  GroupPreference,
  Noticed,
  PreferenceChoice,
  QuestionAgreement,
} from '../findings-types.ts';
import { type Content, html, joined } from './markup.ts';
import { axisName, conditionName, groupName } from './names.ts';
import { ALPHA, bounded, fixed, NONE, pRelation, shareOf, whole } from './numbers.ts';
import { explanation, figure, folded, pCell, quotable, type Section, symbol, table } from './parts.ts';
import { preferenceFigure } from './preference-figure.ts';

export function preferenceSection(findings: Findings): Section | null {
  const { preference, design } = findings;
  const { choice, agreement, noticed } = preference;
  // A team is no teammate to prefer, so the reasons would only puzzle.
  if (findings.teams && [choice, agreement, noticed].every((part) => 'problem' in part)) return null;
  const body = [
    'problem' in choice ? explanation('Preference was not analysed.', choice.problem) : choiceBody(findings, choice),
    'problem' in agreement
      ? explanation('The questions were not compared.', agreement.problem)
      : agreementBody(design, agreement),
    'problem' in noticed
      ? explanation('There is no count of who noticed a difference.', noticed.problem)
      : noticedTable(design, noticed),
  ];
  return { id: 'preference', title: 'Preference', body };
}

function choiceBody({ design, source, study }: Findings, choice: PreferenceChoice): Content {
  const { question, codedOne, notes, overall, groups, test } = choice;
  const one = conditionName(design, codedOne);
  const others = design.conditions.filter(({ id }) => id !== codedOne);
  const zero = others.length === 1 && others[0] ? conditionName(design, others[0].id) : 'Another';
  const rows = groups.length > 1 ? [...groups, overall] : groups;
  const title = 'Preference against score, by group.';
  const panels = groups.map((group) => ({
    ...group,
    title: groups.length > 1 ? `${axisName(design, 'between')}: ${groupName(design, group.group)}` : 'Everyone',
  }));
  return [
    html`<p class="lead">“${question.text}” <span>${notes.join(' ')}</span></p>`,
    overall.points.length > 0 &&
      figure(
        preferenceFigure({ panels, answers: [zero, one], stamp: source.label }),
        `${study.name}-preference`,
        title,
        html`<b>${title}</b> Each point is one participant, moved slightly up or down so that ties show. <i>r</i> is the point-biserial correlation.`,
      ),
    quotable(sentenceOf(design, choice), source.label),
    table({
      caption: 'Preference, and its correlation with score',
      spans: [
        [null, 1],
        ['People who preferred', design.conditions.length],
        ['Correlation with mean score', 4],
      ],
      head: [
        axisName(design, 'between'),
        ...design.conditions.map(({ id }) => conditionName(design, id)),
        symbol('r'),
        '95% CI',
        symbol('df'),
        symbol('p'),
      ],
      rows: rows.map((row) => [groupName(design, row.group), ...row.counts.map(whole), ...correlationCells(row)]),
      note: html`<i>r</i> is positive if those who preferred “${one}” scored more. These <i>p</i> values are not corrected for the number of groups.`,
    }),
    rows.map(
      ({ group, correlation }) =>
        'problem' in correlation &&
        explanation(`No correlation for “${groupName(design, group)}”.`, correlation.problem),
    ),
    'problem' in test && explanation('Preference was not tested against group.', test.problem),
  ];
}

function correlationCells({ correlation }: GroupPreference): Content[] {
  if ('problem' in correlation) return [NONE, NONE, NONE, NONE];
  const { r, lower, upper, df, p } = correlation;
  return [bounded(r), lower === null ? NONE : `[${bounded(lower)}, ${bounded(upper)}]`, whole(df), pCell(p)];
}

function sentenceOf(design: Design, { overall, test }: PreferenceChoice): Content {
  const counts = design.conditions.map(
    ({ id }, index) => `${whole(overall.counts[index])} for “${conditionName(design, id)}”`,
  );
  const sentences: Content[] = [
    `Asked which teammate they preferred, participants chose as follows: ${counts.join(', ')}.`,
  ];
  if ('p' in test) {
    const statistic = html`χ²(${whole(test.df)}, <i>N</i> = ${String(test.n)}) = ${fixed(test.chiSquare)}, <i>p</i> ${pRelation(test.p)}`;
    sentences.push(
      html`Preference ${test.p < ALPHA ? 'differed' : 'did not differ'} significantly between groups, ${statistic} (${test.method}), Cramér’s <i>V</i> = ${bounded(test.cramersV)}.`,
    );
  }
  if ('r' in overall.correlation) {
    const { r, df, p } = overall.correlation;
    sentences.push(
      html`Over all participants, it was ${p >= ALPHA && 'not '}significantly correlated with mean score, <i>r</i><sub>pb</sub>(${String(df)}) = ${bounded(r)}, <i>p</i> ${pRelation(p)}.`,
    );
  }
  if (sentences.length > 1) sentences.push(html`The <i>p</i> values are not corrected for testing several outcomes.`);
  return joined(sentences, ' ');
}

function agreementBody(design: Design, { questions, unanimous, groups, pairs }: QuestionAgreement): Content {
  const textOf = (id: string): string => questions.find((question) => question.id === id)?.text ?? id;
  const byGroup = groups.map((group) => `${groupName(design, group.group)} ${shareOf(group)}`).join('; ');
  return [
    table({
      caption: 'The teammate named in each question',
      head: ['Question', ...design.conditions.map(({ id }) => conditionName(design, id))],
      rows: questions.map(({ text, counts }) => [text, ...counts.map(whole)]),
      note:
        unanimous.of > 0 &&
        `Named the same one throughout: ${shareOf(unanimous)}.${groups.length > 1 ? ` By group: ${byGroup}.` : ''}`,
    }),
    folded(
      'Agreement of each pair of questions',
      table({
        caption: 'People who named the same teammate in both',
        head: ['Question', 'Question', 'Agreed'],
        labels: 2,
        rows: pairs.map((pair) => [textOf(pair.first), textOf(pair.second), shareOf(pair)]),
      }),
    ),
  ];
}

function noticedTable(design: Design, { question, answer, overall, groups }: Noticed): Content {
  return table({
    caption: 'People who noticed a difference',
    head: [axisName(design, 'between'), 'Noticed'],
    rows: [
      ...(groups.length > 1 ? groups.map((group) => [groupName(design, group.group), shareOf(group)]) : []),
      ['Everyone', shareOf(overall)],
    ],
    note: `Those who answered “${answer}” to “${question.text}”`,
  });
}
