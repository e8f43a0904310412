import { expect, test } from 'vitest';
import { approveFile } from '../../../experiments/pay/files.ts';
import { makeBatches, takeBatchFile, voidBatch } from '../../../experiments/pay/ledger.ts';
import { peopleOf } from '../../../experiments/pay/payees.ts';
import { erase, idHashOf } from '../../../experiments/store/erasure.ts';
import { addGame, bytesIn, opened, rowsOf } from '../store/stores.ts';
import { PER_POINT, payroll, pid, played } from './payroll.ts';

const perPoint = (pool) => payroll({ bonus: PER_POINT }, pool);

test("Prolific's file has no header, zeros or test runs, and the next holds only the difference", async () => {
  const { add, addAll, pay, store, due } = await perPoint();
  const [first, second] = await addAll([
    { solo: 150 },
    { solo: 5, id: pid(2).toUpperCase() },
    { solo: 0 },
    { solo: 70, pool: 'test' },
  ]);
  expect((await pay()).map(({ text }) => text)).toEqual([`${pid(1)},1.50\n${pid(2)},0.05\n`]);
  await expect(pay()).rejects.toThrow('Nothing is due');

  await addGame(store.db, first, { position: 5, teammate: 'kit', ...played(-100) });
  await addGame(store.db, second, { position: 5, teammate: 'kit', ...played(20) });
  await add({ solo: 1000 });
  expect(await due()).toEqual([0, 20, 0, 1000]);
  expect((await pay()).map(({ text }) => text)).toEqual([`${pid(2)},0.20\n${pid(5)},10.00\n`]);
});

test('a file holds 200 people at most', async () => {
  const { addAll, pay, statement } = await perPoint();
  await addAll(Array.from({ length: 201 }, () => ({ solo: 7 })));
  expect((await statement()).due).toEqual({ sums: [{ currency: 'GBP', cents: 1407 }], people: 201, files: 2 });
  const files = (await pay()).map(({ text }) => text.trim().split('\n'));
  expect(files.map((lines) => lines.length)).toEqual([200, 1]);
  expect(new Set(files.flat()).size).toBe(201);
});

test('of many requests at once, through two connections, one makes the batch and one gets its file', async () => {
  const { add, store, scope, statement, folder, plan } = await perPoint();
  await add({ solo: 150 });
  const stores = [store, await opened(folder, 'tool'), store];
  const winners = async (work) =>
    (await Promise.allSettled(stores.map(work))).filter(({ status }) => status === 'fulfilled');
  const drawn = await plan();
  const made = await winners((each) => makeBatches(each, scope, drawn, drawn.quote));
  expect(made).toHaveLength(1);
  const [id] = made[0].value;
  expect(await winners((each) => takeBatchFile(each, scope, id, false))).toHaveLength(1);
  expect((await takeBatchFile(store, scope, id, true)).text).toBe(`${pid(1)},1.50\n`);
  expect((await statement()).batches).toMatchObject([{ totalCents: 150, downloads: 2 }]);
});

test('nothing is made if who is paid has changed since it was shown, even at the same total', async () => {
  const { add, store, scope, statement, decide, plan } = await perPoint();
  const first = await add({ solo: 150 });
  const { quote } = await statement();
  await decide(first, 'withhold', 'A bot');
  const second = await add({ solo: 150 });
  const drawn = await plan();
  await expect(makeBatches(store, scope, drawn, quote)).rejects.toThrow('have changed');
  await erase(store, second);
  await expect(makeBatches(store, scope, drawn, drawn.quote)).rejects.toThrow('have changed');
  expect(await rowsOf(store.db, 'payBatches')).toEqual([]);
});

test('a void batch gives no file, and its amounts are due again', async () => {
  const { add, store, scope, pay, due, actions } = await perPoint();
  await add({ solo: 150 });
  const [{ id }] = await pay();
  await Promise.all([voidBatch(store, scope, id), voidBatch(store, scope, id)]);
  await expect(takeBatchFile(store, scope, id, true)).rejects.toThrow('is void');
  await expect(voidBatch(store, { ...scope, pool: 'test' }, id)).rejects.toThrow('no such batch');
  expect(await due()).toEqual([150]);
  expect(await actions()).toEqual(['batchMade', 'batchDownloaded', 'batchVoided']);
});

test('erasure leaves the hash and the amount paid, and batches still add up', async () => {
  const { addAll, store, scope, pay, statement, folder, decide } = await perPoint();
  const [leaver] = await addAll([{ solo: 150 }, { solo: 25 }]);
  await voidBatch(store, scope, (await pay())[0].id);
  const [{ id }] = await pay();
  await decide(leaver, 'withhold', 'A telling reason');
  await erase(store, leaver);

  expect(await rowsOf(store.db, 'erasedIds')).toMatchObject([{ idHash: idHashOf(store, pid(1)), paidCents: 150 }]);
  expect((await statement()).batches[0]).toMatchObject({
    people: 2,
    totalCents: 175,
    erased: { people: 1, cents: 150 },
  });
  expect((await takeBatchFile(store, scope, id, true)).text).toBe(`${pid(2)},0.25\n`);
  for (const trace of [pid(1), leaver, 'A telling reason']) expect((await bytesIn(folder)).includes(trace)).toBe(false);
});

test('an odd id adds no line, amount or formula to any file, and is paid by hand', async () => {
  const { addAll, pay, statement } = await perPoint();
  const odd = [`${pid(7)},99.00`, `${pid(8)}\n${pid(9)}`, '=1+1', 'short'].map((id) => ({ id, solo: 1 }));
  const ids = await addAll([
    ...odd,
    { platform: 'custom', id: '@SUM(A1)', solo: 1 },
    { platform: 'link', id: null, solo: 1 },
    { platform: 'mturk', id: 'a1b2c3d4', kept: { assignmentId: '3XY' }, solo: 2 },
    { platform: 'mturk', id: 'A9B8C7D6', kept: { assignmentId: '=1,2' }, solo: 2 },
  ]);
  expect((await statement()).accounts.filter(({ hasOddId }) => hasOddId)).toHaveLength(5);
  expect((await pay()).map(({ text }) => text)).toEqual([
    ['pseudonym,amount,currency', ...ids.slice(0, 6).map((id) => `${id},0.01,GBP`), ''].join('\n'),
    'id,amount,currency,assignment_id\nA1B2C3D4,0.02,GBP,3XY\nA9B8C7D6,0.02,GBP,\n',
  ]);
});

test('files of the test pool name no id and cannot be read as payments', async () => {
  const { add, pay, store, scope } = await perPoint('test');
  await add({ solo: 150 });
  const [bonuses] = await pay();
  expect(bonuses.text).toContain('would get GBP 1.50');
  for (const { name, text } of [bonuses, approveFile('test', 'prolific', await peopleOf(store.db, scope))]) {
    expect(name).toMatch(/^DRY-RUN-do-not-pay-.*\.txt$/);
    expect(text).toMatch(/^DRY RUN[^,]*$/);
    expect(text).not.toContain(pid(1));
  }
});
