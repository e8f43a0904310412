import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** These replace a module with `vi.mock`, which works only in a process of their own. */
const MOCKING = ['tests/client/lag.test.ts', 'tests/**/console/data.test.ts'];

const shared = {
  // Many tests wait on a game's clock, so no core need be kept free.
  maxWorkers: availableParallelism(),
  testTimeout: 60_000,
  hookTimeout: 60_000,
  // Empty, so that neither the shell's nor a .env file's can lead a test to a real study.
  env: { DATABASE_URL: '', REDIS_URL: '' },
};

export default defineConfig({
  test: {
    globalSetup: ['tests/support/run-folder.ts', 'tests/support/shared-postgres.ts'],
    projects: [
      // Loading the server afresh for every file would take longer than most files' tests.
      { test: { ...shared, name: 'main', include: ['tests/**/*.test.ts'], exclude: MOCKING, isolate: false } },
      { test: { ...shared, name: 'isolated', include: MOCKING } },
    ],
  },
});
