import { MAX_MISTAKES, type Remark, sentenceOf } from '../experiments/design/findings.ts';
import { type Inspection, inspectStudy } from '../experiments/design/inspect-study.ts';
import type { Origin } from '../experiments/design/load-study.ts';
import { hashOfStudy } from '../experiments/design/resolve-study.ts';
import { type Summary, summaryOf } from '../experiments/design/summary.ts';
import { codeWords } from './code-words.ts';
import { figure, printable, table } from './table.ts';

export function checkStudy(
  { text, file, folder }: Required<Origin> & { readonly text: string },
  isJson: boolean,
): void {
  const inspection = inspectStudy(text, folder);
  const { study, ...remarks } = inspection;
  const summary = study && summaryOf(study);
  if (!study) process.exitCode = 1;
  if (isJson) {
    const hash = study && hashOfStudy(study);
    console.log(JSON.stringify({ kind: 'study', valid: study !== null, ...summary, hash, ...remarks }));
  } else if (summary)
    console.log([...summaryLines(file, summary), ...remarkLines(file, inspection, summary)].join('\n'));
  else console.error(mistakeLines(file, inspection.mistakes).join('\n'));
}

export function mistakeLines(file: string, mistakes: readonly Remark[]): string[] {
  const lines = mistakes.map((remark) => `error: ${printable(sentenceOf(remark, file))}`);
  if (mistakes.length >= MAX_MISTAKES) return [...lines, `Stopped after ${MAX_MISTAKES} mistakes.`];
  return mistakes.length > 1 ? [...lines, `${mistakes.length} mistakes.`] : lines;
}

function summaryLines(file: string, summary: Summary): string[] {
  const { name, languages, groups, conditions, arrangements, target, minds, platforms } = summary;
  const balance = `in ${arrangements} counterbalanced arrangements of order and teammate`;
  const rows = groups.map(({ id, steps, games, playMinutes }) => [id, target, steps, games, figure(playMinutes)]);
  return [
    `${file}: a valid study, "${name}".`,
    '',
    ...(conditions.length > 1 ? [`Conditions:  ${conditions.join(', ')}, ${balance}`] : []),
    `Languages:   ${languages.join(', ')}`,
    `Mind:        ${minds.join(', ') || 'none'}`,
    ...Object.entries(summary.code ?? {}).map(([own, files]) => printable(`Your own:    ${codeWords(own, files)}`)),
    `Recruiting:  ${platforms.join(', ')}`,
    '',
    table([['group', 'people', 'steps each', 'games each', 'minutes of play'], ...rows]),
    '',
  ];
}

function remarkLines(file: string, { warnings, liveBlockers }: Inspection, { minds, code }: Summary): string[] {
  const proviso = [
    minds.includes('llm') ? ' The model must also answer when the server starts.' : '',
    code ? ' Your own code was not run: serve and rehearse try it when they start.' : '',
  ].join('');
  return [
    ...warnings.map((remark) => `warning: ${sentenceOf(remark, file)}`),
    ...(warnings.length > 0 ? [''] : []),
    liveBlockers.length > 0
      ? 'It can be tried out now. Before --live:'
      : `Nothing in the file blocks --live.${proviso}`,
    ...liveBlockers.map((remark) => `  ${sentenceOf(remark, undefined)}`),
  ].map(printable);
}
