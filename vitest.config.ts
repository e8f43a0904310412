import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { builtThreads } from './tests/support/built-threads.ts';
import { onPostgres } from './tests/support/on-postgres/plugin.ts';
import { SlowFirst } from './tests/support/slow-first.ts';

/** These replace a module with `vi.mock`, which works only in a process of their own. */
const MOCKING = ['tests/client/lag.test.ts', 'tests/**/console/data.test.ts'];

/** These run on the embedded database and again on Postgres. */
const ON_BOTH = ['tests/experiments/store/{store,slots,erasure,game-logs}.test.ts'];

const shared = {
  // Many tests wait on a game's clock, so no core need be kept free.
  maxWorkers: availableParallelism(),
  testTimeout: 60_000,
  hookTimeout: 60_000,
  // Empty, so that neither the shell's nor a .env file's can lead a test to a real study.
  env: { DATABASE_URL: '', REDIS_URL: '' },
};

const plugins = [builtThreads(), ...(process.env.MTOM_TEST_STORE === 'postgres' ? [onPostgres] : [])];

export default defineConfig({
  test: {
    globalSetup: ['tests/support/run-folder.ts', 'tests/support/shared-postgres.ts'],
    sequence: { sequencer: SlowFirst },
    projects: [
      // Loading the server afresh for every file would take longer than most files' tests.
      { plugins, test: { ...shared, name: 'main', include: ['tests/**/*.test.ts'], exclude: MOCKING, isolate: false } },
      { plugins, test: { ...shared, name: 'isolated', include: MOCKING } },
      {
        plugins: [onPostgres],
        test: {
          ...{ ...shared, name: 'postgres', include: ON_BOTH, isolate: false },
          env: { ...shared.env, MTOM_TEST_STORE: 'postgres' },
          setupFiles: 'tests/support/on-postgres/set-up.ts',
        },
      },
    ],
  },
});
