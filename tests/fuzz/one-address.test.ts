import { setTimeout } from 'node:timers/promises';
import PQueue from 'p-queue';
import { expect, test } from 'vitest';
import { DEFAULT_LIMITS } from '../../server/limits.ts';
import { RateLimiter } from '../../server/rate-limiter.ts';
import { DEFAULT_RATES } from '../../server/study/study-routes.ts';
import { Participant } from '../server/study/participant.ts';
import { NO_GAMES, servingStudy } from '../server/study/serving-study.ts';
import { tinyStudy } from '../support/studies.ts';
import { PATIENCE } from './runs.ts';

const HALL = 300;
const CROWD = 500;

/** The screen's type. As the page does, it asks again when a busy machine's storage is behind. A 429 is thrown. */
async function patiently(ask) {
  for (;;) {
    const view = await ask().catch((error) => (/^503 storage/.test(error.message) ? null : Promise.reject(error)));
    if (view) return view.type;
    await setTimeout(1000);
  }
}

test('a crowd behind one address all get in, and all get back in after a restart', PATIENCE, async () => {
  const study = tinyStudy({ ...NO_GAMES, intake: { target: CROWD, maxActive: CROWD } });
  const before = await servingStudy(study);
  const people = Array.from({ length: CROWD }, () => new Participant(before));
  // A longer queue for the database would often time out on a busy machine.
  const door = new PQueue({ concurrency: 50 });
  const screens = async (act) => new Set(await door.addAll(people.map((one) => () => patiently(() => act(one)))));
  expect(await screens(async (person) => (await person.arrive()).view)).toEqual(new Set(['device']));
  await before.close();

  const after = await servingStudy(study, { dataFolder: before.dataFolder });
  for (const person of people) person.server = after;
  expect(await screens((person) => person.pulse())).toEqual(new Set(['device']));
  const problems = [...before.problems, ...after.problems];
  expect(problems.filter((problem) => !/not free within|Storage works again/.test(problem))).toEqual([]);
});

/** Seconds until everyone has had so many requests taken, if each asks again ten times a second. */
function secondsToAdmit({ burst, perMinute }, people: number, each: number): number {
  const limiter = new RateLimiter(burst, perMinute);
  let wanted = people * each;
  for (let now = 0; ; now += 100) {
    for (let asking = Math.min(people, wanted); asking > 0; asking--) if (limiter.take('hall', now) === 0) wanted--;
    if (wanted === 0 || now > 600_000) return now / 1000;
  }
}

test('refused requests do not count, so a crowd that keeps asking is never shut out', () => {
  expect(secondsToAdmit(DEFAULT_RATES.arrivals, CROWD, 2)).toBeLessThan(90);
  expect(secondsToAdmit(DEFAULT_RATES.requests, CROWD, 20)).toBeLessThan(15);
});

test('a lecture hall can all start the demo at once', () => {
  const { gameBurst: burst, gamesPerMinute: perMinute, maxGames } = DEFAULT_LIMITS;
  expect(secondsToAdmit({ burst, perMinute }, HALL, 1)).toBe(0);
  expect(maxGames).toBeGreaterThanOrEqual(HALL);
});
