import { InputError } from '../../../env/input-error.ts';

/** In ms. Each of `frozenMs`, `lockMs` and `silenceMs` must end before the next does. */
export const PATIENCE = {
  /** A process that stalls for this long in a write transaction loses it, so that the others can go on. */
  frozenMs: 5000,
  lockMs: 10_000,
  silenceMs: 15_000,
  snapshotSilenceMs: 60_000,
  rewriteSilenceMs: 600_000,
  connectMs: 10_000,
  goodbyeMs: 2000,
  keepAliveMs: 10_000,
};

/** "mtom" in ASCII: the first half of each advisory lock's key. */
export const LOCK_CLASS = 0x6d746f6d;
export const LOCKS = { write: 1, serve: 2, scrub: 3 } as const;

export function keyOf(lock: keyof typeof LOCKS): string {
  return `${LOCK_CLASS}, ${LOCKS[lock]}`;
}

export interface Purpose {
  /** Shown in `pg_stat_activity`. */
  readonly label: string;
  /** How long the database may send nothing while an answer is due. */
  readonly silence: 'silenceMs' | 'snapshotSilenceMs' | 'rewriteSilenceMs';
  readonly isReadOnly: boolean;
}

export type Query = (sql: string) => Promise<Record<string, unknown>[]>;

/** A stricter setting, which also waits for a standby, is kept. */
const DURABLE_COMMITS = `select set_config('synchronous_commit', 'on', false)
  where current_setting('synchronous_commit') = 'off'`;

/** Overrides the database's own defaults. Postgres drops a vanished machine's sessions in about 25 s. */
export async function prepareSession(
  query: Query,
  name: string,
  { label, silence, isReadOnly }: Purpose,
): Promise<void> {
  const [row] = await query(`set application_name = '${label}'; set bytea_output = hex; set extra_float_digits = 3;
    set lock_timeout = ${PATIENCE.lockMs}; set statement_timeout = ${PATIENCE[silence]}; set jit = off;
    set idle_in_transaction_session_timeout = ${isReadOnly ? 0 : PATIENCE.frozenMs};
    set tcp_user_timeout = 25000;
    set tcp_keepalives_idle = 10; set tcp_keepalives_interval = 5; set tcp_keepalives_count = 3;
    ${isReadOnly ? 'set default_transaction_read_only = on' : DURABLE_COMMITS}; show server_encoding`);
  if (row?.server_encoding === 'UTF8') return;
  const problem = `this database's encoding is ${row?.server_encoding}, which cannot hold every language.`;
  throw new InputError(`${problem} Make one with createdb --encoding UTF8 --template template0.`, { file: name });
}
