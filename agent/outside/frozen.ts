/**
 * Freezes plain data before a user's code sees it. A stray `orders.sort()` then throws at its own line, where it would
 * have changed the game behind the log's back. Most of a kitchen is the last tick's, and is passed over.
 */
export function frozen<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  if (!Array.isArray(value) && Object.getPrototypeOf(value) !== Object.prototype) return value;
  for (const part of Array.isArray(value) ? value : Object.values(value)) frozen(part);
  return Object.freeze(value);
}
