import { expect } from 'vitest';
import { InputError } from '../../env/input-error.ts';

const SCALE = Number(process.env.FUZZ_SCALE ?? 1);

/** For `fc.assert`. `FUZZ_SCALE` multiplies the runs, and `FUZZ_SEED` draws other inputs. */
export const runs = (count: number) => ({
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: Math.ceil(count * SCALE),
  // Shrinking could outlast the test, and a server does not answer the same request twice alike.
  endOnFailure: true,
});

/** A test's options. A hang still fails it. */
export const PATIENCE = { timeout: 180_000 * Math.max(1, SCALE) };

export const STACK_TRACE = /\n\s+at |node_modules|\.[jt]s:\d+/;

/** Counts what was accepted and refused. Any other end, or a refusal that says nothing, is thrown. */
export function verdicts() {
  const counts = { accepted: 0, refused: 0 };
  return {
    judge(use: () => unknown): void {
      try {
        use();
        counts.accepted++;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        expect(error.problem).toMatch(/\w+ \w+/);
        expect(error.message).not.toMatch(STACK_TRACE);
        counts.refused++;
      }
    },
    /** Inputs that are all refused at the first check would test nothing. */
    expectBoth: () => expect(Math.min(counts.accepted, counts.refused)).toBeGreaterThan(0),
  };
}
