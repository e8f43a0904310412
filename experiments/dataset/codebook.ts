import { groupBy } from '../analysis/grouping.ts';
import type { StudyData } from '../analysis/study-data.ts';
import { stepsOf } from '../design/places.ts';
import type { Question, QuizQuestion } from '../design/questions.ts';
import type { Study } from '../design/study.ts';
import { inLanguage, type Text } from '../design/text.ts';
import { pathOfTable, type Table } from './columns.ts';
import { escaped, markdownDocument, markdownTable } from './markdown.ts';

const IN_TEAMS =
  'In a game with a formation, "the teammate" is all agents together: their counts and receipts are summed, and a stall or a flag of any of them counts. With several agents, what only one can have is empty: agentIdle, bothActive, and the teammate\'s columns in ticks. A team has no messages, so the columns on those are empty too: its talk is in requests, feedback, teamratings and broadcasts.';

export function codebookOf(data: StudyData, title: string, tables: readonly Table[]): string {
  const asked = data.versions.flatMap(({ version, study }) =>
    questionEntries(study).map((entry) => ({ version, ...entry })),
  );
  const questions = [...groupBy(asked, ({ id }) => id)].flatMap(([id, entries]) => [
    `### ${escaped(id)}`,
    ...[...groupBy(entries, ({ text }) => text)].map(([text, alike]) =>
      alike.length === data.versions.length
        ? text
        : `In study version ${alike.map(({ version }) => version).join(', ')}: ${text}`,
    ),
  ]);
  return markdownDocument([
    `# Codebook: ${escaped(title)}`,
    'An empty field is missing, and never stands for 0. Booleans are TRUE and FALSE. A column means the same in every table that has it.',
    ...(tables.some(({ name }) => name === 'formations') ? [IN_TEAMS] : []),
    ...tables.flatMap((table) => [
      `## ${table.name}`,
      `\`${pathOfTable(data.name, table)}\` has one row for each ${table.row}.`,
      markdownTable([
        ['Column', 'Type', 'Unit', 'Meaning', 'Levels'],
        ...table.columns.map(({ name, type, unit = '', description, levels = [] }) => [
          `\`${name}\``,
          type,
          unit,
          escaped(description),
          escaped(levels.join(', ')),
        ]),
      ]),
    ]),
    '## Questions',
    'Each is headed by its `step` and `question`. Words in braces were filled in for each person.',
    ...questions,
  ]);
}

function questionEntries(study: Study): { id: string; text: string }[] {
  const wordings = (text: Text): string[] => study.languages.map((language) => escaped(inLanguage(text, language)));
  return stepsOf(study).flatMap(({ step }) =>
    'questions' in step
      ? step.questions.map((question) => {
          const table = markdownTable([
            ['Code', ...study.languages],
            ['(question)', ...wordings(question.text)],
            ...labelsOf(study, question).map(([code, label]) => [escaped(code), ...wordings(label)]),
          ]);
          return { id: `${step.id}: ${question.id}`, text: `${escaped(formOf(question))}\n\n${table}` };
        })
      : [],
  );
}

function labelsOf(study: Study, question: Question | QuizQuestion): [code: string, label: Text][] {
  if ('scale' in question) return (study.scales[question.scale] ?? []).map((label, index) => [`${index + 1}`, label]);
  if (!('options' in question)) return [];
  const teammates = 'teammates' in question && question.teammates ? Object.entries(study.teammates) : [];
  return [...teammates.map(([id, { name }]): [string, Text] => [id, name]), ...Object.entries(question.options)];
}

function formOf(question: Question | QuizQuestion): string {
  if (!('type' in question)) return `A quiz question, in answers. The right answer is ${question.correct}.`;
  const forms = {
    likert: 'A Likert statement, in ratings.',
    choice: `A choice of ${'multiple' in question && question.multiple ? 'any options' : 'one option'}, in answers.`,
    ranking: 'A ranking, in answers.',
    number: 'A number, in answers.',
    text: 'Free text, in openanswers if that was exported.',
  };
  const limits = Object.entries(question.when ?? {}).map(
    ([factor, levels]) => `${factor} is ${[levels].flat().join(' or ')}`,
  );
  return [
    forms[question.type],
    'min' in question && `At least ${question.min}.`,
    'max' in question && `At most ${question.max}.`,
    question.optional && 'Optional.',
    limits.length > 0 && `Asked only where ${limits.join(' and ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
