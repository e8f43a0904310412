import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { randomStream } from '../../../env/random.ts';
import { QUIET_MS } from '../../../experiments/store/engine.ts';
import { erase, findByPlatformId, idHashOf } from '../../../experiments/store/erasure.ts';
import {
  addGame,
  addIdentity,
  addPerson,
  bytesIn,
  get,
  IS_POSTGRES,
  NOW,
  opened,
  randomId,
  rowsOf,
  saveAnswer,
  storeWithStudy,
} from './stores.ts';

/** Every other table must lose a person's rows when they are erased. */
const IMPERSONAL = [
  'settings',
  'studies',
  'study_versions',
  'erased_ids',
  'erasure_counts',
  'intake_pauses',
  'targets',
  'preview_links',
  'console_sessions',
  'raters',
  'closed_groups',
  'pay_batches',
];

/** Someone with a row in every personal table, each of which has their name in it. */
async function addVeteran(store, name) {
  await store.transact(async (trx) => {
    const participantId = await addPerson(trx, { id: `${name}-pseudonym` });
    await addIdentity(store, trx, participantId, `${name}-Prolific`);
    await saveAnswer(trx, participantId, 'why', `${name} wrote this. `.repeat(600));
    await trx
      .insertInto('events')
      .values({ participantId, at: NOW, kind: 'consented', position: 0, detail: '{}' })
      .execute();
    await trx
      .insertInto('invitations')
      .values({ participantId, linkKey: name, groupId: 'bi', createdAt: NOW })
      .execute();
    await addConsoleRows(trx, participantId, name);
    const gameId = await addGame(trx, participantId, { id: `${name}-game` });
    await trx
      .insertInto('logChunks')
      .values({ gameId, seq: 0, text: `${name} moved` })
      .execute();
    const formation = {
      participantId: `${name}-pseudonym`,
      position: 2,
      stepId: 'form',
      round: 1,
      stage: 0,
      savedAt: NOW,
    };
    await trx
      .insertInto('formations')
      .values({ ...formation, team: `${name} formed this` })
      .execute();
    const annotation = { gameId, turn: 1, triggers: '[]', factors: '{}', comment: `${name} recalled this` };
    await trx
      .insertInto('turnAnnotations')
      .values({ ...annotation, editor: 'tab', edit: 1, at: NOW })
      .execute();
    await trx
      .insertInto('logs')
      .values({ gameId, gzip: Buffer.from(`${name} moved`) })
      .execute();
  });
  return `${name}-pseudonym`;
}

async function addConsoleRows(trx, participantId, name) {
  const where = { study: 'tiny', pool: 'live' };
  const verdict = { participantId, verdict: 'keep', reasons: '[]', comment: name, at: NOW };
  const batch = { id: randomId(), number: name.charCodeAt(0), channel: 'prolific', currency: 'USD', createdAt: NOW };
  const rows = {
    auditEntries: { ...where, participantId, actor: 'experimenter', action: 'noted', summary: name, at: NOW },
    notes: { participantId, author: 'experimenter', text: name, at: NOW },
    raterDecisions: { ...verdict, seat: 1 },
    finalDecisions: verdict,
    payDecisions: { participantId, decision: 'approve', reason: name, at: NOW },
    payBatches: { ...where, ...batch, people: 1, totalCents: 150, downloads: 1 },
    payments: { batchId: batch.id, participantId, cents: 150, awards: '[]' },
  };
  for (const [table, row] of Object.entries(rows)) await trx.insertInto(table).values(row).execute();
}

async function personalRows({ db }) {
  const names = (await db.introspection.getTables())
    .map(({ name }) => name)
    .filter((name) => !IMPERSONAL.includes(name));
  return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await rowsOf(db, name)])));
}

const isDue = async ({ db }) => (await get(db, 'scrubDue')) !== undefined;

/** Postgres puts a rewrite off while an older transaction runs in any of its databases, such as another test's. */
async function retriedOnPostgres(store, scrub = () => store.scrub()) {
  if (!IS_POSTGRES) return;
  await vi.waitUntil(async () => !(await isDue(store)) || void (await scrub()), { timeout: 50_000 });
}

