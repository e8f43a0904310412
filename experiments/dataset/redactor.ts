import type { Redaction } from './export-job.ts';
import { type Identifier, IdentifierIndex, REDACTED } from './identifiers.ts';

/** An age or a count may well equal a shorter id, and redacting it would give that id away. */
const MIN_NUMERIC_ID = 1000;

type Place = Omit<Redaction, 'count'>;

/** Cleans what people typed, and keeps a list of where it did. */
export class Redactor {
  readonly redactions: Redaction[] = [];
  readonly #index: IdentifierIndex;
  readonly #numbers: ReadonlySet<string>;

  constructor(identifiers: readonly Identifier[]) {
    this.#index = new IdentifierIndex(identifiers);
    const numeric = identifiers.filter(({ text }) => /^\d+$/.test(text) && Number(text) >= MIN_NUMERIC_ID);
    this.#numbers = new Set(numeric.map(({ owner, text }) => `${owner} ${Number(text)}`));
  }

  text(typed: string, place: Place): string {
    const { text, count } = this.#index.redact(typed);
    if (count > 0) this.redactions.push({ ...place, count });
    return text;
  }

  /**
   * For text that may repeat what was typed. It knows only the identifiers that were, so that a short id which
   * nobody typed does not take the numbers out of every prompt. Null if there were none.
   */
  repeating(typed: readonly string[], place: Place): ((text: string) => string) | null {
    const found = typed.flatMap((text) => this.#index.redact(text).found);
    if (found.length === 0) return null;
    this.redactions.push({ ...place, count: found.length });
    const index = new IdentifierIndex(found);
    return (text) => index.redact(text).text;
  }

  number(typed: number, place: Place): number | string {
    if (!this.#numbers.has(`${place.participant} ${typed}`)) return typed;
    this.redactions.push({ ...place, count: 1 });
    return REDACTED;
  }
}
