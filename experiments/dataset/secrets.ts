// Takes out of studies and logs what would let a stranger claim pay or credit, or use the experimenter's model.
import { parsedOrNull } from '../../agent/llm/model/trouble.ts';
import type { CallNote, OutsideNote } from '../../agent/notes.ts';
import { isMapping } from '../design/options.ts';
import { layersOf } from '../design/places.ts';
import { placeOfFault, publishedName } from '../design/published-name.ts';
import { withoutKeys } from '../design/reading/secrets.ts';
import type { Study } from '../design/study.ts';
import type { LogHeader } from '../trial/log-format.ts';

/** It has the word that marks a placeholder, so that a published study cannot go live as it is. */
const REMOVED = 'REPLACE-REMOVED';
const REMOVED_URL = 'https://example.org/REPLACE-REMOVED';
const SECRET_NAME = /key|token|secret|auth|passw|credential|signature|header|cookie|^(user|sig|metadata)$/i;
const URL_CREDENTIALS = /(?<=\/\/)[^\s/@]{1,500}@/g;
const URL_PARAMETER = /([?&])([\w.-]{1,64})=[^\s&#)"'>]+/g;
/** A code such as "done" is a word of the instructions too, and is left there. */
const CODE_LIKE = /^(?=.{5})(?:\P{Ll}+$|.*\d)/u;

export function publishedStudy(study: Study): Study {
  const exits = Object.values(study.recruiting).flatMap((adapter) => Object.values(adapter.exits));
  const secrets = exits
    .flatMap(({ code, url }) => [...(url ? [url] : []), ...(code && CODE_LIKE.test(code) ? [code] : [])])
    .sort((a, b) => b.length - a.length);
  // A page may repeat a code or an address.
  const copy = JSON.parse(JSON.stringify(study), (_, value: unknown) =>
    typeof value === 'string'
      ? withoutCredentials(secrets.reduce((text, secret) => text.replaceAll(secret, REMOVED), value))
      : value,
  ) as Study;
  for (const exit of Object.values(copy.recruiting).flatMap((adapter) => Object.values(adapter.exits))) {
    if (exit.code) exit.code = REMOVED;
    if (exit.url) exit.url = REMOVED_URL;
  }
  const { baseUrl, parameters } = study.model;
  // Gateways carry keys and account ids in the path too.
  if (baseUrl)
    copy.model.baseUrl = URL.canParse(baseUrl) && new URL(baseUrl).host ? new URL(baseUrl).origin : REMOVED_URL;
  if (parameters) copy.model.parameters = publishedParameters(parameters);
  return withPublishedNames(copy);
}

function withPublishedNames(study: Study): Study {
  for (const { agent = {} } of layersOf(study).map(({ layer }) => layer)) {
    for (const key of ['player', 'mind']) if (typeof agent[key] === 'string') agent[key] = publishedName(agent[key]);
  }
  const { code, modelMinds } = study;
  const renamed = <Value>(entries: [string, Value][]): Record<string, Value> =>
    Object.fromEntries(entries.map(([name, value]) => [publishedName(name), value]));
  return {
    ...study,
    ...(code && { code: renamed(Object.entries(code).map(([name, files]) => [name, renamed(Object.entries(files))])) }),
    ...(modelMinds && { modelMinds: modelMinds.map(publishedName) }),
  };
}

function withoutCredentials(text: string): string {
  return withoutKeys(text)
    .replace(URL_CREDENTIALS, '')
    .replace(URL_PARAMETER, (whole, mark: string, name: string) =>
      SECRET_NAME.test(name) ? `${mark}${name}=${REMOVED}` : whole,
    );
}

/** Numbers stay, so that `max_tokens` does. */
function publishedParameters<Fields>(fields: Fields, isSecret = false): Fields {
  if (typeof fields === 'string') return (isSecret ? REMOVED : withoutCredentials(fields)) as Fields;
  if (Array.isArray(fields)) return fields.map((field) => publishedParameters(field, isSecret)) as Fields;
  if (!isMapping(fields)) return fields;
  const entries = Object.entries(fields).map(([name, field]) => [
    name,
    publishedParameters(field, isSecret || SECRET_NAME.test(name)),
  ]);
  return Object.fromEntries(entries) as Fields;
}

/**
 * The same game. A provider's own error text goes, as it names accounts and addresses; its HTTP status stays. So does
 * whatever the researcher's own code printed or threw.
 */
export function publishedLog(stored: string): string {
  const text = stored.replace(/^[^\n]+/, publishedHeader);
  if (!/"exchange":|"verdict":"(failed|invalid)"|"kind":"outside"/.test(text)) return text;
  return text.replace(/[^\n]+/g, (line) => {
    if (line.includes('"kind":"outside"')) return publishedOutsideNote(line);
    return line.includes('"kind":"call"') ? publishedCall(line) : line;
  });
}

function publishedHeader(line: string): string {
  const header = parsedOrNull(line) as LogHeader | null;
  if (!Array.isArray(header?.seats)) return line;
  for (const seat of header.seats) {
    if (typeof seat?.player === 'string') seat.player = publishedName(seat.player);
    if (typeof seat?.mind?.kind === 'string') seat.mind.kind = publishedName(seat.mind.kind);
  }
  return JSON.stringify(header);
}

function publishedOutsideNote(line: string): string {
  const record = parsedOrNull(line) as { note?: OutsideNote } | null;
  if (!record?.note) return '{';
  const { reason: _reason, stderr: _stderr, ...note } = record.note;
  return JSON.stringify({ ...record, note });
}

function publishedCall(line: string): string {
  const record = parsedOrNull(line) as { note?: CallNote } | null;
  // A broken line cannot be cleaned. It stays broken, for the log's reader to judge, but says nothing.
  if (!record) return '{';
  const { note } = record;
  if (note?.exchange?.parameters) note.exchange.parameters = publishedParameters(note.exchange.parameters);
  const place = note && placeOfFault(note);
  if (place) note.reason = place;
  else if (note?.reason && note.verdict !== 'invalid') {
    note.reason = note.reason.replace(/ \((HTTP \d+)?.*$/s, (_, status?: string) => (status ? ` (${status})` : ''));
  }
  return JSON.stringify(record);
}
