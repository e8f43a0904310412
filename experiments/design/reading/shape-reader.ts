import { z } from 'zod';
import { MAX_MISTAKES, nameOfPath, type Path, type Remark } from '../findings.ts';
import { quoted } from '../suggestions.ts';
import { choicesOf, expectationOf, readScalar, sameButForCase } from './scalars.ts';
import type { Source } from './source.ts';
import { bare, isRequired, lengthsOf, standIn } from './stand-ins.ts';
import { adviceOnKey } from './stray-keys.ts';
import { shapeOf, tagOf, variantFor } from './variants.ts';
import { type Entry, isNothing, plainValueOf, type Span, type Written } from './written.ts';

/**
 * Reads YAML as a zod schema means it. It notes each mistake in plain words and then mends it, with the likely
 * intention or a stand-in, so that what it returns always fits the schema.
 */
export class ShapeReader {
  readonly mistakes: Remark[] = [];
  readonly #source: Source;
  readonly #whole: string;
  readonly #madeUp = new Set<string>();

  /** `whole` is what messages call the file's contents. */
  constructor(source: Source, whole = 'the study') {
    this.#source = source;
    this.#whole = whole;
  }

  /** Whether this value is, or is part of, a stand-in. Nothing more should be said about one. */
  isMadeUp(path: Path): boolean {
    return path.some((_, index) => this.#madeUp.has(nameOfPath(path.slice(0, index + 1))));
  }

  read(wrapped: z.core.$ZodType, written: Written, path: Path, key: Span | null = null): unknown {
    const schema = bare(wrapped);
    this.#source.mark(path, { key, value: written });
    if (this.mistakes.length >= MAX_MISTAKES) return this.#makeUp(schema, path);
    if (schema instanceof z.ZodLazy) return plainValueOf(written);
    const entries = written.kind === 'mapping' ? written.entries : isNothing(written) ? [] : null;
    if (schema instanceof z.ZodObject && entries) return this.#object(schema.shape, entries, path, key ?? written);
    if (schema instanceof z.ZodRecord && entries) return this.#record(schema, entries, path);
    if (schema instanceof z.ZodArray && written.kind === 'list')
      return this.#list(schema, written.items, path, written);
    const variant = schema instanceof z.ZodUnion ? variantFor(schema, written) : undefined;
    if (variant && entries && schema instanceof z.ZodDiscriminatedUnion)
      return this.#tagged(schema, variant, entries, path, key ?? written);
    if (variant) return this.read(variant, written, path, key);
    if (written.kind === 'scalar' && !isNothing(written)) {
      const reading = readScalar(schema, written, this.#labelOf(path));
      if ('value' in reading) return reading.value;
      this.#note(written, path, reading.problem, reading.suggestion);
      return reading.meant ?? this.#makeUp(schema, path);
    }
    const found = { scalar: 'has no value', list: 'cannot be a list', mapping: 'cannot hold keys' }[written.kind];
    const mayBeText = written.kind !== 'scalar' && schema.safeParse('some words').success;
    const advice = mayBeText ? 'If this is text, put all of it in "quotes".' : `Give ${expectationOf(schema)}.`;
    this.#note(key ?? written, path, `${this.#labelOf(path)} ${found}.`, advice);
    return this.#makeUp(schema, path);
  }

  #object(shape: z.core.$ZodShape, entries: readonly Entry[], path: Path, whole: Span): Record<string, unknown> {
    const known = Object.keys(shape);
    const given = new Set(entries.map(({ key }) => sameButForCase(key.text, known)));
    const unused = known.filter((name) => !given.has(name));
    const found = new Map<string, Entry>();
    for (const entry of entries) {
      const { key } = entry;
      const name = sameButForCase(key.text, known);
      if (name !== undefined && found.has(name)) this.#noteRepeat(entry, path);
      else if (name !== undefined) found.set(name, entry);
      else {
        const { suggestion, meant } = adviceOnKey(key.text, unused, path);
        this.#note(
          key,
          [...path, key.text],
          `there is no key ${quoted(key.text)} in ${this.#labelOf(path)}.`,
          suggestion,
        );
        if (meant !== undefined && !found.has(meant)) found.set(meant, entry);
      }
    }
    const values = Object.entries(shape).flatMap(([name, field]) => {
      const entry = found.get(name);
      const inner = [...path, name];
      if (entry && (isRequired(field) || !isNothing(entry.value)))
        return [[name, this.read(field, entry.value, inner, entry.key)]];
      if (!isRequired(field)) return [];
      const hint = choicesOf(field).length > 0 ? `, as ${expectationOf(field)}` : '';
      this.#note(whole, inner, `${this.#labelOf(path)} has no ${quoted(name)}.`, `Add it${hint}.`);
      return [[name, this.#makeUp(field, inner)]];
    });
    return Object.fromEntries(values);
  }

  #record(schema: z.ZodRecord, entries: readonly Entry[], path: Path): Record<string, unknown> {
    const values = new Map<string, unknown>();
    for (const entry of entries) {
      if (this.mistakes.length >= MAX_MISTAKES) break;
      const { key, value } = entry;
      const reading = readScalar(bare(schema.keyType), key, `a key of ${this.#labelOf(path)}`);
      if ('problem' in reading) this.#note(key, [...path, key.text], reading.problem, reading.suggestion);
      const name = 'value' in reading ? String(reading.value) : reading.meant;
      if (name === undefined) this.#madeUp.add(nameOfPath(path));
      else if (values.has(name)) this.#noteRepeat(entry, path);
      else values.set(name, this.read(schema.valueType, value, [...path, name], key));
    }
    return Object.fromEntries(values);
  }

  #list(schema: z.ZodArray, items: readonly Written[], path: Path, whole: Span): unknown {
    const { least, most } = lengthsOf(schema);
    const values = items.slice(0, most).map((item, index) => this.read(schema.element, item, [...path, index]));
    const problem = `${this.#labelOf(path)} has ${items.length} ${items.length === 1 ? 'item' : 'items'}.`;
    if (items.length > most) this.#note(whole, path, problem, `Give at most ${most}.`);
    if (items.length >= least) return values;
    this.#note(whole, path, problem, `Give at least ${least}.`);
    return this.#makeUp(schema, path);
  }

