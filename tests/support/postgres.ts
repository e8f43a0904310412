import { beforeEach, inject, onTestFinished } from 'vitest';
import { createDatabase, findPostgres, type PostgresServer, startPostgres } from './postgres-server.ts';

export { runSql } from './postgres-server.ts';

/** For a `beforeAll`, which runs even where every test is skipped. In CI, a missing Postgres fails instead. */
export const lacksPostgres = !findPostgres() && !process.env.CI;

/** Call it at the top of a file or a `describe`, to skip its tests where Postgres is not installed. */
export function needsPostgres() {
  beforeEach(({ skip }) => skip(lacksPostgres, 'Postgres is not installed'));
}

/** The Postgres that the whole run shares. Never stop it. */
export async function sharedPostgres(): Promise<Pick<PostgresServer, 'adminUrl' | 'dataFolder'>> {
  const response = await fetch(inject('postgresDesk'));
  if (!response.ok) throw new Error(await response.text());
  return JSON.parse(await response.text());
}

/** The URL of a new, empty database, which lasts until the run ends. `options` are those of `create database`. */
export async function freshDatabase(options = '') {
  return createDatabase((await sharedPostgres()).adminUrl, options);
}

/** A Postgres that the calling test may stop and start. It takes about a second. */
export async function ownPostgres() {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.close());
  return postgres;
}
