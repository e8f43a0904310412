import { expect, test } from 'vitest';
import { flagsOf } from '../../../experiments/review/flags.ts';
import { registerStudy } from '../../../experiments/store/studies.ts';
import { tinyStudy } from '../../support/studies.ts';
import { addGame, addPerson, NOW, storeWithStudy } from '../store/stores.ts';
import { addFinisher, figures, RATED_STUDY } from './people.ts';

const SAME = [2, 2, 2, 2, 2];
const inEveryGame = (game) => ({ 2: game, 3: game, 4: game, 5: game });
const wordsOf = async (db, id) =>
  (await flagsOf(db, 'tiny', 'live', [id])).get(id).map(({ kind, evidence }) => `${kind}: ${evidence}`);

test('each flag is raised just past its limit, and says why', async () => {
  const { store, study } = await storeWithStudy(RATED_STUDY);
  const flagged = async (person) => wordsOf(store.db, await addFinisher(store.db, study, person));

  expect(await flagged({ games: { 3: { idle: 0.71 }, 5: { idle: 0.9 } } })).toEqual([
    'passive: Idle for up to 90% of games 3 and 5; the limit is 70%.',
  ]);
  expect(await flagged({ games: inEveryGame({ own: 1, others: 20 }) })).toEqual([
    'passive: Did 4 of the 84 steps in the burgers that the team served; the least is 5%.',
  ]);
  expect(await flagged({ games: { 2: { hiddenMs: 10_001 } } })).toEqual([
    'hiddenTab: The tab was hidden for 11 s in game 2; the limit is 10 s.',
  ]);
  expect(await flagged({ games: { 2: { trip: 410 }, 4: { late: 110 } } })).toEqual([
    'lag: Round trips (p95) took 410 ms in game 2; the limit is 400 ms. Ticks (p95) were 110 ms late in game 4; the limit is 100 ms.',
  ]);
  expect(await flagged({ games: { 2: { disconnects: 2 }, 3: { disconnects: 1 } } })).toEqual([
    'disconnects: Lost the connection 3 times, in games 2 and 3; the limit is 2.',
  ]);
  expect(await flagged({ forms: { 1: SAME, 2: [3, 3, 3, 3, 3], 4: SAME } })).toEqual([
    'straightLining: The same point for every statement in 3 of 4 questionnaires; the limit is 50%.',
  ]);
  expect(await flagged({ games: { 2: null, 4: { row: { ending: 'abandoned' } } }, forms: { 3: [1, 2] } })).toEqual([
    'missingData: Not played to the end: games 2 and 4. Required answers are missing from 1 questionnaire.',
  ]);
  expect(await flagged({ games: { 3: { flagged: true } } })).toEqual([
    "treatment: The teammate's mind had too few valid replies in game 3.",
  ]);
});

test('nothing is raised at the limits, by a practice game, or by what was not measured', async () => {
  const { store, study } = await storeWithStudy(RATED_STUDY);
  const atLimits = { idle: 0.7, own: 1, others: 19, hiddenMs: 10_000, trip: 400, late: 100 };
  const people = [
    { games: { ...inEveryGame(atLimits), 2: { ...atLimits, disconnects: 2 } }, forms: { 1: SAME, 2: SAME } },
    { games: { 1: { idle: 1, hiddenMs: 60_000, disconnects: 9, row: { ending: 'abandoned' } } } },
    { games: inEveryGame({ own: 0, others: 0, row: { health: null } }) },
  ];
  for (const person of people) await addFinisher(store.db, study, person);
  await addPerson(store.db, { stage: 'ended', outcome: 'failedQuiz' });
  expect([...(await flagsOf(store.db, 'tiny', 'live')).values()]).toEqual([[], [], [], []]);
});

test('only the attempt that counts is judged', async () => {
  const { store, study } = await storeWithStudy(RATED_STUDY);
  const games = { 2: { idle: 1, row: { supersededAt: NOW } }, 3: { idle: 1, row: { ending: 'interrupted' } } };
  const id = await addFinisher(store.db, study, { games });
  expect(await wordsOf(store.db, id)).toEqual(['missingData: Not played to the end: games 2 and 3.']);
  for (const position of [2, 4])
    await addGame(store.db, id, { position, attempt: 2, ending: 'finished', ...figures() });
  expect(await wordsOf(store.db, id)).toEqual([]);
});

test('what lies ahead is missing only once the person has left for good', async () => {
  const { store, study } = await storeWithStudy(RATED_STUDY);
  const going = await addFinisher(store.db, study, { stage: 'timeline', outcome: null, position: 8 });
  const gone = await addFinisher(store.db, study, { outcome: 'withdrew', position: 8 });
  expect(await wordsOf(store.db, going)).toEqual([]);
  expect(await wordsOf(store.db, gone)).toEqual([
    'missingData: Not played to the end: game 5. Required answers are missing from 1 questionnaire.',
  ]);
});

test("the latest version's review key sets the limits and weights for people on every version", async () => {
  const { store, study } = await storeWithStudy(RATED_STUDY);
  expect(study).not.toHaveProperty('review');
  const id = await addFinisher(store.db, study, { games: { 2: { idle: 0.6, hiddenMs: 20_000 } } });
  const weights = async () =>
    (await flagsOf(store.db, 'tiny', 'live')).get(id).map(({ kind, weight }) => [kind, weight]);
  expect(await weights()).toEqual([['hiddenTab', 2]]);

  const later = tinyStudy({ review: { passive: { maxIdleShare: 0.5 }, hiddenTab: { weight: 9 } } });
  await registerStudy(store, later.study, later.hash, NOW);
  expect(await weights()).toEqual([
    ['hiddenTab', 9],
    ['passive', 5],
  ]);
  expect(() => tinyStudy({ review: { passive: { maxIdleShare: 70 } } })).toThrow(/maxIdleShare/);
});

test('composing directions is not idleness, but a text box that was left open is', async () => {
  const { store, study } = await storeWithStudy(RATED_STUDY);
  const typed = (spells) => ({ idle: 1, typing: { spells, ms: 120_000, heldMs: 0, ticks: 16 } });
  const id = await addFinisher(store.db, study, { games: { 2: typed(6), 3: typed(1) } });
  expect(await wordsOf(store.db, id)).toEqual(['passive: Idle for 80% of game 3; the limit is 70%.']);
});

test('in a team, someone who manages or has little to cook is not passive, but someone who does nothing is', async () => {
  const { store, study } = await storeWithStudy(RATED_STUDY);
  const inTeam = (idle, requests) => {
    const human = { requests, requestsDone: 0, feedbackTurns: 0, ratings: 0, broadcasts: 0, modelEdits: 0 };
    const metrics = { ...JSON.parse(figures({ idle, own: 0, others: 50 }).metrics), team: { talk: { human } } };
    return { games: inEveryGame({ row: { metrics: JSON.stringify(metrics) } }) };
  };
  const flagged = async (person) => wordsOf(store.db, await addFinisher(store.db, study, person));
  expect(await flagged(inTeam(1, 3))).toEqual([]);
  expect(await flagged(inTeam(0.5, 0))).toEqual([]);
  expect(await flagged(inTeam(1, 0))).toEqual(['passive: Idle for 100% of all 4 scored games; the limit is 70%.']);
});
