import { expect, onTestFinished, test, vi } from 'vitest';
import { GameClock } from '../../../server/game-clock.ts';
import { DEFAULT_LIMITS } from '../../../server/limits.ts';

function runningClock() {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const lateness: number[] = [];
  const listener = { onBeat() {}, onPlay() {}, onTick: (ms: number) => lateness.push(ms), onNeglect: expect.fail };
  const clock = new GameClock(250, DEFAULT_LIMITS, listener, false);
  clock.run();
  vi.advanceTimersByTime(3 * DEFAULT_LIMITS.countdownBeatMs);
  return { clock, lateness };
}

test('a slowed or stopped clock is neither late nor neglected, and a tick keeps its progress', () => {
  const { clock, lateness } = runningClock();
  clock.setPace(1000);
  vi.advanceTimersByTime(2500);
  clock.setPace(null);
  vi.advanceTimersByTime(2 * DEFAULT_LIMITS.abandonMs);
  clock.setPace(250);
  vi.advanceTimersByTime(124);
  expect(lateness).toEqual([0, 0]);
  vi.advanceTimersByTime(1);
  expect(lateness).toEqual([0, 0, 0]);
});

test('stopping and starting faster than a tick gains no time', () => {
  const { clock, lateness } = runningClock();
  for (let count = 0; count < 21; count++) {
    clock.setPace(null);
    clock.setPace(250);
    vi.advanceTimersByTime(50);
  }
  expect(lateness).toHaveLength(4);
});
