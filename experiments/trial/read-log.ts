import { agentNoteSchema, isAgentNote } from '../../agent/notes.ts';
import { InputError, type Place } from '../../env/input-error.ts';
import { RULES_VERSION } from '../../env/rules.ts';
import { checked, nameOfFile, parseJson, readUserFile } from '../user-files.ts';
import {
  entrySchema,
  type GameLog,
  headerSchema,
  LOG_FORMAT,
  LOG_VERSION,
  type LogEntry,
  type LogHeader,
} from './log-format.ts';

/** A default game with a model is under 1 MB. */
const MAX_LOG_BYTES = 256 * 2 ** 20;

const KNOWN_TYPES: ReadonlySet<unknown> = new Set(entrySchema.options.map((option) => option.shape.type.value));

export function readLog(path: string): GameLog {
  return parseLog(readUserFile(path, MAX_LOG_BYTES), nameOfFile(path));
}

/** A last line that a crash cut short is left out, and so are record types that a later release added. */
export function parseLog(text: string, file?: string): GameLog {
  return new LogReader(file).read(text.replace(/^\uFEFF/, ''));
}

/** Reads a log in pieces. Each but the last must end with a line break. */
export class LogReader {
  readonly #file: string | undefined;
  #header: LogHeader | undefined;
  #linesRead = 0;
  #played = 0;
  #hasEnded = false;

  constructor(file?: string) {
    this.#file = file;
  }

  /** The header, and the entries of this piece. */
  read(text: string): GameLog {
    const file = this.#file;
    const lines = text.split(/\r\n|\r|\n/);
    const entries: LogEntry[] = [];
    for (const [index, line] of lines.entries()) {
      if (line.trim() === '') continue;
      const place = { file, line: this.#linesRead + index + 1 };
      if (!this.#header) {
        this.#header = readHeader(line, place);
        continue;
      }
      const entry = readEntry(line, place, index === lines.length - 1);
      if (!entry) continue;
      if (this.#hasEnded) throw new InputError('the log goes on after its end. Keep one game per file.', place);
      checkFit(entry, this.#header, this.#played, place);
      if (entry.type === 'tick') this.#played++;
      this.#hasEnded = entry.type === 'end';
      entries.push(entry);
    }
    this.#linesRead += lines.length - 1;
    if (!this.#header) throw new InputError('the log is empty. Give a file that `mtom match --out` wrote.', { file });
    return { header: this.#header, entries };
  }
}

function readHeader(line: string, place: Place): LogHeader {
  if (!line.includes(`"${LOG_FORMAT}"`)) {
    throw new InputError('this is not a game log. Give a file that `mtom match --out` wrote.', place);
  }
  const value = parseJson(line, place) as Partial<LogHeader> | null;
  for (const [name, found, known] of [
    ['format', value?.version, LOG_VERSION],
    ['rules', value?.rulesVersion, RULES_VERSION],
  ] as const) {
    if (typeof found === 'number' && found > known) {
      throw new InputError(
        `this log has ${name} version ${found}, and this release knows ${known}. Upgrade mtom.`,
        place,
      );
    }
  }
  const header = checked(headerSchema, value, place);
  checkTeam(header, place);
  return header;
}

function checkTeam({ team, seats }: LogHeader, place: Place): void {
  if (!team) return;
  const { length } = team.members;
  if (length !== seats.length) throw damage(`the team has ${length} members for ${seats.length} seats`, place);
  if (team.links.some(({ from, to }) => from === to || Math.max(from, to) > length))
    throw damage('a link of the team does not join two of its members', place);
}

function damage(problem: string, place: Place): InputError {
  return new InputError(`${problem}. The log is damaged: restore it from a copy.`, place);
}

function readEntry(line: string, place: Place, mayBeCut: boolean): LogEntry | null {
  let value: { type?: unknown } | null;
  try {
    value = parseJson(line, place) as typeof value;
  } catch (error) {
    if (mayBeCut) return null;
    throw error;
  }
  if (value?.type === 'header') throw new InputError('a second game starts here. Keep one game per file.', place);
  if (typeof value?.type === 'string' && !KNOWN_TYPES.has(value.type)) return null;
  const entry = checked(entrySchema, value, place);
  if (entry.type === 'note' && isAgentNote(entry.note)) checked(agentNoteSchema, entry.note, place);
  return entry;
}

function checkFit(entry: LogEntry, { seats, rules, team }: LogHeader, played: number, place: Place): void {
  const refuse = (problem: string): never => {
    throw damage(problem, place);
  };
  if ('seat' in entry && entry.seat > seats.length) refuse(`this game has no seat ${entry.seat}`);
  if (!team && (entry.type === 'teamAct' || entry.type === 'outsideRole')) refuse('this game has no team');
  if (entry.type === 'end' && entry.t !== played) refuse(`the game ends at tick ${entry.t} but ${played} are recorded`);
  if (entry.type !== 'tick') return;
  if (entry.t !== played + 1) refuse(`expected tick ${played + 1} but found tick ${entry.t}`);
  if (entry.t > rules.gameTicks) refuse(`this game has only ${rules.gameTicks} ticks`);
  if (entry.actions.length !== seats.length) refuse(`${entry.actions.length} actions for ${seats.length} seats`);
}
