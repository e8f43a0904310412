import fc from 'fast-check';
import { expect, test } from 'vitest';
import { centsOf, decimalOf, placesIn } from '../../../experiments/pay/money.ts';
import { registerStudy } from '../../../experiments/store/studies.ts';
import { tinyStudy } from '../../support/studies.ts';
import { addGame, NOW } from '../store/stores.ts';
import { PER_POINT, payroll, played, TOP_QUARTER } from './payroll.ts';

const ranked = (target) => payroll({ bonus: TOP_QUARTER, intake: { target } });
const solos = (...scores) => scores.map((solo) => ({ solo }));

test('money is exact where floating point is not', () => {
  expect([centsOf(1.005), centsOf(0.29), centsOf(0.001, [1005]), centsOf(0.1, [0.1, 0.2])]).toEqual([101, 29, 101, 3]);
  expect([placesIn(0.07, 100), placesIn(0.25, 20), placesIn(0.25, 21), placesIn(0.25, 1)]).toEqual([7, 5, 6, 1]);
  expect([5, 150, 100_000].map(decimalOf)).toEqual(['0.05', '1.50', '1000.00']);
  const exact = (tenthsOfCent, points) =>
    centsOf(tenthsOfCent / 1000, [points]) === Math.max(0, Math.floor((tenthsOfCent * points + 5) / 10));
  fc.assert(fc.property(fc.nat(1_000_000), fc.integer({ min: -500, max: 5000 }), exact), { seed: 1, numRuns: 2000 });
});

test('the approve list has completers, excluded or not, and hand-issued codes; technical problems wait', async () => {
  const { addAll, statement, decide, actions } = await ranked(20);
  const [finisher, , , troubled, playing] = await addAll([
    {},
    { excludedAt: NOW },
    { outcome: 'withdrew', issuedOutcome: 'completed' },
    { outcome: 'technicalProblem' },
    { outcome: null },
    { outcome: 'failedQuiz' },
    { pool: 'test' },
    { origin: 'preview' },
  ]);
  const standings = async () => (await statement()).accounts.map(({ standing }) => standing);
  expect(await standings()).toEqual(['approved', 'approved', 'approved', 'undecided']);

  await decide(troubled, 'approve');
  await Promise.all([decide(finisher, 'withhold', 'A bot'), decide(finisher, 'withhold', 'A bot')]);
  expect(await standings()).toEqual(['withheld', 'approved', 'approved', 'approved']);
  await decide(finisher, null);
  await decide(troubled, null);
  expect(await standings()).toEqual(['approved', 'approved', 'approved', 'undecided']);
  await expect(decide(playing, 'approve')).rejects.toThrow('has not finished');
  expect(await actions()).toEqual(['payApproved', 'payWithheld', 'payDecisionUndone', 'payDecisionUndone']);
});

test('the top quarter of each group is paid on each score, with ties at the cut', async () => {
  const { addAll, due, statement } = await ranked(4);
  await addAll([
    { solo: 90, on: [10, 200, 30], off: [150] },
    { solo: 90, on: [190, 190, 190], off: [100] },
    // Another hat plays the ToM teammate for this person, and is still compared with the others' ToM teammate.
    { solo: 80, on: [160], off: [20], cast: { on: 'lou', off: 'kit' } },
    { solo: -10, on: [0], off: [0] },
    ...solos(1, 2, 3, 4).map((person) => ({ ...person, groupId: 'none' })),
  ]);
  expect(await due()).toEqual([150, 50, 0, 0, 0, 0, 0, 50]);
  expect((await statement()).accounts[2].working.scores).toMatchObject([
    { label: 'solo', score: 80, rank: 3, of: 4, places: 1, isTop: false },
    { label: 'tom off', score: 20, rank: 3 },
    { label: 'tom on', score: 160, rank: 3 },
  ]);
});

