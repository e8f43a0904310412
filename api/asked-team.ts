import { InputError } from '../env/input-error.ts';
import type { Formation } from '../env/team/formation.ts';
import type { MatchSettings } from '../experiments/headless/play-game.ts';
import { withTeam } from '../experiments/headless/team-comparison.ts';
import { TEAM_LAYOUTS } from '../experiments/layouts.ts';
import { inspectTeam, loadTeam } from '../experiments/teams/team-file.ts';

const PLACE = { file: 'runMatch' };

/** Seats the team that was handed to `runMatch`: a file's path, or what such a file holds. */
export function withAskedTeam(settings: MatchSettings, asked: string | object): MatchSettings {
  const team = typeof asked === 'string' ? loadTeam(asked) : teamFrom(asked);
  const { layout, players } = settings;
  const [size, starts] = [team.members.length, layout.layout.starts.length];
  if (size > starts) {
    const problem = `the team has ${size} members, but ${layout.name} has starts for ${starts}.`;
    throw new InputError(`${problem} Use the layout ${TEAM_LAYOUTS.join(' or ')}.`, PLACE);
  }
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
