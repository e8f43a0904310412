import { sql } from 'kysely';
import type { Store } from '../../experiments/store/store.ts';

/**
 * A keyed hash that the processes of one study in one database share with nobody else. A restored backup has the
 * original's secret, so the Postgres server's own id and the database's name count too.
 */
export async function signerFor(store: Store, study: string): Promise<(text: string) => string> {
  const database = await sql`select current_database()`.execute(store.db);
  // Some hosting services keep this function to themselves.
  const server = await sql`select system_identifier::text from pg_control_system()`
    .execute(store.db)
    .catch((error: { code?: string }) => {
      if (error.code === '42501' || error.code === '42883') return { rows: [] };
      throw error;
    });
  return (text) => store.hashId(JSON.stringify(['cluster', server.rows, database.rows, study, text]));
}
