import { freshDatabase } from '../support/postgres.ts';

/** With `FUZZ_POSTGRES` set, a throwaway Postgres, which takes less than the embedded database does. */
export const fuzzedDatabase = async () => (process.env.FUZZ_POSTGRES ? freshDatabase() : undefined);
