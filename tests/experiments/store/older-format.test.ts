// What a study that the previous release collected goes through.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { writeReport } from '../../../experiments/analysis/report/write-report.ts';
import { backUp, restore } from '../../../experiments/backup/backup.ts';
import { pagesOf, TABLE_NAMES } from '../../../experiments/backup/table-pages.ts';
import { exportDataset } from '../../../experiments/dataset/export-dataset.ts';
import { readAnnotations } from '../../../experiments/interview/read-annotations.ts';
import { packageFile } from '../../../experiments/package-files.ts';
import { formedTeams } from '../../../experiments/store/formations.ts';
import { isInFormat, storedFormat } from '../../../experiments/store/formats.ts';
import { openStore } from '../../../experiments/store/store.ts';
import { temporaryFolder } from '../../server/serving.ts';
import { servingStudy } from '../../server/study/serving-study.ts';
import { freshDatabase, needsPostgres } from '../../support/postgres.ts';

const RELEASED = gunzipSync(readFileSync(packageFile('tests/fixtures/database-format-1.db.gz')));
const newPath = (name = 'new') => join(temporaryFolder(), name);

function releasedFolder() {
  const dataFolder = temporaryFolder();
  writeFileSync(join(dataFolder, 'study.db'), RELEASED);
  return { dataFolder };
}

async function contentsOf(location) {
  const store = await openStore(location, { role: 'reader' });
  const rows = {};
  for (const table of TABLE_NAMES.filter((name) => isInFormat(name, 1) && name !== 'settings')) {
    rows[table] = [];
    for await (const page of pagesOf(store.db, table)) rows[table].push(...page.map((row) => JSON.stringify(row)));
  }
  const tables = (await store.db.introspection.getTables()).map(({ name }) => name);
  const format = await storedFormat(store.db);
  await store.close();
  return { format, hasAnnotations: tables.includes('turn_annotations'), rows };
}

async function expectWholeUpgrade(location) {
  // It holds the lock and the format that a server of the previous release does.
  const older = await openStore(location, { role: 'server', format: 1 });
  const before = await contentsOf(location);
  expect(before).toMatchObject({ format: 1, hasAnnotations: false });
  const request = { ...location, includeTest: true, freeText: true, spreadsheet: false };
  expect(await exportDataset({ ...request, out: newPath() })).toMatchObject({
    rows: { participants: 4, ratings: 54, games: 16, ticks: 2936 },
    damagedLogs: [],
  });
  const report = newPath('report.html');
  await writeReport({ ...request, out: report, refits: 0 });
  expect(readFileSync(report, 'utf8')).toContain('</html>');
  const [backup, restored] = [newPath(), { dataFolder: newPath() }];
  await backUp(location, backup);
  await restore(backup, restored);
  expect(await contentsOf(restored)).toEqual(before);
  await expect(servingStudy(undefined, location)).rejects.toThrow('another server');
  expect(await contentsOf(location)).toEqual(before);
  await older.close();

  const upgraded = await openStore(location, { role: 'server' });
  expect(await contentsOf(location)).toEqual({ ...before, format: 2, hasAnnotations: true });
  const { gameId, study } = await upgraded.db
    .selectFrom('games')
    .innerJoin('participants', 'participants.id', 'participantId')
    .select(['games.id as gameId', 'study'])
    .executeTakeFirstOrThrow();
  const row = { gameId, turn: 1, triggers: '["newTask"]', factors: '{}', comment: '汉堡', editor: 'a', edit: 1, at: 1 };
  await upgraded.db.insertInto('turnAnnotations').values(row).execute();
  const { id: participantId } = await upgraded.db.selectFrom('participants').select('id').executeTakeFirstOrThrow();
  const formed = { position: 3, stepId: 'form', condition: null, round: 1, formedAt: 2 };
  const formation = { participantId, ...formed, team: '{"name":"厨房"}', stage: 4, savedAt: 2 };
  await upgraded.db.insertInto('formations').values(formation).execute();
  await upgraded.close();
  const [later, back] = [newPath(), { dataFolder: newPath() }];
  await backUp(location, later);
  await restore(later, back);
  const copy = await openStore(back, { role: 'reader' });
  expect(await formedTeams(copy.db, participantId)).toEqual([{ ...formed, team: { name: '厨房' } }]);
  const annotations = await readAnnotations(copy.db, study).finally(() => copy.close());
  expect(annotations.get(gameId).get(1)).toEqual({ codes: null, triggers: ['newTask'], factors: {}, comment: '汉堡' });
}

test('a data folder of format 1 is read and copied as it is beside its server, and the next server upgrades it', () =>
  expectWholeUpgrade(releasedFolder()));

describe('on Postgres', () => {
  needsPostgres();
  const emptyPostgres = async () => ({ dataFolder: temporaryFolder(), databaseUrl: await freshDatabase() });

  test('so is a database of format 1', async () => {
    const postgres = await emptyPostgres();
    await restore(releasedFolder().dataFolder, postgres);
    await expectWholeUpgrade(postgres);
  });

  test('a backup of format 1 fills a database whose tables a later format has made', async () => {
    const [postgres, backup] = [await emptyPostgres(), newPath()];
    await (await openStore(postgres, { role: 'tool' })).close();
    await backUp(releasedFolder(), backup);
    await restore(backup, postgres);
    expect(await contentsOf(postgres)).toEqual({ ...(await contentsOf(backup)), format: 2, hasAnnotations: true });
  });

  test('a process does not upgrade the database under those of the previous release', async () => {
    const postgres = await emptyPostgres();
    const older = await openStore(postgres, { role: 'node', format: 1 });
    await sql`set application_name = 'mtom writer 0f1e'`.execute(older.db);
    await expect(openStore(postgres, { role: 'node' })).rejects.toThrow(/older release.*Stop all/);
    expect(await storedFormat(older.db)).toBe(1);
    await older.close();
    const nodes = await Promise.all([1, 2, 3].map(() => openStore(postgres, { role: 'node' })));
    expect(await storedFormat(nodes[0].db)).toBe(2);
    await Promise.all(nodes.map((node) => node.close()));
  });
});
