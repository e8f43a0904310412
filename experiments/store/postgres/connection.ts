import { Socket } from 'node:net';
import { clearTimeout, setImmediate, setTimeout } from 'node:timers';
import pg from 'pg';
import type { Connection, Outcome, Request } from '../connection.ts';
import { StorageFault } from '../storage-fault.ts';
import { faultOf } from './problems.ts';
import { PATIENCE, type Purpose, prepareSession, type Query } from './settings.ts';

export interface Database {
  readonly url: string;
  /** The URL without its password. */
  readonly name: string;
}

export interface ConnectionOptions extends Database, Purpose {
  /** Runs first on each new connection, and refuses it by throwing. */
  readonly setUp?: (query: Query) => Promise<void>;
}

interface Link {
  readonly client: pg.Client;
  readonly socket: Socket;
}

/** Rows come back as SQLite gives them. No stored integer is too large for a number. */
const TYPES = new pg.TypeOverrides();
TYPES.setTypeParser(pg.types.builtins.INT8, Number);
TYPES.setTypeParser(pg.types.builtins.NUMERIC, Number);
TYPES.setTypeParser(pg.types.builtins.BOOL, (text) => Number(text === 't'));
TYPES.setTypeParser(pg.types.builtins.BYTEA, (text) => new Uint8Array(Buffer.from(text.slice(2), 'hex')));

const WRITES = ['INSERT', 'UPDATE', 'DELETE'];

/** One session with Postgres. It connects when it is first used, and again after the session is lost. */
export class PostgresConnection implements Connection {
  readonly #options: ConnectionOptions;
  #link: Link | null = null;
  #last: Promise<unknown> = Promise.resolve();
  #waiting = 0;
  #loss: { readonly fault: StorageFault } | null = null;
  #isClosed = false;

  constructor(options: ConnectionOptions) {
    this.#options = options;
  }

  get waiting(): number {
    return this.#waiting;
  }

  get isConnected(): boolean {
    return this.#link !== null;
  }

  async run(request: Request): Promise<Outcome> {
    if (this.#isClosed) throw new Error('the store is closed');
    const lossBefore = this.#loss;
    const outcome = this.#last.then(() => {
      // Those who queued behind a failure share it, or each would wait out a timeout of their own.
      if (this.#loss && this.#loss !== lossBefore) throw this.#loss.fault;
      return this.#carryOut(request);
    });
    this.#last = outcome.catch(() => {});
    this.#waiting++;
    return outcome.finally(() => this.#waiting--);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#last;
    const link = this.#link;
    this.#link = null;
    // Postgres frees the session's locks before it closes the socket.
    if (link) await this.#await(link, link.client.end(), PATIENCE.goodbyeMs).catch(() => {});
  }

  async #carryOut({ sql, parameters, needsTransaction }: Request): Promise<Outcome> {
    if (!this.#link && sql === 'rollback') return { rows: [] };
    if (!this.#link && needsTransaction) throw new StorageFault('the connection to Postgres was lost in a transaction');
    try {
      const link = this.#link ?? (await this.#connect());
      const answer = link.client.query(sql, parameters && [...parameters]);
      const { command, rows, rowCount } = await this.#await(link, answer, PATIENCE[this.#options.silence]);
      // Postgres answers a commit like this, with no error, after a statement has failed.
      if (sql === 'commit' && command === 'ROLLBACK') throw new Error('the transaction was rolled back by an error');
      if (!parameters) return { rows: [] };
      return WRITES.includes(command) ? { rows, changes: rowCount ?? 0 } : { rows };
    } catch (error) {
      const isFatal = error instanceof pg.DatabaseError && /^(08|57P|25P03|25006)/.test(error.code ?? '');
      // A session that has become read-only is on a standby, and a new one may find the primary.
      if (isFatal) this.#link?.socket.destroy();
      if (this.#link && !this.#link.socket.destroyed) throw faultOf(error, { isConnected: true });
      this.#link = null;
      this.#loss = { fault: faultOf(error, { isConnected: false }) as StorageFault };
      throw this.#loss.fault;
    }
  }

  async #connect(): Promise<Link> {
    const { url, name, setUp, silence } = this.#options;
    const socket = new Socket();
    const client = new pg.Client({
      ...{ connectionString: url, types: TYPES, stream: () => socket },
      ...{ keepAlive: true, keepAliveInitialDelayMillis: PATIENCE.keepAliveMs },
    });
    const link = { client, socket };
    // With no listener, the loss of an idle connection would end the process.
    client.on('error', () => {
      socket.destroy();
      if (this.#link === link) this.#link = null;
    });
    try {
      await this.#await(link, client.connect(), PATIENCE.connectMs);
      const query: Query = async (sql) =>
        [await this.#await(link, client.query(sql), PATIENCE[silence])].flat().at(-1)?.rows ?? [];
      await prepareSession(query, name, this.#options);
      await setUp?.(query);
    } catch (error) {
      socket.destroy();
      throw error;
    }
    // While an answer is due, its timer keeps the process alive.
    socket.unref();
    this.#link = link;
    return link;
  }

  /** Gives the connection up once no byte has moved for `silenceMs`. A long answer may take as long as it needs. */
  #await<T>({ socket }: Link, answer: Promise<T>, silenceMs: number): Promise<T> {
    return new Promise((resolve, reject) => {
      let bytesRead = socket.bytesRead;
      let isSettled = false;
      const check = (): void => {
        if (isSettled) return;
        if (socket.bytesRead === bytesRead) {
          reject(new StorageFault(`Postgres did not answer within ${silenceMs / 1000} s`));
          socket.destroy();
        } else timer.refresh();
        bytesRead = socket.bytesRead;
      };
      // If it is this process that stalled, the answer is waiting to be read before the check.
      const timer = setTimeout(() => setImmediate(check), silenceMs);
      void answer.then(resolve, reject).finally(() => {
        isSettled = true;
        clearTimeout(timer);
      });
    });
  }
}
