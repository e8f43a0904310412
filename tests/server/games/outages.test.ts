import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { healthOf } from '../../../experiments/metrics/health.ts';
import { readLogText } from '../../../experiments/store/log-archive.ts';
import { creditOutage } from '../../../experiments/store/outage-credit.ts';
import { openStore } from '../../../experiments/store/store.ts';
import { parseLog } from '../../../experiments/trial/read-log.ts';
import { replay } from '../../../experiments/trial/replay.ts';
import { DEFAULT_LIMITS } from '../../../server/limits.ts';
import { needsPostgres, ownPostgres } from '../../support/postgres.ts';
import { findProgram } from '../../support/service.ts';
import { tinyStudy, tinyStudyText } from '../../support/studies.ts';
import { runServe } from '../run-serve.ts';
import { temporaryFolder, ticksPass, until } from '../serving.ts';
import { Participant } from '../study/participant.ts';
import { LONG_GAMES, NO_GAMES, servingStudy } from '../study/serving-study.ts';
import { enter } from '../visitor.ts';
import { ENDLESS, hosting } from './hosting.ts';

const storageOf = async (url: string) => (await (await fetch(`${url}/health`)).json()).storage;
const [CONSENT, , QUESTION] = NO_GAMES.timeline;
const ASK_THEN_PLAY = {
  ...LONG_GAMES,
  ...{ languages: ['en'], factors: null, teammates: null },
  timeline: [CONSENT, QUESTION, { type: 'game', id: 'game', title: 'Cook' }],
};

test('a slow database holds a game within a second of its stored log, then pauses it, and never gives it up', async () => {
  const host = await hosting({ study: { game: { rules: { gameTicks: 100_000, tickMs: 50 } } } });
  const [turn] = await host.enrol('p1');
  const { game, room } = await host.play(turn);
  await host.log(turn);
  Object.assign(host.lobby.limits, { abandonMs: 0 });
  let release = () => {};
  const held = host.store.transact(() => new Promise<void>((resolve) => (release = resolve)));
  onTestFinished(() => release());
  await until(() => game.phase === 'stalled');
  const { t } = game.state;
  expect(t - replay(await host.log(turn)).metrics.ticks).toSatisfy((ticks: number) => ticks * 50 <= 1000);
  await new Promise((resolve) => room.ping(resolve));
  expect(game.state).toMatchObject({ phase: 'stalled', t });

  Object.assign(host.lobby.limits, DEFAULT_LIMITS, { countdownBeatMs: 5 });
  release();
  await held;
  await ticksPass(game, 1);
  await host.games.stop('p1');
  expect(healthOf(await host.log(turn))?.pauses.storage).toBeGreaterThan(0);
  expect(host.faults).toEqual([]);
});

test('an outage is given back once to each lease that was running, however many processes saw it', async () => {
  const host = await hosting({ study: { game: ENDLESS } });
  const { db } = host.store;
  const people = {
    lapsed: { leaseUntil: 99 },
    reading: { leaseUntil: 150 },
    waiting: { leaseUntil: 110, stage: 'waiting' },
  };
  for (const [id, changes] of Object.entries(people)) {
    await host.enrol(id);
    await db.updateTable('participants').set(changes).where('id', '=', id).execute();
  }
  await host.store.transact((trx) => creditOutage(trx, 100, 1100));
  await host.store.transact((trx) => creditOutage(trx, 105, 1101));
  expect(await db.selectFrom('participants').select(['leaseUntil', 'arrivedAt']).orderBy('id').execute()).toEqual([
    { leaseUntil: 99, arrivedAt: 0 },
    { leaseUntil: 1151, arrivedAt: 0 },
    { leaseUntil: 1111, arrivedAt: 1001 },
  ]);
});

test('a disk that takes no more pauses play and intake, says so, and loses nothing', async ({ skip }) => {
  skip(!findProgram('prlimit') && !process.env.CI, 'prlimit is not installed');
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'study.yaml'), tinyStudyText(ASK_THEN_PLAY));
  const { child, output, exited } = runServe(['study.yaml', '--port', '0', '--mind', 'builtin'], folder);
  const url = await until(
    () => output.stdout.includes('Ctrl-C') && /http:\/\/127\.0\.0\.1:\d+/.exec(output.stdout)?.[0],
  );
  const limitFiles = (bytes: string) => execFileSync('prlimit', ['--pid', String(child.pid), `--fsize=${bytes}:`]);
  const [writer, player] = [
    await new Participant({ url }).reach('questionnaire'),
    await new Participant({ url }).reach('game'),
  ];
  const visitor = await player.startGame();

  limitFiles('1');
  await until(() => visitor.state.phase === 'stalled');
  const { t } = visitor.state;
  await expect(writer.save(0, 'Kept')).rejects.toThrow('503 storage');
  await expect(new Participant({ url }).arrive()).rejects.toThrow('503 storage');
  expect([await storageOf(url), visitor.state.t]).toEqual(['failing', t]);

  limitFiles('unlimited');
  await until(() => visitor.state.phase === 'countdown');
  await writer.save(0, 'Kept');
  expect(await storageOf(url)).toBe('ok');
  await player.ticket();
  child.kill('SIGTERM');
  expect(await exited).toBe(0);
  expect(output.stderr).toMatch(/Nothing can be stored .* paused.*Storage works again/s);

  const store = await openStore(join(folder, 'data'), { role: 'reader' });
  onTestFinished(() => store.close());
  const game = await store.db.selectFrom('games').selectAll().executeTakeFirstOrThrow();
  expect(game.ending).toBeNull();
  expect(replay(parseLog((await readLogText(store.db, game.id)) ?? '')).metrics.ticks).toBeGreaterThanOrEqual(t);
  expect(await store.db.selectFrom('answers').selectAll().where('value', '=', '"Kept"').execute()).toHaveLength(1);
});

describe('on Postgres', () => {
  needsPostgres();

  test('a lost database costs nobody their game, their ending or their lease', async () => {
    const postgres = await ownPostgres();
    const server = await servingStudy(tinyStudy(ASK_THEN_PLAY), { databaseUrl: await postgres.freshDatabase() });
    const [writer, player, finisher] = [1, 2, 3].map(() => new Participant(server));
    await Promise.all([writer.reach('questionnaire'), player.reach('game'), finisher.reach('game')]);
    const [playing, ending] = [await player.startGame(), await finisher.startGame()];

    await postgres.stop();
    await until(() => playing.state.phase === 'stalled');
    server.lobby.find(ending.ticket.token)?.end('finished');
    await expect(writer.pulse()).rejects.toThrow('503 storage');
    expect(await storageOf(server.url)).toBe('failing');
    // A page that loses its socket meanwhile still finds its game.
    const back = await enter(server.url, await server.lobby.rejoin(playing.ticket.token));
    back.room.send('presence', 'here');
    server.skipMinutes(60);

    await postgres.start();
    await vi.waitFor(async () => expect(await finisher.pulse()).toMatchObject({ status: 'over' }), 45_000);
    await until(() => back.state.t > playing.state.t);
    const people = await server.rows('participants');
    expect(people.map(({ outcome, leaseUntil }) => [outcome, leaseUntil > server.now()])).toEqual(
      Array(3).fill([null, true]),
    );
    const ended = (await server.rows('games')).find((game) => game.ending);
    const { metrics } = replay(parseLog((await readLogText(server.store.db, ended.id)) ?? ''));
    expect(ended).toMatchObject({ ending: 'finished', metrics: JSON.stringify(metrics) });
  });
});
