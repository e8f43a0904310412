// What could lead from a pseudonym back to a person, and how it is found in text.
import type { Db } from '../store/store.ts';
import type { Pool } from '../store/tables.ts';

export const REDACTED = '[redacted]';

/** A shorter id would turn up by chance among millions of checksums, seeds and game ids. */
export const MIN_DISTINCTIVE_CHARACTERS = 10;
const MIN_DISTINCTIVE_DIGITS = 12;

export interface Identifier {
  readonly text: string;
  /** The pseudonym of a person who has it. */
  readonly owner: string;
  /** How a message names it, since none may quote it. */
  readonly kind: string;
  /** Whether it cannot appear by chance, and so is looked for in every file. The others are only redacted. */
  readonly isDistinctive: boolean;
}

/** Lower case that keeps every character's place. */
export function folded(text: string): string {
  return text.replaceAll('İ', 'i').toLowerCase().replaceAll('ς', 'σ');
}

/** A code, an address or a full name. One plain word is not, since prompts and questions are made of those. */
export function isDistinctive(text: string): boolean {
  if (/^\d+$/.test(text)) return text.length >= MIN_DISTINCTIVE_DIGITS;
  return text.length >= MIN_DISTINCTIVE_CHARACTERS && /[\d@ ]/.test(text) && /\p{L}/u.test(text);
}

/**
 * Those of the study's people in `pools`, and the distinctive codes of everyone else in the folder. A tester who went by
 * "test", or by the name on the consent form, must not touch the live data.
 */
export async function readIdentifiers(db: Db, study: string, pools: readonly Pool[]): Promise<Identifier[]> {
  const rows = await db
    .selectFrom('identities')
    .innerJoin('participants', 'participants.id', 'identities.participantId')
    .select(['participantId as owner', 'platformId', 'kept', 'origin', 'identities.study', 'participants.pool'])
    .execute();
  const identifier = (text: string, owner: string, kind: string): Identifier => ({
    text,
    owner,
    kind,
    isDistinctive: isDistinctive(text),
  });
  const ids = rows.flatMap(({ owner, platformId, origin }) =>
    platformId ? identifier(platformId, owner, origin === 'invited' ? 'invitation name' : 'platform id') : [],
  );
  const kept = rows.flatMap(({ owner, kept, origin }) =>
    Object.entries(origin === 'simulated' ? {} : (JSON.parse(kept) as Record<string, string>)).map(([name, value]) =>
      identifier(value, owner, `link parameter ${name}`),
    ),
  );
  const exported = new Set(
    rows.filter((row) => row.study === study && pools.includes(row.pool)).map(({ owner }) => owner),
  );
  const holders = new Map<string, number>();
  for (const { text } of kept) holders.set(text, (holders.get(text) ?? 0) + 1);
  // A short value that several people share, such as wave=2, points to none of them.
  const telling = kept.filter((one) => one.isDistinctive || holders.get(one.text) === 1);
  return [...ids, ...telling].filter((one) => exported.has(one.owner) || (one.isDistinctive && /\d/.test(one.text)));
}

export interface Match {
  readonly identifier: Identifier;
  readonly end: number;
}

const DIGIT = /\d/;
/** Of the scripts that put spaces between words. */
const LETTER = /[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}]/u;
const SPACE = /\s/;

/** Finds any of many identifiers, at a cost that does not grow with their number. */
export class IdentifierIndex {
  /** Every beginning of an identifier, with the identifier where it is a whole one. */
  readonly #prefixes = new Map<string, Identifier | null>();

  constructor(identifiers: readonly Identifier[]) {
    for (const identifier of identifiers) {
      const key = keyOf(identifier);
      for (let length = 1; length < key.length; length++) {
        if (!this.#prefixes.has(key.slice(0, length))) this.#prefixes.set(key.slice(0, length), null);
      }
      this.#prefixes.set(key, identifier);
    }
  }

  /** The longest that begins at `start` of a folded text. A name's parts may be apart by any white space. */
  matchAt(text: string, start: number): Match | null {
    let match: Match | null = null;
    let key = '';
    for (let end = start + 1; end <= text.length; end++) {
      const character = text.charAt(end - 1);
      const isSpace = SPACE.test(character);
      if (isSpace && key.endsWith(' ')) continue;
      key += isSpace ? ' ' : character;
      const identifier = this.#prefixes.get(key);
      if (identifier === undefined) break;
      if (identifier && standsAlone(identifier, text, start, end)) match = { identifier, end };
    }
    return match;
  }

  redact(
    text: string,
    markOf = (_: Identifier): string => REDACTED,
  ): { readonly text: string; readonly count: number; readonly found: readonly Identifier[] } {
    const lower = folded(text);
    let result = '';
    let copied = 0;
    const found: Identifier[] = [];
    for (let start = 0; start < text.length; start++) {
      const match = start >= copied && this.matchAt(lower, start);
      if (!match) continue;
      result += text.slice(copied, start) + markOf(match.identifier);
      copied = match.end;
      found.push(match.identifier);
    }
    return { text: result + text.slice(copied), count: found.length, found };
  }
}

export function keyOf({ text }: Identifier): string {
  return folded(text).replace(/\s+/g, ' ');
}

/** 4711 is not in 147110, nor Ann in "planned". A distinctive code is found wherever it stands. */
function standsAlone({ isDistinctive, text: own }: Identifier, text: string, start: number, end: number): boolean {
  if (isDistinctive && DIGIT.test(own) && /\D/.test(own)) return true;
  const runsOn = (inner: number, outer: number): boolean =>
    [DIGIT, LETTER].some((sort) => sort.test(text.charAt(inner)) && sort.test(text.charAt(outer)));
  return !runsOn(start, start - 1) && !runsOn(end - 1, end);
}
