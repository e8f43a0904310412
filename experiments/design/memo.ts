/** Keeps what was worked out from an object that never changes, such as a loaded study, for as long as that lives. */
export class Memo<Value> {
  readonly #known = new WeakMap<object, Map<string, Value>>();

  /** `key` must name all else that `work` depends on, and must not be of a visitor's choosing. */
  recall(source: object, key: string, work: () => Value): Value {
    const values = this.#known.get(source) ?? new Map<string, Value>();
    const value = values.get(key) ?? work();
    this.#known.set(source, values.set(key, value));
    return value;
  }
}
