import { expect, test } from 'vitest';
import { loadStudy } from '../../../experiments/design/load-study.ts';
import { estimatedUse } from '../../../server/rehearsal/model-use.ts';

test('the estimate for the bundled study counts every round with both teammates', async () => {
  const use = await estimatedUse(loadStudy('mtom').study, null);
  // Six games of 20 policy and 6 reflection calls. Half of them add 6 for ToM, and half of the groups 20 messages.
  expect(use?.calls).toBe(6 * (20 + 6 + 6 / 2 + 20 / 2));
});

test('the estimate for a study of formed teams counts five agents in each of its three games', async () => {
  const use = await estimatedUse(loadStudy('teams').study, { input: 1, output: 1, cachedInput: 1 });
  // Each plans at the start and at least every 150 ticks.
  expect(use?.calls).toBeGreaterThan(3 * 5 * 3);
  expect(use?.costUsd).toBeCloseTo((use.inputTokens + use.outputTokens) / 1e6);
});
