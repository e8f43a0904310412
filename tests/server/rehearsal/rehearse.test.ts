import { expect, onTestFinished, test } from 'vitest';
import { chooseStudyMinds } from '../../../cli/mind-options.ts';
import { loadStudy } from '../../../experiments/design/load-study.ts';
import { packageFile } from '../../../experiments/package-files.ts';
import { openStore } from '../../../experiments/store/store.ts';
import { rehearse } from '../../../server/rehearsal/rehearse.ts';
import { serverFor } from '../../agent/llm/scripted-model.ts';
import { simulatedRun } from '../../support/console.ts';
import { SCRIPTED_USAGE } from '../../support/model-server.ts';
import { tinyStudy } from '../../support/studies.ts';
import { temporaryFolder } from '../serving.ts';
import { servingStudy } from '../study/serving-study.ts';

const SLOW = { timeout: 240_000 };

async function rehearsed(loaded, participants, options = {}) {
  const settings = { loaded, participants, minds: {}, isFast: true, dataFolder: temporaryFolder(), ...options };
  return checked(await rehearse(settings), settings.dataFolder, participants);
}

async function checked(report, dataFolder, participants) {
  expect(report).toMatchObject({ arrived: participants, lostRecords: 0, problems: [], outcomes: { stuck: 0 } });
  const store = await openStore(dataFolder, { role: 'reader' });
  onTestFinished(() => store.close());
  return { report, rows: (table) => store.db.selectFrom(table).selectAll().execute() };
}

test('simulated participants go through the shortened study, with every quirk', SLOW, async () => {
  const run = await simulatedRun();
  const { report, rows } = await checked(run.report, run.dataFolder, 10);
  expect(report).toMatchObject({ completed: 9, outcomes: { vanished: 1 }, tickLatenessP99Ms: null });
  expect(report.forecast).toMatchObject({ target: 80, model: null });
  // Four games of one second, each after a countdown of 2.1 s.
  expect(report.forecast.minutesPerPerson?.games).toBe(0.2);

  const games = await rows('games');
  expect(games.filter(({ kind, ending }) => kind === 'tutorial' && ending === 'finished').length).toBeGreaterThan(8);
  expect(report.games).toBe(games.filter(({ kind, ending }) => kind !== 'tutorial' && ending === 'finished').length);
  const kinds = (await rows('events')).map(({ kind }) => kind);
  expect(kinds.filter((kind) => kind === 'quizFailed')).toHaveLength(1);
  expect(kinds.filter((kind) => kind === 'returned')).toHaveLength(2);
  expect(new Set((await rows('participants')).map(({ language }) => language))).toEqual(new Set(['en', 'zh']));
  expect((await rows('answers')).map(({ value }) => value)).toContain(JSON.stringify('=1+1 (simulated answer)'));
});

test('a study with other factors, platforms and question types needs nothing special', SLOW, async () => {
  const { report, rows } = await rehearsed(loadStudy(packageFile('tests/fixtures/other-factors.yaml')), 8);
  expect(Object.keys(report.completedByGroup)).toEqual([
    'ring+standard',
    'ring+expert',
    'split+standard',
    'split+expert',
  ]);
  expect(report.cells.reduce((sum, { completed }) => sum + completed, 0)).toBe(report.completed);
  expect(report.completed).toBeGreaterThanOrEqual(7);
  expect(new Set((await rows('identities')).map(({ platform }) => platform))).toEqual(new Set(['sona', 'link']));
});

test('a queue for one place moves on past those who vanish, stop or delete their data', SLOW, async () => {
  const exits = { completed: { code: 'DONE' } };
  const study = tinyStudy({ intake: { maxActive: 1 }, recruiting: { mturk: { exits }, custom: { exits } } });
  const { report, rows } = await rehearsed(study, 30, { atOnce: 3 });
  expect(report.outcomes).toMatchObject({ completed: 27, vanished: 1, withdrew: 1, erased: 1 });
  expect(report.waited).toBeGreaterThan(0);
  expect(Object.values(report.completedByGroup).toSorted()).toEqual([6, 7, 7, 7]);
  expect(await rows('participants')).toHaveLength(29);
});

test('in a live folder the data is simulated test data, and a second run brings new people', SLOW, async () => {
  const live = await servingStudy(tinyStudy(), { pool: 'live' });
  await live.close();
  await rehearsed(tinyStudy(), 2, live);
  const { rows } = await rehearsed(tinyStudy(), 2, live);
  expect(await rows('participants')).toMatchObject(Array(4).fill({ origin: 'simulated', pool: 'test' }));
  expect(await rows('studies')).toMatchObject([{ pool: 'live' }]);
});

test('in real time, people cook by key presses and the ticks are timed', SLOW, async () => {
  const { report, rows } = await rehearsed(tinyStudy({ game: { rules: { tickMs: 100 } } }), 4, { isFast: false });
  expect(report.tickLatenessP99Ms).toBeGreaterThanOrEqual(0);
  expect(report.tickLatenessNote).toBeNull();
  const personIdle = (await rows('games')).flatMap(({ metrics }) => JSON.parse(metrics)?.fluency.humanIdle ?? []);
  expect(Math.min(...personIdle)).toBeLessThan(1);
});

test('with a model, the forecast comes from the receipts, and the estimate had the calls right', SLOW, async () => {
  const model = await serverFor();
  const written = tinyStudy({ agent: { mind: 'llm' }, model: { prices: { input: 2, output: 10 } } });
  const { loaded, minds } = await chooseStudyMinds({ mind: 'llm', baseUrl: model.url }, written, 'builtin');
  const measured = (await rehearsed(loaded, 8, { minds })).report.forecast.model;
  const calls = (measured?.inAll.calls ?? 0) / 80;
  expect(calls).toBeGreaterThanOrEqual(3);
  expect(measured?.basis).toBe('measured');
  expect(measured?.inAll.costUsd).toBeCloseTo(
    (2 * (measured?.inAll.inputTokens ?? 0) + 10 * (measured?.inAll.outputTokens ?? 0)) / 1e6,
    3,
  );
  expect(measured?.perPerson.inputTokens).toBeGreaterThanOrEqual(3 * SCRIPTED_USAGE.prompt_tokens);

  const asked = model.requests.length;
  const estimated = (await rehearsed(tinyStudy(), 1, { written: written.study })).report.forecast.model;
  expect(estimated).toMatchObject({ basis: 'estimated', perPerson: { calls: 3, costUsd: null } });
  expect(model.requests).toHaveLength(asked);
});
