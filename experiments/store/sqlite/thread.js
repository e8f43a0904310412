// One connection, in a thread of its own. This file is JavaScript because a worker gets no TypeScript loader from
// the program that starts it. The compiler checks it all the same.
import { parentPort, workerData } from 'node:worker_threads';
import Database from 'libsql';

/** @import { Outcome, Request } from '../connection.ts' */
/** @import { Reply } from './connection.ts' */

/** Queries with lists in them have a text for each length, so the cache needs a bound. */
const MAX_STATEMENTS = 300;

/** @type {Map<string, Database.Statement>} */
const statements = new Map();
/** @type {Database.Database | undefined} */
let database;

/** @returns {Database.Database} */
function opened() {
  if (database) return database;
  const fresh = new Database(workerData.location);
  fresh.exec(workerData.setUp);
  database = fresh;
  return fresh;
}

/**
 * @param {string} sql
 * @param {readonly unknown[]} parameters
 * @returns {Outcome}
 */
function query(sql, parameters) {
  const statement = statements.get(sql) ?? opened().prepare(sql);
  // It is put back as the newest, and only if it ran to its end.
  statements.delete(sql);
  const outcome = statement.reader ? { rows: statement.all(parameters) } : { rows: [], ...statement.run(parameters) };
  statements.set(sql, statement);
  if (statements.size > MAX_STATEMENTS) statements.delete(statements.keys().next().value ?? '');
  return outcome;
}

/**
 * @param {Request} request
 * @returns {Outcome}
 */
function carryOut({ sql, parameters, needsTransaction }) {
  // After some errors, such as a full disk, SQLite rolls back by itself. What follows must not be stored alone.
  if (needsTransaction && !opened().inTransaction) throw new Error('the transaction was rolled back by an error');
  if (parameters) return query(sql, parameters);
  opened().exec(sql);
  return { rows: [] };
}

parentPort?.on('message', (/** @type {Request | null} */ request) => {
  if (request === null) {
    database?.close();
    parentPort?.close();
    return;
  }
  /** @type {Reply} */
  let reply;
  try {
    reply = carryOut(request);
  } catch (error) {
    const { message, code } = /** @type {NodeJS.ErrnoException} */ (error);
    reply = { problem: message, code };
  }
  parentPort?.postMessage(reply);
});
