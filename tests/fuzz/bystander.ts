import { expect, onTestFinished, vi } from 'vitest';
import { until } from '../server/serving.ts';

export const LONG_GAME = { gameTicks: 100_000, tickMs: 100 };

/** Call it before the abuse, and what it gives afterwards: the game still ticks, and nothing was reported or printed. */
export function watchBystander(server: { problems: string[] }, visitor) {
  const printed = vi.spyOn(console, 'error');
  onTestFinished(() => printed.mockRestore());
  return async function expectUndisturbed(expectedNews = /^$/): Promise<void> {
    const { t } = visitor.state;
    await until(() => visitor.state.t > t || visitor.closeCode);
    expect(visitor).toMatchObject({ closeCode: null, state: { ending: '' } });
    expect(server.problems.filter((problem) => !expectedNews.test(problem))).toEqual([]);
    expect(printed.mock.calls).toEqual([]);
  };
}
