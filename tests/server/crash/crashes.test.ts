import { join } from 'node:path';
import { sql } from 'kysely';
import { type TestContext, test, vi } from 'vitest';
import { MODULES } from '../../../agent/mind/mind.ts';
import { adaptersOf } from '../../../experiments/flow/platforms.ts';
import { openStore } from '../../../experiments/store/store.ts';
import { invitationTo } from '../../../server/rehearsal/invitations.ts';
import { Tab } from '../../../server/rehearsal/tab.ts';
import { expectCoherent, exported } from '../../experiments/dataset/exported.ts';
import { startModelServer } from '../../support/model-server.ts';
import { CODES } from '../../support/studies.ts';
import { type CrashRun, crashRun } from './crash-run.ts';
import { crashStudy, FORM, GAME, GAME_TICKS } from './crash-study.ts';
import { mortalServer } from './mortal-server.ts';

// These mostly wait for countdowns and ticks, so they run side by side.
vi.setConfig({ testTimeout: 240_000 });

/** Also checks what must hold after any kills. */
async function survived({ expect, onTestFinished, signal }: TestContext, study: string, run: Partial<CrashRun>) {
  const server = await mortalServer(study);
  onTestFinished(server.close);
  const settings = { seed: 1, atOnce: 4, spreadMs: 800, gameTicks: GAME_TICKS, moments: [], ...run };
  const result = await crashRun(server, settings, signal);
  expect(result.problems).toEqual([]);
  expect(result.exits).toHaveLength(settings.moments.length);
  expect(new Set(result.ledgers.map(({ code }) => code))).toEqual(new Set([CODES.completed]));
  expect(Math.max(0, ...result.lostPlayMs)).toBeLessThanOrEqual(1000);
  for (const { health } of result.games) expect(health).toMatchObject({ disconnects: 0, hiddenMs: 0 });
  return { ...result, dataFolder: server.dataFolder };
}

test.concurrent('kill -9 in a questionnaire and around submissions loses no answer and no earlier game', async (context) => {
  const study = crashStudy([GAME, FORM, { ...FORM, id: 'again' }]);
  const { ledgers, games } = await survived(context, study, { moments: ['answer', 'submit', 'lastSubmit'] });
  for (const { answers } of ledgers) context.expect(answers).toHaveLength(8);
  context.expect(games).toHaveLength(ledgers.length);
});

test.concurrent('kill -9 in a game and at its end: the same game goes on, adds up and exports', async (context) => {
  const { expect } = context;
  const model = await startModelServer(({ module }) => (module === 'probe' ? undefined : { delayMs: 400 }));
  context.onTestFinished(() => model.close());
  const study = crashStudy([GAME], { agent: { mind: 'llm' }, model: { baseUrl: model.url } });
  const { games, ledgers, dataFolder } = await survived(context, study, { moments: ['midGame', 'lastTicks'] });
  expect(games).toHaveLength(ledgers.length);
  expect(ledgers.flatMap(({ rejoins }) => rejoins).some(({ resumedAt }) => resumedAt > 0)).toBe(true);
  for (const { metrics } of games) {
    const calls = MODULES.flatMap((module) => metrics.seats[1].receipt.modules[module] ?? []);
    for (const { sent, valid, failed, dropped } of calls) expect(valid + failed + dropped).toBeGreaterThanOrEqual(sent);
  }

  const dataset = await exported(dataFolder, { out: join(dataFolder, 'dataset') });
  expectCoherent(dataset);
  const rows = dataset.rows('games');
  expect(Object.fromEntries(rows.map(({ game, restarts }) => [game, Number(restarts)]))).toEqual(
    Object.fromEntries(games.map(({ row, health }) => [row.id, health?.restarts ?? 0])),
  );
  expect(rows.some(({ restarts, pausesCrash }) => restarts > 0 && pausesCrash > 0)).toBe(true);
});

test.concurrent('SIGTERM loses nothing at all, and does not wait for games to end', async (context) => {
  const { expect } = context;
  const run = { moments: ['midGame'], signal: 'SIGTERM' } as const;
  const { exits, lostPlayMs, games } = await survived(context, crashStudy([GAME, FORM]), run);
  expect(exits).toMatchObject([{ code: 0 }]);
  expect(new Set(lostPlayMs)).toEqual(new Set([0]));
  expect(games.some(({ health }) => health?.restarts === 1 && health.pauses.shutdown === 1)).toBe(true);
});

test.concurrent('a last write that fails yields no code, before or after a crash', async ({
  expect,
  onTestFinished,
}) => {
  const server = await mortalServer(crashStudy([]));
  onTestFinished(server.close);
  await server.start();
  const store = await openStore(server.dataFolder, { role: 'tool' });
  onTestFinished(() => store.close());
  const tab = new Tab(server.url, invitationTo(adaptersOf(server.study)[0], 1).arrival);
  onTestFinished(() => tab.close());
  const device = { hasKeyboard: true, width: 1366, height: 650, roundTripMs: 1 };
  let { screen } = await tab.open();
  for (const given of [{ device }, { agrees: true }]) ({ screen } = await tab.post('submit', { screen, ...given }));

  const refusal = "BEFORE UPDATE ON participants WHEN NEW.outcome = 'completed' BEGIN SELECT RAISE(ABORT, 'no'); END";
  await sql.raw(`CREATE TRIGGER refusal ${refusal}`).execute(store.db);
  await expect(tab.post('submit', { screen })).rejects.toThrow('Something went wrong on the server');
  await server.kill();
  await sql`DROP TRIGGER refusal`.execute(store.db);
  await server.start();
  expect(await tab.post('pulse', { isActive: true })).toMatchObject({ screen, view: { type: 'debrief' } });
  expect((await tab.post('submit', { screen })).view).toMatchObject({ type: 'exit', code: CODES.completed });
});
