import {
  type CompiledQuery,
  type DatabaseConnection,
  type Driver,
  type QueryResult,
  SelectQueryNode,
  type TransactionSettings,
} from 'kysely';
import type { Connection, Outcome } from './connection.ts';
import type { Turns } from './turns.ts';
import { fromRow, toParameter } from './values.ts';

/** A connection that holds one transaction at a time. */
export interface Lane {
  readonly connection: Connection;
  readonly turns: Turns;
  readonly begin: string;
  /** When its latest transaction was asked for, by `performance.now`. */
  usedAt: number;
}

export interface Lanes {
  /** Selects outside a transaction. They see only what is committed, and never wait for a write. */
  readonly reads: Connection;
  readonly writes: Lane;
  /** Read-only transactions, which may be long. */
  readonly snapshots: Lane;
}

/** What Kysely takes for a connection. It picks a real one once it knows what the work is. */
class Session implements DatabaseConnection {
  readonly #lanes: Lanes;
  #held: { readonly connection: Connection; readonly endTurn: () => void } | null = null;

  constructor(lanes: Lanes) {
    this.#lanes = lanes;
  }

  async begin(lane: Lane, isUrgent = false): Promise<void> {
    const { connection, turns, begin } = lane;
    lane.usedAt = performance.now();
    this.#held = { connection, endTurn: await turns.take(isUrgent) };
    try {
      await connection.run({ sql: begin });
    } catch (error) {
      await this.rollBack();
      throw error;
    }
  }

  async commit(): Promise<void> {
    await this.#held?.connection.run({ sql: 'commit', needsTransaction: true });
    this.#letGo();
  }

  async rollBack(): Promise<void> {
    // This fails only where the transaction is already gone, and the error that ended it says more.
    await this.#held?.connection.run({ sql: 'rollback' }).catch(() => {});
    this.#letGo();
  }

  async executeQuery<Row>(compiled: CompiledQuery): Promise<QueryResult<Row>> {
    const connection = this.#held?.connection ?? (SelectQueryNode.is(compiled.query) ? this.#lanes.reads : null);
    if (connection) {
      const parameters = compiled.parameters.map(toParameter);
      return resultOf(await connection.run({ sql: compiled.sql, parameters, needsTransaction: this.#held !== null }));
    }
    const alone = new Session(this.#lanes);
    await alone.begin(this.#lanes.writes);
    try {
      const result = await alone.executeQuery<Row>(compiled);
      await alone.commit();
      return result;
    } finally {
      await alone.rollBack();
    }
  }

  streamQuery(): never {
    throw new Error('the store does not stream. Read in pages instead.');
  }

  #letGo(): void {
    this.#held?.endTurn();
    this.#held = null;
  }
}

function resultOf<Row>({ rows, changes, lastInsertRowid }: Outcome): QueryResult<Row> {
  return {
    rows: rows.map((row) => fromRow<Row>(row)),
    ...(changes !== undefined && { numAffectedRows: BigInt(changes) }),
    ...(lastInsertRowid !== undefined && { insertId: BigInt(lastInsertRowid) }),
  };
}

/** The lanes belong to the caller, who closes them. */
export function driverOver(lanes: Lanes, isUrgent: boolean): Driver {
  return {
    init: async () => {},
    acquireConnection: async () => new Session(lanes),
    beginTransaction: (session: Session, { accessMode }: TransactionSettings) =>
      session.begin(accessMode === 'read only' ? lanes.snapshots : lanes.writes, isUrgent),
    commitTransaction: (session: Session) => session.commit(),
    rollbackTransaction: (session: Session) => session.rollBack(),
    releaseConnection: (session: Session) => session.rollBack(),
    destroy: async () => {},
  };
}
