import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseLog } from '../../../experiments/trial/read-log.ts';
import { replay } from '../../../experiments/trial/replay.ts';
import { temporaryFolder, until } from '../../server/serving.ts';
import { Participant, prolificId, prolificLink } from '../../server/study/participant.ts';
import { LONG_GAMES, NO_GAMES, servingStudy } from '../../server/study/serving-study.ts';
import { servingConsole } from '../../support/console.ts';
import { tinyStudy } from '../../support/studies.ts';
import { expectCoherent, expectPsychDs, exported } from './exported.ts';

async function answering(person: Participant, ...answers) {
  await person.reach('questionnaire');
  await person.submit({ answers });
}

const formWith = (...questions) => ({
  timeline: [...NO_GAMES.timeline.slice(0, 2), { type: 'questionnaire', id: 'closing', title: 'Last', questions }],
});

test('while games run and people come and go, an export is of one moment', async () => {
  const server = await servingStudy(tinyStudy(LONG_GAMES));
  const [first, second, leaver] = [new Participant(server), new Participant(server), new Participant(server)];
  for (const person of [first, second, leaver]) await (await person.reach('game')).startGame();
  await new Participant(server).reach('consent');
  await until(
    async () =>
      new Set(
        (await server.rows('logChunks')).filter(({ text }) => text.includes('"tick"')).map(({ gameId }) => gameId),
      ).size === 3,
  );
  const [games, answers] = [await server.rows('games'), await server.rows('answers')];

  let meanwhile: Promise<unknown> | undefined;
  const onProgress = () => {
    meanwhile ??= Promise.all([leaver.stop(true), new Participant(server).reach('game')]);
  };
  const dataset = await exported(server.dataFolder, { onProgress });
  await meanwhile;

  expectPsychDs(dataset);
  expectCoherent(dataset);
  expect(dataset.summary).toMatchObject({
    rows: { participants: 3, games: games.length, answers: answers.length },
    running: 3,
    leftOut: { withoutConsent: 1, erased: 0 },
  });
  for (const game of dataset.rows('games')) {
    expect(game).toMatchObject({ ending: 'running', logState: 'partial', counts: 'FALSE', usable: 'FALSE', score: '' });
    const { ending, metrics } = replay(parseLog(dataset.text(`logs/${game.game}.jsonl`)));
    expect([ending, metrics.ticks]).toEqual([null, Number(game.loggedTicks)]);
  }
  await server.store.db.updateTable('participants').set({ leaseUntil: 0 }).execute();
  const later = await exported(server.dataFolder);
  expect(later.summary).toMatchObject({ rows: { games: 2 }, leftOut: { erased: 1 } });
  expect(later.rows('games').map(({ ending }) => ending)).toEqual(['suspended', 'suspended']);
});

test('a game that was played again is labelled as superseded', async () => {
  const server = await servingConsole();
  const person = await new Participant(server).reach('questionnaire');
  const [{ id, participantId }] = await server.rows('games');
  await server.api.post(`/api/console/watch/people/${participantId}/retry`, { gameId: id, reason: 'Lag' });
  await person.pulse();
  await person.reach('exit');
  const games = (await exported(server.dataFolder)).rows('games');
  expect(games.map(({ attempt, superseded, usable }) => [attempt, superseded, usable].join())).toEqual([
    '1,TRUE,FALSE',
    '2,FALSE,TRUE',
    '1,FALSE,TRUE',
  ]);
});

test('typed text comes back exactly, and a spreadsheet gets no formula but keeps its negative numbers', async () => {
  const safe = ['slow, but "ok"\n蓝帽子更好', '<b>x</b>', '-5', 'a\r\nb\rc', ' padded ', 'NA', 'nul\0😀'];
  const risky = ['=1+1', '+1', '-2+3', '@SUM(A1)', '\tx', ' =1', '＝1'];
  const typed = [...safe, ...risky];
  const questions = typed.map((_, index) => ({ type: 'text', id: `q${index}`, text: 'Well?' }));
  const server = await servingStudy(tinyStudy(formWith(...questions, { type: 'number', id: 'mood', text: 'Mood?' })));
  await answering(new Participant(server), ...typed, -3);

  const plain = await exported(server.dataFolder, { freeText: true });
  const spreadsheet = await exported(server.dataFolder, { freeText: true, spreadsheet: true });
  const responses = ({ rows }) => rows('openanswers').map(({ response }) => response);
  expect(responses(plain)).toEqual(typed);
  expect(responses(spreadsheet)).toEqual([...safe, ...risky.map((text) => `'${text}`)]);
  expect(spreadsheet.rows('answers')).toMatchObject([{ answer: '-3' }]);
  const marked = ({ files, text }) => files.filter((file) => text(file).startsWith('\uFEFF'));
  expect(marked(plain)).toEqual([]);
  expect(marked(spreadsheet)).toEqual(spreadsheet.files.filter((file) => file.endsWith('.csv')));
  expectPsychDs(spreadsheet);
  expect((await exported(server.dataFolder)).everything()).not.toContain('蓝帽子');
});

