// The prose in a log, where anything that a person typed may turn up again: in prompts, in replies and in plans.
import { parsedOrNull } from '../../agent/llm/model/trouble.ts';
import { isMapping } from '../design/options.ts';

export const WITHHELD = '[withheld]';
/** How the built-in mind repeats what was typed. Otherwise its words are its own. A cut may leave it open. */
export const QUOTED = /“.*”|“.*/gs;

export type Json = Record<string, unknown>;
export type Clean = (prose: string) => string;

/** The keys of a log that hold prose. Every other string is a word of ours, which a replay may need as it is. */
export const PROSE_KEYS: readonly string[] = [
  'text',
  'thought',
  'summary',
  'lines',
  'content',
  'reply',
  'reason',
  'dropped',
  'data',
];
const WITH_PROSE: readonly unknown[] = ['directive', 'waiting', 'note', 'message', 'refused', 'teamAct'];

/** Lets `change` alter each record that may hold prose, in place. */
export function withChangedRecords(lines: string, change: (record: Json) => void): string {
  return lines.replace(/[^\n]+/g, (line) => {
    if (line.startsWith('{"type":"tick"')) return line;
    const record = parsedOrNull(line);
    // A broken line cannot be cleaned. It stays broken, for the log's reader to judge, but says nothing.
    if (!isMapping(record)) return '{';
    if (!WITH_PROSE.includes(record.type)) return line;
    change(record);
    return JSON.stringify(record);
  });
}

export interface ProseRules {
  readonly holdsProse: (key: string) => boolean;
  readonly isSpared?: (value: object) => boolean;
}

/** Gives a function that cleans all the prose in a value, in place. */
export function proseCleaner({ holdsProse, isSpared }: ProseRules): (value: unknown, clean: Clean) => void {
  const walk = (value: unknown, clean: Clean, isProse = false): void => {
    if (typeof value !== 'object' || value === null || isSpared?.(value)) return;
    for (const [key, inner] of Object.entries(value)) {
      const isInProse = isProse || holdsProse(key);
      if (typeof inner !== 'string') walk(inner, clean, isInProse);
      else if (isInProse) (value as Json)[key] = clean(inner);
    }
  };
  return walk;
}

/** A mark may be longer than what it stands for, and a log's reader refuses a text that is over its limit. */
export function cutTo(length: number): Clean {
  return (text) => text.slice(0, length).replace(/[\ud800-\udbff]$/, '');
}
