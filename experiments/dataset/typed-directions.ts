// What a person typed or spoke is free text, and a log repeats it: in prompts, in replies and in plans.
import { parsedOrNull } from '../../agent/llm/model/trouble.ts';
import { MAX_DIRECTIVE_CHARACTERS } from '../../env/directives.ts';
import { isMapping } from '../design/options.ts';
import { folded, REDACTED } from './identifiers.ts';
import {
  type Clean,
  cutTo,
  type Json,
  PROSE_KEYS,
  proseCleaner,
  QUOTED,
  WITHHELD,
  withChangedRecords,
} from './log-prose.ts';

/** The modules that are given a direction to read. */
const READERS: readonly unknown[] = ['direction', 'check'];
/** A system prompt is the study's own, and a step's `line` is ours. */
const cleanProse = proseCleaner({
  holdsProse: (key) => PROSE_KEYS.includes(key),
  isSpared: (value) => 'role' in value && value.role === 'system',
});

/** The text of every direction in a log, those that waited and were never played included. */
export function typedIn(log: string): string[] {
  if (!log.includes('"kind":"instruct"')) return [];
  return (log.match(/^.*"kind":"instruct".*$/gm) ?? []).flatMap((line) =>
    directivesOf(parsedOrNull(line)).flatMap(({ text }) => (typeof text === 'string' && text ? text : [])),
  );
}

/** Applies `redact` to all prose from the first direction on. A reply's quotation goes whole, as it may cut an id short. */
export function withRedactedDirections(log: string, redact: Clean): string {
  return fromFirstDirection(log, (record) => {
    cleanProse(record, redact);
    const { note } = record;
    if (isMapping(note))
      cleanProse(note.kind === 'call' ? note.result : note, (prose) => prose.replace(QUOTED, `“${REDACTED}”`));
  });
}

/**
 * Takes out each direction's text and any later prose that quotes it. What a model or a researcher's mind made of a
 * direction may repeat it in other words, so that goes too, as does any prose that quotes it in turn.
 */
export function withoutDirections(log: string): string {
  const header = parsedOrNull(log.slice(0, log.indexOf('\n'))) as { seats?: { mind?: { kind?: string } }[] } | null;
  const secrets = new Set<string>();
  const hide = (prose: string): string => {
    // A prompt quotes as JSON does.
    if (prose) secrets.add(folded(prose)).add(folded(JSON.stringify(prose).slice(1, -1)));
    return prose && WITHHELD;
  };
  const withhold = (prose: string): string => {
    const lower = folded(prose);
    return [...secrets].some((secret) => lower.includes(secret)) ? WITHHELD : prose;
  };
  return fromFirstDirection(log, (record) => {
    for (const directive of directivesOf(record)) cleanProse(directive, hide);
    const { note, seat } = record;
    if (isMapping(note) && note.kind === 'call' && READERS.includes(note.module)) {
      cleanProse(note.exchange, () => WITHHELD);
      const isBuiltin = header?.seats?.[Number(seat) - 1]?.mind?.kind === 'builtin';
      cleanProse(note.result, (prose) => (isBuiltin && !prose.match(QUOTED) ? prose : hide(prose)));
    }
    cleanProse(record, withhold);
  });
}

function directivesOf(record: unknown): Json[] {
  if (!isMapping(record)) return [];
  return [record.directive, record.directives].flat().filter(isMapping);
}

function fromFirstDirection(log: string, change: (record: Json) => void): string {
  const start = log.lastIndexOf('\n', log.indexOf('"kind":"instruct"')) + 1;
  const rest = withChangedRecords(log.slice(start), (record) => {
    change(record);
    for (const directive of directivesOf(record)) cleanProse(directive, cutTo(MAX_DIRECTIVE_CHARACTERS));
  });
  return log.slice(0, start) + rest;
}
