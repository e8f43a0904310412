import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { isStorageFault } from '../../../experiments/store/storage-fault.ts';
import { Turns } from '../../../experiments/store/turns.ts';

/** How many of 20 people fail to get a turn, where each seems to take `turnMs` and the limit is 30 ms. */
async function failuresWhenTurnsTake(turnMs) {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const turns = new Turns(30);
  (await turns.take())();
  const people = Array.from({ length: 20 }, async () => {
    const end = await turns.take();
    await sleep(5);
    now += turnMs;
    end();
  });
  const outcomes = await Promise.allSettled(people);
  await turns.drained();
  return outcomes.filter(({ reason }) => isStorageFault(reason)).length;
}

test('a long line that moves fails nobody', async () => {
  expect(await failuresWhenTurnsTake(2)).toBe(0);
});

test('a line in which every turn drags on is given up', async () => {
  expect(await failuresWhenTurnsTake(10)).toBeGreaterThan(5);
});
