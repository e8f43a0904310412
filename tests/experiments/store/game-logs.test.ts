import { expect, onTestFinished, test, vi } from 'vitest';
import { erase } from '../../../experiments/store/erasure.ts';
import { compactLeftovers, LogWriter, readLogText } from '../../../experiments/store/game-logs.ts';
import { addGame, addPerson, randomId, rowsOf, setDiskFull, storeWithStudy } from './stores.ts';

const PATIENTLY = { timeout: 30_000 };
const lines = (...records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');

/** `transact` may stand between the writer and the store's own. */
async function writing(transact = (work, store) => store.transact(work)) {
  const { store } = await storeWithStudy();
  const reports = [];
  const writer = new LogWriter({ ...store, transact: (work) => transact(work, store) }, (text) => reports.push(text));
  onTestFinished(() => writer.close());
  const start = async () => {
    const person = await addPerson(store.db);
    const id = await addGame(store.db, person);
    return { person, id, log: writer.open(id), text: () => readLogText(store.db, id) };
  };
  return { store, writer, reports, start };
}

test('a log can be read while it grows, and ends as one compressed row', async () => {
  const { store, start, reports } = await writing();
  const { log, text } = await start();
  expect(await text()).toBeNull();
  const records = [{ type: 'header' }, { said: '蓝帽子 \0 \ud83d\n' }, { type: 'end' }];
  for (const count of [1, 2]) {
    log.sink(records[count - 1]);
    await expect.poll(text, PATIENTLY).toBe(lines(...records.slice(0, count)));
  }
  log.sink(records[2]);
  expect(log.isWhole).toBe(false);
  await log.close();
  log.sink({ type: 'too late' });
  await log.close();
  expect([log.isWhole, await text(), reports]).toEqual([true, lines(...records), []]);
  expect([(await rowsOf(store.db, 'logChunks')).length, (await rowsOf(store.db, 'logs')).length]).toEqual([0, 1]);
});

test('the lines of 300 games share one transaction, and closing the writer ends them all', async () => {
  let transactions = 0;
  const { store, writer } = await writing((work, real) => {
    transactions++;
    return real.transact(work);
  });
  const ids = await store.transact(async (trx) => {
    const person = await addPerson(trx);
    return Promise.all(Array.from({ length: 300 }, (_, position) => addGame(trx, person, { position })));
  });
  const logs = ids.map((id) => writer.open(id));
  for (const log of logs) log.sink({ id: log.name });
  await expect.poll(() => rowsOf(store.db, 'logChunks'), PATIENTLY).toHaveLength(300);
  expect(transactions).toBe(1);
  await writer.close();
  expect(logs.every(({ isWhole }) => isWhole)).toBe(true);
  expect(await readLogText(store.db, ids[299])).toBe(lines({ id: ids[299] }));
});

test("a game's end is stored at once, and the others' lines wait for their batch", async () => {
  const storedAfterEach = [];
  const { start } = await writing(async (work, real) => {
    const result = await real.transact(work);
    storedAfterEach.push([await ending.text(), await running.text()]);
    return result;
  });
  const [ending, running] = [await start(), await start()];
  running.log.sink({ type: 'header' });
  ending.log.sink({ type: 'end' });
  await ending.log.close();
  expect(storedAfterEach[0]).toEqual([lines({ type: 'end' }), null]);
  await expect.poll(running.text, PATIENTLY).toBe(lines({ type: 'header' }));
});

test('on a full disk a log is not whole, and once there is room its lines are stored in order', async () => {
  const { store, start, reports } = await writing();
  const { log, text } = await start();
  await setDiskFull(store, true);
  const records = [{ prompt: 'x'.repeat(50_000) }, { type: 'end' }];
  log.sink(records[0]);
  await vi.waitUntil(() => reports.length > 0, PATIENTLY);
  log.sink(records[1]);
  await log.close();
  expect(log.isWhole).toBe(false);
  expect(reports).toEqual([expect.stringMatching(/cannot be stored.*full/)]);

  await setDiskFull(store, false);
  await vi.waitUntil(() => log.isWhole, PATIENTLY);
  expect(await text()).toBe(lines(...records));
  expect(reports).toHaveLength(2);
});

test('a commit that succeeds but is reported as failed stores nothing twice', async () => {
  let failures = 1;
  const { start } = await writing(async (work, store) => {
    const result = await store.transact(work);
    if (failures-- > 0) throw new Error('the reply was lost');
    return result;
  });
  const { log, text } = await start();
  log.sink({ tick: 1 });
  await log.close();
  expect([log.isWhole, await text()]).toEqual([true, lines({ tick: 1 })]);
});

test("an erased game's lines neither come back nor hold up another game's", async () => {
  const { store, start, reports } = await writing();
  const [erased, other] = [await start(), await start()];
  erased.log.sink({ tick: 1 });
  await expect.poll(erased.text, PATIENTLY).not.toBeNull();
  await erase(store, erased.person);
  for (const { log } of [erased, other]) log.sink({ tick: 2 });
  await Promise.all([erased.log.close(), other.log.close()]);
  expect([await erased.text(), erased.log.isWhole]).toEqual([null, false]);
  expect([await other.text(), other.log.isWhole, reports]).toEqual([lines({ tick: 2 }), true, []]);
});

test("lines that come before their game's row wait for it", async () => {
  const { store, writer, start } = await writing();
  const other = await start();
  const id = randomId();
  const log = writer.open(id);
  for (const each of [log, other.log]) each.sink({ type: 'header' });
  await other.log.close();
  await addGame(store.db, other.person, { id, position: 9 });
  await log.close();
  expect([log.isWhole, await readLogText(store.db, id)]).toEqual([true, lines({ type: 'header' })]);
});

test('closing after the store has closed names the games that lost lines, and does not reject', async () => {
  const { store, writer, start, reports } = await writing();
  const { id, log } = await start();
  await store.close();
  log.sink({ tick: 1 });
  await writer.close();
  expect(log.isWhole).toBe(false);
  expect(reports.at(-1)).toContain(id);
});

test('after a crash, the logs of ended games are compacted and the others are left to grow', async () => {
  const { store, start } = await writing();
  const [ended, running] = [await start(), await start()];
  const chunks = [ended, running].flatMap(({ id }) => [10, 9].map((seq) => ({ gameId: id, seq, text: lines(seq) })));
  await store.db.insertInto('logChunks').values(chunks).execute();
  await store.db.updateTable('games').set({ ending: 'interrupted' }).where('id', '=', ended.id).execute();
  expect([await compactLeftovers(store), await compactLeftovers(store)]).toEqual([1, 0]);
  expect((await rowsOf(store.db, 'logs')).map(({ gameId }) => gameId)).toEqual([ended.id]);
  expect([await ended.text(), await running.text()]).toEqual([lines(9, 10), lines(9, 10)]);
});