test('erasure leaves a keyed hash and a count, and takes nothing from anyone else', async () => {
  const { folder, store } = await storeWithStudy();
  await addVeteran(store, 'stayer');
  const before = await personalRows(store);
  // A new table fails here until addVeteran fills it, or it is listed as impersonal.
  for (const [table, rows] of Object.entries(before)) expect(rows, table).toHaveLength(1);
  const leaver = await addVeteran(store, 'leaver');
  // Postgres does this by itself from time to time, and keeps samples of the rows.
  if (IS_POSTGRES) await sql`analyze`.execute(store.db);
  expect((await bytesIn(folder)).includes('leaver')).toBe(true);

  await Promise.all([erase(store, leaver), erase(store, leaver)]);
  await retriedOnPostgres(store);
  expect(await personalRows(store)).toEqual(before);
  const where = { study: 'tiny', pool: 'live' };
  const idHash = idHashOf(store, 'leaver-Prolific');
  expect(await rowsOf(store.db, 'erasedIds')).toEqual([{ ...where, idHash, paidCents: 150 }]);
  expect(await rowsOf(store.db, 'erasureCounts')).toEqual([{ ...where, count: 1 }]);
  expect((await rowsOf(store.db, 'settings')).map(({ key }) => key).sort()).toEqual(['format', 'idKey']);
  const bytes = await bytesIn(folder);
  expect(['leaver', 'stayer'].map((name) => bytes.includes(name))).toEqual([false, true]);
});

test('no stray copy stays in the file, though rows have moved between its pages', async () => {
  const { folder, store } = await storeWithStudy();
  // With this seed, six people leave copies that secure_delete alone would miss.
  const random = randomStream(3, 'answers');
  const ids = Array.from({ length: 120 }, () => `person-${random().toString(36).slice(2, 10)}`);
  await store.transact(async (trx) => {
    for (const id of ids) await addPerson(trx, { id });
    for (let edit = 0; edit < 20; edit++) {
      for (const id of ids) await saveAnswer(trx, id, `q${edit % 10}`, id.repeat(1 + random() * 20));
    }
  });
  const leavers = ids.filter((_, index) => index % 2 === 1);
  await Promise.all(leavers.map((id) => erase(store, id)));
  await retriedOnPostgres(store);
  const bytes = await bytesIn(folder);
  expect(ids.filter((id) => !bytes.includes(id))).toEqual(leavers);
  expect(await rowsOf(store.db, 'erasureCounts')).toMatchObject([{ count: 60 }]);
});

test('a reader in mid-export does not hold up an erasure, and the traces go at the next start', async () => {
  const { folder, store } = await storeWithStudy();
  const leaver = await addVeteran(store, 'leaver');
  const reader = await opened(folder, 'reader');
  await reader.transact(async (trx) => {
    await erase(store, leaver);
    expect(await rowsOf(store.db, 'participants')).toEqual([]);
    await store.close();
    expect(await rowsOf(trx, 'participants')).toHaveLength(1);
  });
  await retriedOnPostgres(await opened(folder));
  expect((await bytesIn(folder)).includes('leaver')).toBe(false);
});

test('a large database is rewritten after a quiet minute or when the server stops, not while it serves', async () => {
  const { folder, store } = await storeWithStudy();
  const gameId = await addGame(store.db, await addPerson(store.db));
  await store.db
    .insertInto('logs')
    .values({ gameId, gzip: randomBytes(33 * 2 ** 20) })
    .execute();
  const tool = await opened(folder, 'tool');
  await erase(tool, await addVeteran(store, 'leaver'));
  await tool.close();
  expect(await isDue(store)).toBe(true);

  const realNow = performance.now.bind(performance);
  const clock = vi.spyOn(performance, 'now');
  onTestFinished(() => clock.mockRestore());
  await erase(store, await addVeteran(store, 'quitter'));
  expect(await isDue(store)).toBe(true);
  clock.mockImplementation(() => realNow() + QUIET_MS + 1);
  await store.scrub();
  await retriedOnPostgres(store);
  expect(await isDue(store)).toBe(false);
  expect((await bytesIn(folder)).includes('quitter')).toBe(false);

  await erase(store, await addVeteran(store, 'goner'));
  expect(await isDue(store)).toBe(true);
  await store.close();
  const reader = await opened(folder, 'reader');
  await retriedOnPostgres(reader, async () => (await opened(folder)).close());
  expect(await isDue(reader)).toBe(false);
  expect((await bytesIn(folder)).includes('goner')).toBe(false);
  expect((await bytesIn(folder)).includes('leaver')).toBe(false);
});

test('a platform id is found however it is pasted, in both pools and in its own study only', async () => {
  const { store } = await storeWithStudy();
  const ids = [await addPerson(store.db), await addPerson(store.db, { pool: 'test' })];
  await addIdentity(store, store.db, ids[0], '5F3aB', 'live');
  await addIdentity(store, store.db, ids[1], '5f3ab', 'test');
  expect(await findByPlatformId(store, 'tiny', ' 5F3AB\r\n')).toEqual(ids);
  expect(await findByPlatformId(store, 'other', '5f3ab')).toEqual([]);
});
