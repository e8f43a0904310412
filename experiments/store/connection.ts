export interface Request {
  readonly sql: string;
  /** Without them, `sql` is a script whose rows are ignored. */
  readonly parameters?: readonly unknown[];
  /** Fails where the transaction has been lost, so that the rest of it is not stored alone. */
  readonly needsTransaction?: boolean;
}

export interface Outcome {
  readonly rows: unknown[];
  readonly changes?: number;
  readonly lastInsertRowid?: number | bigint;
}

/** It answers in the order in which it was asked, and opens itself again after a failure. */
export interface Connection {
  run(request: Request): Promise<Outcome>;
  close(): Promise<void>;
}
