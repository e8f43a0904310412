import type { Formation } from '../../env/team/formation.ts';
import { holdsTable } from './formats.ts';
import type { Db } from './store.ts';
import type { FormationsTable } from './team-tables.ts';

export interface FormedTeam extends Pick<FormationsTable, 'position' | 'stepId' | 'condition' | 'round'> {
  readonly team: Formation;
  readonly formedAt: number;
}

/** The teams that a person handed in, first to last. Drafts are left out. Any reader may ask. */
export async function formedTeams(db: Db, participantId: string): Promise<FormedTeam[]> {
  if (!(await holdsTable(db, 'formations'))) return [];
  const rows = await db
    .selectFrom('formations')
    .select(['position', 'stepId', 'condition', 'round', 'team', 'formedAt'])
    .where('participantId', '=', participantId)
    .orderBy('position')
    .execute();
  return rows.flatMap(({ team, formedAt, ...place }) =>
    formedAt === null ? [] : { ...place, formedAt, team: JSON.parse(team) as Formation },
  );
}
