import { type Kysely, PostgresIntrospector, sql, type TableMetadata } from 'kysely';

interface Column {
  readonly owner: string;
  readonly name: string;
  readonly type: string;
  readonly required: number;
  readonly counted: number;
  readonly defaulted: number;
}

/** Sees only the tables of the schema in use, since a hosted database comes with other schemas and with views. */
export class OwnSchemaIntrospector extends PostgresIntrospector {
  readonly #db: Kysely<unknown>;

  constructor(db: Kysely<unknown>) {
    super(db);
    this.#db = db;
  }

  override async getTables(): Promise<TableMetadata[]> {
    const { rows } = await sql<Column>`
      select relname as owner, attname as name, format_type(atttypid, null) as type, attnotnull as required,
        attidentity <> '' as counted, atthasdef as defaulted
      from pg_class join pg_attribute on attrelid = pg_class.oid join pg_namespace on relnamespace = pg_namespace.oid
      where nspname = current_schema() and relkind in ('r', 'p') and attnum > 0 and not attisdropped
      order by relname, attnum`.execute(this.#db);
    return [...new Set(rows.map(({ owner }) => owner))].map((table) => ({
      name: table,
      isView: false,
      columns: rows
        .filter(({ owner }) => owner === table)
        .map(({ name, type, required, counted, defaulted }) => ({
          name,
          dataType: type,
          isNullable: !required,
          isAutoIncrementing: Boolean(counted),
          hasDefaultValue: Boolean(defaulted),
        })),
    }));
  }
}