test('nobody is ranked until the target is met and nobody plays, or the group is closed by hand', async () => {
  const { add, due, close, store } = await ranked(2);
  await add({ solo: 50 });
  expect(await due()).toEqual([0]);
  await close('bi');
  expect(await due()).toEqual([50]);
  await close('bi', false);
  const slow = await add({ outcome: null, solo: 99 });
  await add({ solo: 10 });
  expect(await due()).toEqual([0, 0]);
  await store.db.updateTable('participants').set({ leaseUntil: NOW }).where('id', '=', slow).execute();
  expect(await due()).toEqual([50, 0]);
});

test('an excluded person is ranked and paid, and one whose pay is withheld takes no place', async () => {
  const { addAll, due, decide } = await ranked(3);
  const [best] = await addAll([{ solo: 99, excludedAt: NOW }, ...solos(30, 20, 10)]);
  expect(await due()).toEqual([50, 0, 0, 0]);
  await decide(best, 'withhold', 'A bot');
  expect(await due()).toEqual([0, 50, 0, 0]);
});

test('a late returner is paid too, and an award that was paid is not set against a new one', async () => {
  const { addAll, add, due, pay, statement } = await ranked(4);
  await addAll([
    { solo: 90, on: 80 },
    { solo: 90, on: 90 },
    { solo: 10, on: 10 },
    { solo: 10, on: 10 },
  ]);
  await pay();
  await add({ solo: 100, on: 0 });
  await add({ solo: 100, on: 0 });
  expect(await due()).toEqual([50, 0, 0, 0, 50, 50]);
  await pay();
  expect((await statement()).accounts.map(({ batchedCents }) => batchedCents)).toEqual([100, 100, 0, 0, 50, 50]);
});

test('points are summed over the attempts that count, capped, and never negative', async () => {
  const { addAll, due, store } = await payroll({ bonus: { ...PER_POINT, amount: 0.005, max: 2 } });
  const [retried] = await addAll([{ solo: 35, on: [100, -10] }, { solo: 500 }, { solo: -40, on: 10 }]);
  await addGame(store.db, retried, { position: 0, attempt: 2, ...played(900), supersededAt: NOW });
  await addGame(store.db, retried, { position: 1, attempt: 2, ...played(900), ending: 'interrupted' });
  await addGame(store.db, retried, { position: 9, kind: 'practice', ...played(900) });
  expect(await due()).toEqual([63, 200, 0]);
});

test('each person is paid by the rule and currency of their own version', async () => {
  const { store, addAll, statement, pay } = await payroll({ bonus: PER_POINT });
  const { study, hash } = tinyStudy({ bonus: { ...PER_POINT, amount: 0.02, currency: 'EUR' } });
  await registerStudy(store, study, hash, NOW);
  await addAll([{ solo: 100 }, { solo: 100, version: 2 }]);
  expect((await statement()).due.sums).toEqual([
    { currency: 'EUR', cents: 200 },
    { currency: 'GBP', cents: 100 },
  ]);
  expect((await pay()).map(({ name }) => name)).toEqual([
    'bonus-batch-1-prolific-GBP.csv',
    'bonus-batch-2-prolific-EUR.csv',
  ]);
});

test('one teammate for all conditions gives one score', async () => {
  const bonus = { bonus: TOP_QUARTER, intake: { target: 1 }, teammates: { lou: null } };
  const { add, due } = await payroll(bonus);
  await add({ on: 10, off: 20, cast: { on: 'kit', off: 'kit' } });
  expect(await due()).toEqual([50]);
});

test("a team's games, which have no teammate, are ranked by condition and apart from solo games", async () => {
  const { add, store, statement } = await ranked(1);
  const id = await add({ solo: 30 });
  await addGame(store.db, id, { position: 1, condition: 'on', teammate: null, ...played(200) });
  await addGame(store.db, id, { position: 2, condition: 'off', teammate: null, ...played(100) });
  const [{ working }] = (await statement()).accounts;
  expect(working.scores.map(({ key, score }) => `${key} ${score}`)).toEqual(['solo 30', 'with:off 100', 'with:on 200']);
});
