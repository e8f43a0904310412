import { InputError } from '../../../env/input-error.ts';
import { StorageFault } from '../storage-fault.ts';

/** SQLSTATEs: out of disk or memory, a lock or statement timeout, and I/O errors. */
const FAULTS = /^(53|55P03|57|58)/;

const UNREACHABLE = 'Postgres cannot be reached here. Check that it runs, and the host and port in DATABASE_URL.';
const UNTRUSTED = "its certificate is not trusted. Add ?sslrootcert=FILE to DATABASE_URL, with the provider's CA.";
const PROBLEMS: Readonly<Record<string, string>> = {
  ECONNREFUSED: UNREACHABLE,
  EHOSTUNREACH: UNREACHABLE,
  ENETUNREACH: UNREACHABLE,
  ETIMEDOUT: UNREACHABLE,
  ENOTFOUND: 'there is no host of this name. Check DATABASE_URL.',
  EAI_AGAIN: "this host's name cannot be looked up. Check DATABASE_URL and the network.",
  DEPTH_ZERO_SELF_SIGNED_CERT: UNTRUSTED,
  SELF_SIGNED_CERT_IN_CHAIN: UNTRUSTED,
  UNABLE_TO_VERIFY_LEAF_SIGNATURE: UNTRUSTED,
  '28P01': 'Postgres refused the user or the password. Check them in DATABASE_URL.',
  '3D000': 'there is no database of this name. Make an empty one with createdb, or correct DATABASE_URL.',
  '3F000': 'this user has no schema to make tables in. Make the user the owner of the database.',
  '42501': 'this user may not make or use the tables. Make the user the owner of the database.',
  '25006': 'this database is read-only. Name the primary in DATABASE_URL.',
  '53100': "Postgres's disk is full. Free some space.",
  '53300': 'Postgres has no connection to spare. Raise max_connections, or stop another program.',
  '55P03': 'another program has locked this. Close it and try again.',
};

/** Marks an error that waiting may cure. Any that costs the connection is one. */
export function faultOf(error: unknown, { isConnected }: { readonly isConnected: boolean }): unknown {
  const { code = '', message } = error as NodeJS.ErrnoException;
  if (error instanceof StorageFault || (isConnected && !FAULTS.test(code))) return error;
  return new StorageFault(`Postgres: ${message || code}`, { cause: error });
}

/** `name` holds no password, and nor do the messages of Postgres. */
export function explainPostgres(error: unknown, name: string): unknown {
  const cause = error instanceof StorageFault ? (error.cause ?? error) : error;
  if (cause instanceof InputError) return cause;
  const { code = '', message } = cause as NodeJS.ErrnoException;
  const problem = /client password must be/.test(message)
    ? 'Postgres asks for a password. Put it in DATABASE_URL.'
    : PROBLEMS[code];
  if (!problem && !(error instanceof StorageFault)) return error;
  const words = problem ?? `this cannot be used (${message || code}). Check DATABASE_URL and Postgres.`;
  return Object.assign(new InputError(words, { file: name }), { cause: error });
}
