import type { Layout, Tile } from '../../env/layout.ts';
import { reachFrom } from '../../env/reach.ts';
import type { Formation, KitchenRole } from '../../env/team/formation.ts';
import { TEAM_LAYOUTS } from '../layouts.ts';

/** The tiles that each role's work needs. Different members may reach them, since food can cross a counter. */
const WORKPLACES: readonly (readonly [role: KitchenRole, tile: Tile, words: string])[] = [
  ['beef', 'beefStation', 'the beef'],
  ['beef', 'pan', 'a pan'],
  ['lettuce', 'lettuceStation', 'the lettuce'],
  ['lettuce', 'board', 'a cutting board'],
  ['serve', 'window', 'a serving window'],
];

/** Why a team cannot play in a kitchen, and what to do about it, or null if it can. */
export function misfitOf({ members }: Formation, name: string, layout: Layout): string | null {
  const { starts, cells } = layout;
  const roomy = `the layout ${TEAM_LAYOUTS.join(' or ')}`;
  if (members.length > starts.length)
    return `the team has ${members.length} members, but ${name} has starts for ${starts.length}. Use ${roomy}.`;
  const reaches = starts.map((start) => reachFrom(layout, start));
  for (const [role, tile, words] of WORKPLACES) {
    const isReached = members.some(
      ({ roles }, index) => roles.includes(role) && cells[tile].some((cell) => reaches[index]?.has(cell)),
    );
    if (!isReached && cells[tile].length > 0)
      return `nobody with the role ${role} can reach ${words} in ${name}. Give the role to a member who starts in that room, or use ${roomy}.`;
  }
  return null;
}