test('ids and names are redacted where they were typed, and short ones raise no alarm elsewhere', async () => {
  const form = formWith(
    { type: 'text', id: 'remarks', text: 'Out of 20?' },
    { type: 'number', id: 'code', text: 'Code?' },
  );
  const url = 'https://sona.example.org/credit?credit_token=s3cr3t&survey_code={id}';
  const server = await servingConsole(tinyStudy({ ...form, recruiting: { sona: { exits: { completed: { url } } } } }));
  await server.api.post('/api/console/run/invitations', {
    names: 'P01',
    group: 'bi',
    arrangement: null,
  });
  const id = prolificId();
  await answering(
    new Participant(server, prolificLink(id)),
    `I am ID${id.toUpperCase()}, a friend of p01 (not P012)`,
    4711,
  );
  await answering(new Participant(server, '?id=4711'), 'id4711, not 147110', 4711);
  await answering(new Participant(server, '?id=20'), 'Fine', 20);

  const dataset = await exported(server.dataFolder, { freeText: true });
  expect(
    dataset
      .rows('openanswers')
      .map(({ response, redacted }) => `${redacted} ${response}`)
      .sort(),
  ).toEqual([
    'FALSE Fine',
    'TRUE I am ID[redacted], a friend of [redacted] (not P012)',
    'TRUE id[redacted], not 147110',
  ]);
  expect(
    dataset
      .rows('answers')
      .map(({ answer }) => answer)
      .sort(),
  ).toEqual(['20', '4711', '[redacted]']);
  expect(dataset.summary.redactions.map(({ place, count }) => `${place} ${count}`).sort()).toEqual([
    'closing.code 1',
    'closing.remarks 1',
    'closing.remarks 2',
  ]);
  expect(dataset.everything()).not.toMatch(/s3cr3t|sona\.example/);
});

test('an id outside free text stops the export, which says where and does not repeat it', async () => {
  const id = prolificId();
  const server = await servingStudy(
    tinyStudy(formWith({ type: 'text', id: 'remarks', text: `Are you ${id.toUpperCase()}?` })),
  );
  await answering(new Participant(server, prolificLink(id)), 'Yes');
  const [{ id: pseudonym }] = await server.rows('participants');
  const parent = temporaryFolder();

  const { message } = await exported(server.dataFolder, { out: join(parent, 'dataset') }).catch((error) => error);
  const [, line] = /^materials\/version-1\/study\.yaml, line (\d+): .* platform id of participant /.exec(message);
  expect(message).toContain(`--allow ${pseudonym}`);
  expect(message.toLowerCase()).not.toContain(id);
  expect(readdirSync(parent)).toEqual([]);
  const allowed = await exported(server.dataFolder, { allow: [pseudonym] });
  expect(allowed.text('materials/version-1/study.yaml').split('\n')[line - 1]).toContain(id.toUpperCase());
});

test('factors that are named like columns get columns of their own', async () => {
  const between = { kind: 'between', levels: { low: {}, high: {} } };
  const server = await servingStudy(
    tinyStudy({ name: 'odd_name-2', factors: { Score: between, participant: between } }),
  );
  await new Participant(server).reach('exit');
  const dataset = await exported(server.dataFolder);
  expectPsychDs(dataset);
  expectCoherent(dataset);
  const level = expect.stringMatching(/^(low|high)$/);
  expect(dataset.rows('games')[0]).toMatchObject({ score: '0', 'factor.Score': level, 'factor.participant': level });
  expect(dataset.text('analysis/models.R')).toContain('"factor.Score" = c("low", "high")');
});
