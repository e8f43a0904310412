import { basename, extname } from 'node:path';
import { InputError } from '../env/input-error.ts';
import type { MatchSettings } from '../experiments/headless/play-game.ts';
import type { Contender } from '../experiments/headless/team-comparison.ts';
import { loadTeam } from '../experiments/teams/team-file.ts';
import { misfitOf } from '../experiments/teams/team-fit.ts';
import { nameOfFile } from '../experiments/user-files.ts';

/** The teams of `--team`, each labelled by its file's name. It refuses what the settings leave no room for. */
export function loadContenders(paths: readonly string[], { layout, players }: MatchSettings): Contender[] {
  // Letter case tells no two folders apart on macOS or Windows.
  const taken = new Set<string>();
  const contenders = paths.map((path): Contender => {
    const team = loadTeam(path);
    const misfit = misfitOf(team, layout.name, layout.layout);
    if (misfit) throw new InputError(misfit, { file: nameOfFile(path) });
    const name = basename(path, extname(path));
    let label = name;
    for (let count = 2; taken.has(label.toLowerCase()); count++) label = `${name}-${count}`;
    taken.add(label.toLowerCase());
    return { label, team };
  });
  const seats = Math.max(...contenders.map(({ team }) => team.members.length));
  if (players.length > seats)
    throw new InputError(`--players names ${players.length} players, but there are only ${seats} seats. Name fewer.`);
  return contenders;
}
