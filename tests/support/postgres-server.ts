import { type ChildProcess, execFile, execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { endChild, findProgram, freePort, type Service, untilItSays } from './service.ts';

const DEBIAN = '/usr/lib/postgresql';

export interface PostgresServer extends Service {
  /** Signs in as the superuser. */
  readonly adminUrl: string;
  readonly dataFolder: string;
  /** The URL of a new, empty database. */
  freshDatabase(): Promise<string>;
}

/** The folder of Postgres's programs. */
export function findPostgres() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  const initdb = findProgram(
    'initdb',
    versions.map((version) => join(DEBIAN, version, 'bin')),
  );
  return initdb && dirname(realpathSync(initdb));
}

/** Postgres refuses to run as root, and root may write anywhere. */
export function unprivilegedUser(): { uid?: number; gid?: number } {
  if (process.getuid?.() !== 0) return {};
  const idOf = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

/** Unless `isDurable`, it never waits for the disk, which only a power cut would show. */
export async function startPostgres({ isDurable = false } = {}): Promise<PostgresServer> {
  const programs = findPostgres();
  if (!programs) throw new Error('Postgres is not installed. On Debian: apt-get install postgresql');
  const folder = mkdtempSync(join(tmpdir(), 'mtom-postgres-'));
  const [dataFolder, passwordFile] = [join(folder, 'data'), join(folder, 'password')];
  const password = randomBytes(12).toString('hex');
  writeFileSync(passwordFile, password);
  const user = unprivilegedUser();
  if (user.uid) for (const path of [folder, passwordFile]) chownSync(path, user.uid, user.gid ?? 0);
  const options = { ...user, cwd: folder, env: { PATH: process.env.PATH, LC_ALL: 'C' } };
  const layout = ['-D', dataFolder, '-U', 'admin', '-E', 'UTF8', '-A', 'scram-sha-256', '--pwfile', passwordFile];
  await promisify(execFile)(join(programs, 'initdb'), [...layout, '--no-sync'], options);

  const port = await freePort();
  const settings = [`port=${port}`, 'listen_addresses=127.0.0.1', 'unix_socket_directories=', 'max_connections=200'];
  const flags = [...settings, `fsync=${isDurable}`, 'shared_buffers=32MB'].flatMap((setting) => ['-c', setting]);
  let child: ChildProcess | undefined;
  const start = () => {
    child = spawn(join(programs, 'postgres'), ['-D', dataFolder, ...flags], options);
    return untilItSays(child, /ready to accept connections/);
  };
  // An immediate shutdown, which is a crash as far as clients and the next start can tell.
  const stop = () => endChild(child, 'SIGQUIT');
  await start();
  const adminUrl = `postgres://admin:${password}@127.0.0.1:${port}/postgres`;
  await runSql(adminUrl, `create role mtom login password '${password}'`);
  const close = () => stop().then(() => rmSync(folder, { recursive: true, force: true }));
  return { adminUrl, dataFolder, start, stop, close, freshDatabase: () => createDatabase(adminUrl) };
}

/** Its owner is no superuser, as on a hosted service. */
export async function createDatabase(adminUrl: string, options = '', name = `study_${randomBytes(6).toString('hex')}`) {
  await runSql(adminUrl, `create database ${name} owner mtom ${options}`);
  return Object.assign(new URL(adminUrl), { username: 'mtom', pathname: name }).href;
}

/** The rows of one statement, in a session of its own. */
export async function runSql(url: string, sql: string) {
  const client = new pg.Client(url).on('error', () => {});
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}
