import { afterEach, expect, test, vi } from 'vitest';
import { watchActivity } from '../../client/participant/visit/watch-activity.ts';
import { PULSE_IN_PLAY_MS, PULSE_MS } from '../../server/study-protocol.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('pulses slow down while a game ticks, and speed up again as soon as it does not', async () => {
  vi.useFakeTimers();
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('document', new EventTarget());
  const visit = { isInPlay: true, pulse: vi.fn(async () => true) };
  watchActivity(visit);

  await vi.advanceTimersByTimeAsync(2 * PULSE_IN_PLAY_MS);
  expect(visit.pulse).toHaveBeenCalledTimes(2);

  visit.isInPlay = false;
  await vi.advanceTimersByTimeAsync(3 * PULSE_MS);
  expect(visit.pulse).toHaveBeenCalledTimes(5);
});
