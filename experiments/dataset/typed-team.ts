// What a person typed for or to a team is free text. It is in a log's header and acts, and agents repeat it.
import { parsedOrNull } from '../../agent/llm/model/trouble.ts';
import { isAgentNote } from '../../agent/notes.ts';
import { MAX_ACT_CHARACTERS } from '../../env/team/acts.ts';
import { type Formation, TEAM_LIMITS } from '../../env/team/formation.ts';
import { isMapping } from '../design/options.ts';
import { headerSchema, type LogHeader } from '../trial/log-format.ts';
import { IdentifierIndex, REDACTED } from './identifiers.ts';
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
import { proseIn, pseudonymOf, withCleanWords, withoutWords } from './typed-formation.ts';

const TEAM_PROSE_KEYS = [...PROSE_KEYS, 'task', 'team', 'doing', 'knowledge', 'strategies'];
/** A system prompt is not spared, as it may hold a persona. */
const cleanProse = proseCleaner({ holdsProse: (key) => TEAM_PROSE_KEYS.includes(key) });
/** For the notes of a researcher's own player, whose keys are not known. */
const cleanAll = proseCleaner({ holdsProse: (key) => key !== 'kind' });

/** A team's log as text. A team that the study fixed is the study's own, and is published as it is. */
export class TeamLog {
  readonly #header: LogHeader;
  readonly #formed: Formation | undefined;
  readonly #body: string;

  private constructor(header: LogHeader, body: string, isFixed: boolean) {
    this.#header = header;
    this.#formed = isFixed ? undefined : header.team;
    this.#body = body;
  }

  /** Null for any other log. One whose header cannot be read is never published. */
  static of(log: string, isFixed: boolean): TeamLog | null {
    const first = log.split('\n', 1)[0] ?? '';
    const header = first.includes('"team":') && parsedOrNull(first);
    if (!header || !headerSchema.safeParse(header).data?.team) return null;
    return new TeamLog(header as LogHeader, log.slice(first.length), isFixed);
  }

  /** With the acts that were refused, and those that waited and were never played. */
  typed(): string[] {
    const lines = this.#body.match(/^\{"type":"(?:teamAct|waiting)".*$/gm) ?? [];
    const said = lines.flatMap((line) => typedIn(parsedOrNull(line)));
    return this.#formed ? [...this.#formed.members.map(({ name }) => name), ...proseIn(this.#formed), ...said] : said;
  }

  /** A quotation goes whole, as it may cut an id short. */
  redacted(redact: Clean): string {
    return this.#rewritten(
      (team) => withCleanWords(team, redact),
      (record) => {
        const isOwn = typedIn(record).length > 0;
        cleanRecord(record, (prose) => redact(isOwn ? prose : prose.replace(QUOTED, `“${REDACTED}”`)));
      },
    );
  }

  /**
   * The built-in mind's phrases stay, less names and quotations. Any other mind may repeat what it was told in other
   * words, so all of its prose goes, from when anything had been typed.
   */
  withheld(): string {
    const indexOf = (texts: readonly string[]): IdentifierIndex =>
      new IdentifierIndex(
        texts.map((text, at) => ({ text: text.trim(), owner: pseudonymOf(at + 1), kind: '', isDistinctive: false })),
      );
    const names = indexOf(this.#formed?.members.map(({ name }) => name) ?? []);
    const secrets = this.#formed ? proseIn(this.#formed) : [];
    let known = indexOf(secrets);
    const hide: Clean = (prose) => prose && WITHHELD;
    const strip: Clean = (prose) => {
      const own = names.redact(prose.replace(QUOTED, `“${WITHHELD}”`), ({ owner }) => owner).text;
      return known.redact(prose.replace(QUOTED, '')).count > 0 ? WITHHELD : own;
    };
    return this.#rewritten(withoutWords, (record) => {
      const typed = typedIn(record);
      if (typed.length > 0) {
        secrets.push(...typed);
        known = indexOf(secrets);
      }
      if (!this.#formed && secrets.length === 0) return;
      const { note } = record;
      // Why no reply came is in our words.
      const failure = isMapping(note) && note.kind === 'call' && note.verdict !== 'invalid' ? note.reason : undefined;
      cleanRecord(record, this.#header.seats[Number(record.seat) - 1]?.mind?.kind === 'builtin' ? strip : hide);
      if (failure) Object.assign(note as Json, { reason: failure });
    });
  }

  #rewritten(changeTeam: (team: Formation) => Formation, change: (record: Json) => void): string {
    const header = this.#formed ? { ...this.#header, team: changeTeam(this.#formed) } : this.#header;
    const body = withChangedRecords(this.#body, (record) => {
      change(record);
      for (const act of actsOf(record))
        cleanProse(act, cutTo(act.kind === 'sharedModel' ? TEAM_LIMITS.sharedModel : MAX_ACT_CHARACTERS));
    });
    return JSON.stringify(header) + body;
  }
}

function actsOf(record: Json): Json[] {
  return [record.act, record.acts].flat().filter(isMapping);
}

function typedIn(record: unknown): string[] {
  if (!isMapping(record) || (record.type !== 'waiting' && record.seat !== 1)) return [];
  const texts = actsOf(record).flatMap(({ text, task, team }) => [text, task, team]);
  return texts.flatMap((text) => (typeof text === 'string' && text) || []);
}

function cleanRecord(record: Json, clean: Clean): void {
  const { note } = record;
  if (isMapping(note) && !isAgentNote({ kind: String(note.kind) })) cleanAll(note, clean);
  else cleanProse(record, clean);
}
