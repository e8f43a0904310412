import { existsSync, mkdirSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { setPriority } from 'node:os';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import { erase } from '../../../experiments/store/erasure.ts';
import { CONSOLE_ROUTES } from '../../../server/console/console-protocol.ts';
import { DATA_ROUTES, KEPT_MINUTES } from '../../../server/console/data-protocol.ts';
import { PAY_ROUTES } from '../../../server/console/pay-protocol.ts';
import { servingConsole } from '../../support/console.ts';
import { freshDatabase, needsPostgres } from '../../support/postgres.ts';
import { tinyStudy } from '../../support/studies.ts';
import { temporaryFolder, until } from '../serving.ts';
import { Participant } from '../study/participant.ts';
import { NO_GAMES } from '../study/serving-study.ts';

// At low priority, the tests that run beside this one could starve a job.
vi.mock('node:os', async (original) => ({ ...(await original()), setPriority: vi.fn() }));

const FOLDER = '.console-downloads';

async function serving(settings = {}) {
  const server = await servingConsole(tinyStudy(NO_GAMES), settings);
  for (let count = 0; count < 2; count++) await new Participant(server).reach('exit');
  const jobs = async () => (await server.api.get(DATA_ROUTES.jobs)).jobs;
  return {
    ...server,
    jobs,
    ids: (await server.rows('participants')).map(({ id }) => id),
    kept: () => (existsSync(join(server.dataFolder, FOLDER)) ? readdirSync(join(server.dataFolder, FOLDER)) : []),
    ended: () => vi.waitUntil(async () => (await jobs()).find(({ state }) => state !== 'running'), 50_000),
  };
}

test('a dataset is made at low priority, audited and downloaded, and an erasure deletes it at once', async () => {
  const { api, rows, ids, jobs, kept, ended, problems } = await serving();
  await api.post(DATA_ROUTES.jobs, { kind: 'dataset', freeText: true });
  await expect(api.post(DATA_ROUTES.jobs, { kind: 'report' })).rejects.toThrow('409: Another file is being made');
  const job = await ended();
  expect(job).toMatchObject({
    state: 'ready',
    pool: 'test',
    fileName: expect.stringMatching(/-TEST-dataset-.*\.zip$/),
  });
  expect(vi.mocked(setPriority).mock.lastCall[1]).toBeGreaterThan(0);
  expect((await rows('auditEntries')).filter(({ action }) => action.endsWith('Requested'))).toMatchObject([
    { action: 'datasetRequested', actor: 'experimenter', summary: 'Asked for the dataset, with free text.' },
  ]);
  const response = await api.fetch(DATA_ROUTES.file(job.id));
  expect(response.headers.get('Cache-Control')).toBe('no-store');
  const files = unzipSync(new Uint8Array(await response.arrayBuffer()));
  expect(Object.keys(files).join()).toContain('dataset_description.json');

  expect(kept()).toHaveLength(1);
  await api.post(PAY_ROUTES.erasure, { participantId: ids[0] });
  expect(kept()).toEqual([]);
  expect((await api.fetch(DATA_ROUTES.file(job.id))).status).toBe(404);
  expect(await jobs()).toMatchObject([{ state: 'failed', problem: expect.stringContaining('erased') }]);
  expect(problems).toEqual([]);
});

test('a job under way leaves nothing after a cancel, an erasure made elsewhere, or a stop of the server', async () => {
  const { api, store, ids, jobs, kept, ended, skipMinutes, close, problems } = await serving();
  async function start() {
    await api.post(DATA_ROUTES.jobs, { kind: 'report' });
    await until(() => kept().length === 1);
  }
  await start();
  await api.post(DATA_ROUTES.discard, { id: (await jobs())[0].id });
  expect([await jobs(), kept()]).toEqual([[], []]);

  await start();
  await erase(store, ids[0]);
  await until(() => kept().length === 0);
  expect((await ended()).problem).toContain('erased');
  skipMinutes(KEPT_MINUTES + 1);
  expect(await jobs()).toEqual([]);

  await start();
  await close();
  expect([kept(), problems]).toEqual([[], []]);
});

test('a start removes what a crash left, and an empty pool or a bad wish is refused with the reason', async () => {
  const dataFolder = temporaryFolder();
  mkdirSync(join(dataFolder, FOLDER));
  writeFileSync(join(dataFolder, FOLDER, 'left.zip'), '');
  const { api } = await servingConsole(tinyStudy(), { dataFolder });
  expect(existsSync(join(dataFolder, FOLDER))).toBe(false);
  await expect(api.post(`${DATA_ROUTES.jobs}?pool=live`, { kind: 'report' })).rejects.toThrow('no live data yet');
  await expect(api.post(DATA_ROUTES.jobs, { kind: 'dataset', freeText: 'yes' })).rejects.toThrow(/400.*freeText/);
});

describe('on Postgres', () => {
  needsPostgres();

  test("the job and the reading thread find the database, and another server's files stay until it has died", async () => {
    const { api, dataFolder, ended, kept } = await serving({ databaseUrl: await freshDatabase() });
    const others = join(dataFolder, FOLDER, 'others');
    mkdirSync(others, { recursive: true });
    await api.post(DATA_ROUTES.jobs, { kind: 'dataset', freeText: false, spreadsheet: false });
    const { id, state } = await ended();
    expect([state, kept()]).toEqual(['ready', [id, 'others']]);
    utimesSync(others, 0, 0);
    await expect.poll(kept, { timeout: 30_000 }).toEqual([id]);
    expect((await api.get(CONSOLE_ROUTES.audit)).total).toBeGreaterThan(0);
  });
});
