import type { Engine, Role } from './engine.ts';
import { describeStore, type StoreLocation } from './location.ts';
import { openSqlite } from './sqlite/sqlite-engine.ts';

export async function openEngine(location: StoreLocation, role: Role): Promise<Engine> {
  if (!location.databaseUrl) return openSqlite(location.dataFolder, role);
  // Loaded only now, since most studies never need it.
  const { openPostgres } = await import('./postgres/postgres-engine.ts');
  return openPostgres({ url: location.databaseUrl, name: describeStore(location) }, role);
}
