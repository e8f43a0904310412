import type { Forecast } from '../server/rehearsal/forecast.ts';
import type { ModelUse } from '../server/rehearsal/model-use.ts';
import type { RehearsalReport } from '../server/rehearsal/rehearse.ts';
import { figure, printable, table } from './table.ts';

const ENDING_WORDS: Readonly<Record<keyof RehearsalReport['outcomes'], string>> = {
  completed: 'Completed',
  declined: 'Declined',
  unsuitableDevice: 'Unsuitable device',
  failedQuiz: 'Failed the quiz',
  studyFull: 'Sent away: study full',
  technicalProblem: 'Sent away: technical problem',
  withdrew: 'Stopped',
  erased: 'Stopped and deleted',
  vanished: 'Vanished',
  stuck: 'Stuck',
};

const count = (value: number | null): string => value?.toLocaleString('en') ?? '-';

const CELLS_HEADING = 'Completed, by group and arrangement (each condition in order, with its teammate):';

/** What `rehearse` prints. */
export function rehearsalLines(report: RehearsalReport, dataFolder: string): string[] {
  const { study, seed, fast, seconds, flaggedGames, failedGames, problems } = report;
  const title = `Rehearsal of ${study} with simulated participants`;
  return [
    `${title}: seed ${seed}, ${fast ? 'fast' : 'in real time'}, ${Math.round(seconds)} s`,
    ...(report.interrupted ? ['It was interrupted. The figures cover only those who had already left.'] : []),
    '',
    figures(report),
    '',
    ...(report.cells.length > 1 ? [CELLS_HEADING, cellTable(report), ''] : []),
    ...forecastLines(report.forecast),
    '',
    ...(failedGames > 0 ? [`Your teammate failed in ${failedGames} of the games.`] : []),
    ...(flaggedGames > failedGames
      ? [`Warning: the teammate gave too few valid answers in time in ${flaggedGames - failedGames} of the games.`]
      : []),
    // A program's standard error keeps its lines.
    ...problems.flatMap((problem) => problem.split(/\n(?= {2}\|)/)).map(printable),
    `Its data is in ${dataFolder}, marked as simulated test data.`,
  ];
}

function figures(report: RehearsalReport): string {
  const { outcomes, tickLatenessP99Ms: lateness } = report;
  const endings = Object.entries(ENDING_WORDS).flatMap(([ending, words]) => {
    const people = outcomes[ending as keyof typeof outcomes];
    return people > 0 || ending === 'completed' ? [[`  ${words}`, people]] : [];
  });
  const rows = table([
    ['Arrived', report.arrived],
    ...endings,
    ...(report.waited > 0 ? [['Had to wait', report.waited]] : []),
    ...(report.lostSockets > 0 ? [['Dropped connections', report.lostSockets]] : []),
    ['Games finished', count(report.games)],
    ['Answers', count(report.answers)],
    ...(report.directions > 0 ? [['Directions', count(report.directions)]] : []),
    ...(report.teams > 0 ? [['Teams formed', count(report.teams)]] : []),
    ...(report.teamActs > 0 ? [['Acts in teams', count(report.teamActs)]] : []),
    ['Lost records', report.lostRecords],
    ['Tick lateness, p99', lateness === null ? '-' : `${lateness} ms`],
  ]);
  return report.tickLatenessNote ? `${rows}   (${report.tickLatenessNote})` : rows;
}

function cellTable({ cells, completedByGroup }: RehearsalReport): string {
  const groups = Object.keys(completedByGroup);
  const nameOf = ({ order, cast }: (typeof cells)[number]): string =>
    order.map((condition) => `${condition} (${cast[condition]})`).join(', ');
  const rows = [...new Set(cells.map(nameOf))].map((name) => [
    name,
    ...groups.map((group) => cells.find((cell) => cell.group === group && nameOf(cell) === name)?.completed ?? 0),
  ]);
  return table([['', ...groups], ...rows, ['All', ...Object.values(completedByGroup)]]);
}

function forecastLines({ target, minutesPerPerson: minutes, model, assumptions }: Forecast): string[] {
  const time = minutes
    ? `About ${figure(minutes.total)} minutes a person: ${figure(minutes.games)} of games, ` +
      `${figure(minutes.tutorial)} of tutorial, and ${figure(minutes.pages)} of reading and answering at ` +
      `${assumptions.wordsPerMinute} words a minute.`
    : 'Nobody completed, so the time per person is unknown.';
  const lines = [`Forecast for ${count(target)} real completions:`, time];
  if (!model) return [...lines, 'The study calls no model.'];
  const { perPerson, inAll, basis } = model;
  const row = (name: string, of: (use: ModelUse) => string): string[] => [name, of(perPerson), of(inAll)];
  return [
    ...lines,
    '',
    table([
      [basis === 'measured' ? 'Measured' : 'Estimated', 'A person', 'In all'],
      row('Model calls', ({ calls }) => count(calls)),
      row('Tokens in', ({ inputTokens }) => count(inputTokens)),
      row('Tokens out', ({ outputTokens }) => count(outputTokens)),
      row('Cost', ({ costUsd }) => (costUsd === null ? '-' : `$${costUsd.toFixed(costUsd < 0.1 ? 4 : 2)}`)),
    ]),
    ...(basis === 'estimated'
      ? ["An estimate from the prompts' sizes: no model was called. --mind llm measures it."]
      : []),
    ...(inAll.costUsd === null && inAll.inputTokens !== null
      ? ['For a cost, set model.prices in the study, or MTOM_MODEL_PRICES=IN,OUT in dollars per million tokens.']
      : []),
  ];
}
