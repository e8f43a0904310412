import { type RawBuilder, sql } from 'kysely';

/**
 * For a query on `games` joined with `participants`. A game is suspended if a server stopped under it and its person
 * has stayed away until their lease lapsed. Its row is still open, since they may yet come back and go on with it.
 */
export function isSuspendedAt(now: number): RawBuilder<boolean> {
  return sql<boolean>`(games.ending is null and participants.lease_until <= ${now})`;
}
