import type { Formation } from '../../env/team/formation.ts';
import { formationOf } from '../teams/team-file-formation.ts';
import type { StudyFile } from './study.ts';

/** As `game.team`: the team that the person formed last. */
export const FORMED = 'formed';

export function fixedTeam({ teams = {} }: Pick<StudyFile, 'teams'>, name: string | undefined): Formation | null {
  const written = name !== undefined && Object.hasOwn(teams, name) ? teams[name] : undefined;
  return written ? formationOf(written) : null;
}
