import { isDeepStrictEqual } from 'node:util';
import type { Db } from '../../experiments/store/store.ts';
import type { GameLog } from '../../experiments/trial/log-format.ts';
import type { GameEntry, Ledger } from './ledger.ts';

export async function formationLosses(db: Db, participantId: string, { teams }: Ledger): Promise<string[]> {
  if (teams.length === 0) return [];
  const rows = await db.selectFrom('formations').selectAll().where('participantId', '=', participantId).execute();
  return teams.flatMap(({ position, team }) => {
    const row = rows.find((one) => one.position === position && one.formedAt !== null);
    if (row && isDeepStrictEqual(JSON.parse(row.team), team)) return [];
    return `the team of step ${position + 1} ${row ? 'is stored as another team' : 'is missing'}`;
  });
}

/** Where the log of a team's game differs from what its person was shown, or breaks the team's links. */
export function teamLogLoss({ header: { team }, entries }: GameLog, seen: GameEntry): string | null {
  if (!isDeepStrictEqual(team, seen.team)) return 'has a log of another team';
  const delivered = entries.flatMap((entry) =>
    entry.type === 'teamAct' && !entry.refused ? { ...entry.act, t: entry.t, seat: entry.seat } : [],
  );
  if (seen.acts?.some((act, index) => !isDeepStrictEqual(act, delivered[index]))) return 'has a log that lacks an act';
  const pairs = new Set(team?.links.flatMap(({ from, to }) => [`${from} ${to}`, `${to} ${from}`]));
  const isAstray = delivered.some((act) => 'to' in act && !pairs.has(`${act.seat} ${act.to}`));
  return isAstray ? 'has a log of an act between members with no link' : null;
}
