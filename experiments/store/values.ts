const LONE_SURROGATE = /\p{Surrogate}/gu;

/** Makes a parameter safe to bind. libsql aborts the whole process on a type that it does not know. */
export function toParameter(value: unknown, index: number): unknown {
  if (value === null) return null;
  // Postgres refuses NUL, SQLite cuts text short at it, and half a surrogate pair has no UTF-8 form.
  if (typeof value === 'string') return value.replaceAll('\0', '').replace(LONE_SURROGATE, '\uFFFD');
  // libsql binds every number as a float, which would change what `/` and text columns make of it.
  if (typeof value === 'number' && Number.isFinite(value)) return Number.isSafeInteger(value) ? BigInt(value) : value;
  if (typeof value === 'bigint' && BigInt.asIntN(64, value) === value) return value;
  // A copy, since posting a view to a thread would send all of the memory behind it.
  if (value instanceof Uint8Array) return new Uint8Array(value);
  const kind = typeof value === 'number' || typeof value === 'bigint' ? String(value) : `of type ${typeof value}`;
  throw new TypeError(`parameter ${index + 1} is ${kind}. The store takes text, finite numbers, bytes and null.`);
}

export function fromRow<Row>(row: unknown): Row {
  const columns = row as Record<string, unknown>;
  for (const [name, value] of Object.entries(columns)) {
    if (value instanceof ArrayBuffer) columns[name] = new Uint8Array(value);
  }
  return columns as Row;
}
