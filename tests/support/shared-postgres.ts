import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { TestProject } from 'vitest/node';
import { type PostgresServer, startPostgres } from './postgres-server.ts';

/** Vitest's global setup: one Postgres for the whole run, started only when a test first asks for it. */
export default async function setUp(project: TestProject) {
  let postgres: Promise<PostgresServer> | undefined;
  const desk = createServer((_, response) => {
    postgres ??= startPostgres();
    postgres.then(
      ({ adminUrl, dataFolder }) => response.end(JSON.stringify({ adminUrl, dataFolder })),
      ({ message }) => response.writeHead(500).end(message),
    );
  });
  await once(desk.listen(0, '127.0.0.1'), 'listening');
  project.provide('postgresDesk', `http://127.0.0.1:${(desk.address() as AddressInfo).port}`);
  return async () => {
    desk.close().closeAllConnections();
    await (await postgres?.catch(() => undefined))?.close();
  };
}
