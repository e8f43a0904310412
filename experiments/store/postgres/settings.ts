/** In ms. Each of `frozenMs`, `lockMs` and `silenceMs` must end before the next does. */
export const PATIENCE = {
  /** A process that stalls for this long in a write transaction loses it, so that the others can go on. */
  frozenMs: 5000,
  lockMs: 10_000,
  silenceMs: 15_000,
  /** For a snapshot's queries, and for the rewrite of a table. */
  longSilenceMs: 300_000,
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

/** Overrides whatever the database's own defaults are. Postgres drops a vanished machine's sessions in about 25 s. */
export function sessionSettings(label: string, silenceMs: number): string {
  return `set application_name = '${label}'; set bytea_output = hex; set extra_float_digits = 3;
    set lock_timeout = ${PATIENCE.lockMs}; set statement_timeout = ${silenceMs};
    set idle_in_transaction_session_timeout = 0; set tcp_user_timeout = 25000;
    set tcp_keepalives_idle = 10; set tcp_keepalives_interval = 5; set tcp_keepalives_count = 3`;
}

export const FOR_READING = 'set default_transaction_read_only = on';

export const FOR_WRITING = `set idle_in_transaction_session_timeout = ${PATIENCE.frozenMs};
  select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') = 'off'`;
