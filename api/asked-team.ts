import { InputError } from '../env/input-error.ts';
import type { Formation } from '../env/team/formation.ts';
import type { MatchSettings } from '../experiments/headless/play-game.ts';
import { withTeam } from '../experiments/headless/team-comparison.ts';
import { inspectTeam, loadTeam } from '../experiments/teams/team-file.ts';
import { misfitOf } from '../experiments/teams/team-fit.ts';

const PLACE = { file: 'runMatch' };

/** Seats the team that was handed to `runMatch`: a file's path, or what such a file holds. */
export function withAskedTeam(settings: MatchSettings, asked: string | object): MatchSettings {
  const team = typeof asked === 'string' ? loadTeam(asked) : teamFrom(asked);
  const { layout, players } = settings;
  const misfit = misfitOf(team, layout.name, layout.layout);
  if (misfit) throw new InputError(misfit, PLACE);
  const size = team.members.length;
  if (players.length > size)
    throw new InputError(`there are ${players.length} players, but the team has ${size} seats. Give fewer.`, PLACE);
  return withTeam(settings, team);
}

function teamFrom(written: object): Formation {
  const { team, mistakes } = inspectTeam(JSON.stringify(written));
  if (team) return team;
  throw new InputError(
    `team: ${mistakes.map(({ problem, suggestion }) => `${problem} ${suggestion}`).join(' Also, ')}`,
    PLACE,
  );
}