  /** A step, question or bonus whose tag is wrong is read as the kind that it looks most like. */
  #tagged(
    union: z.ZodDiscriminatedUnion,
    variant: z.core.$ZodType,
    entries: readonly Entry[],
    path: Path,
    whole: Span,
  ): unknown {
    const { discriminator } = union.def;
    const tags = union.options.map((option) => tagOf(option, discriminator));
    const tag = tagOf(variant, discriminator);
    const shape = { ...shapeOf(variant), [discriminator]: z.enum(tags) };
    return { ...this.#object(shape, entries, path, whole), [discriminator]: tag };
  }

  #noteRepeat({ key }: Entry, path: Path): void {
    const advice = typeof path.at(-1) === 'number' ? 'Keep one, or put "- " where the next item begins.' : 'Keep one.';
    this.#note(key, [...path, key.text], `${quoted(key.text)} is given twice in ${this.#labelOf(path)}.`, advice);
  }

  #note({ start }: Span, path: Path, problem: string, suggestion: string): void {
    if (this.mistakes.length < MAX_MISTAKES)
      this.mistakes.push(this.#source.remarkAt(start, problem, suggestion, path));
  }

  #labelOf(path: Path): string {
    const [last, parent] = path.toReversed();
    if (last === undefined) return this.#whole;
    if (typeof last === 'string') return quoted(last);
    return ITEM_NAMES.get(String(parent)) ?? `item ${last + 1} of ${quoted(String(parent))}`;
  }

  #makeUp(schema: z.core.$ZodType, path: Path): unknown {
    this.#madeUp.add(nameOfPath(path));
    return standIn(schema);
  }
}

const ITEM_NAMES = new Map([
  ['timeline', 'this step'],
  ['steps', 'this step'],
  ['questions', 'this question'],
  ['cards', 'this card'],
  ['members', 'this member'],
]);
