import { idHashOf } from '../store/erasure.ts';
import type { Db, Store } from '../store/store.ts';
import type { Pool } from '../store/tables.ts';
import { linesOf, type PersonLine } from './person-line.ts';
import { rosterOf, type Scope } from './roster.ts';

const MAX_MATCHES = 25;
/** A shorter piece of a pseudonym or an id would match too many. */
const MIN_PIECE = 3;

export interface Search {
  /** The ways to read what was typed, in lower case. */
  readonly spellings: readonly string[];
  readonly hashes: readonly string[];
}

export interface Found {
  /** Of both pools. */
  readonly people: readonly PersonLine[];
  /** False if these people only match a part of it. */
  readonly isExact: boolean;
  readonly hasMore: boolean;
  /** The pools in which someone with this id was erased. */
  readonly erasedIn: readonly Pool[];
}

/** Ids come out of messages and spreadsheets: with spaces and quotes, or as the address that Prolific makes of them. */
export function searchFor(store: Store, typed: string): Search {
  const visible = typed
    .normalize('NFKC')
    .replace(/[\p{Cf}\0]/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
  const bare = visible.replace(/^["'“‘<]+|["'”’>.,;]+$/g, '').replace(/@email\.prolific\.com?$/i, '');
  const readings = [typed.replaceAll('\0', ''), visible, bare, bare.replaceAll(' ', '')];
  const spellings = [...new Set(readings.map((reading) => reading.trim().toLowerCase()))].filter(Boolean);
  return { spellings, hashes: spellings.map((spelling) => idHashOf(store, spelling)) };
}

/** The hash finds even those whose id is not stored: people who did not consent, and people who were erased. */
export async function findPeople(db: Db, search: Omit<Scope, 'pool'> & Search): Promise<Found> {
  const { study, spellings, hashes } = search;
  if (hashes.length === 0) return { people: [], isExact: false, hasMore: false, erasedIn: [] };
  const erased = await db
    .selectFrom('erasedIds')
    .select('pool')
    .where('study', '=', study)
    .where('idHash', 'in', hashes)
    .orderBy('pool')
    .execute();
  const identities = await db
    .selectFrom('identities')
    .select(['participantId', 'platformId', 'idHash'])
    .where('study', '=', study)
    .orderBy('idHash')
    .execute();
  const exact = identities.filter(
    ({ participantId, idHash }) => hashes.includes(idHash) || spellings.includes(participantId),
  );
  const pieces = spellings.filter(({ length }) => length >= MIN_PIECE);
  const isExact = exact.length > 0 || erased.length > 0;
  const matches = isExact
    ? exact
    : identities.filter(({ participantId, platformId }) =>
        pieces.some((piece) => participantId.startsWith(piece) || platformId?.toLowerCase().includes(piece)),
      );
  const ids = matches.slice(0, MAX_MATCHES).map(({ participantId }) => participantId);
  const people = await linesOf(db, await rosterOf(db, search, ids));
  return {
    people,
    isExact,
    hasMore: matches.length > MAX_MATCHES,
    erasedIn: [...new Set(erased.map(({ pool }) => pool))],
  };
}
