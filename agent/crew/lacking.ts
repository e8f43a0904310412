import { PART_BIT } from '../../env/items.ts';
import { KITCHEN_ROLES, type KitchenRole, type TeamRole } from '../../env/team/formation.ts';
import { looseCells, type Scene } from './opening.ts';
import { shortOf } from './supplying.ts';

/** The work that orders wait for and nobody has in hand, outside `roles`. The longest queue comes first. */
export function lackingIn(scene: Scene, roles: readonly TeamRole[]): KitchenRole[] {
  const { situation, tickets, crew } = scene;
  const lying = tickets.filter(({ dish }) => dish?.cell !== null);
  const hasLettuce = looseCells(situation, PART_BIT.lettuce).length > 0;
  const atHand = PART_BIT.bread | (hasLettuce ? PART_BIT.lettuce : 0);
  const carried = (kind: string): number => crew.filter(({ held }) => held?.kind === kind).length;
  const queue: Record<KitchenRole, number> = {
    beef: Math.min(shortOf(scene, 'beef'), situation.stock.freePans.length) - carried('beef'),
    lettuce: shortOf(scene, 'lettuce') - carried('lettuce'),
    assemble: lying.filter(({ missing }) => missing && !(missing & ~atHand)).length,
    serve: lying.filter(({ missing }) => !missing).length,
  };
  const lacking = KITCHEN_ROLES.filter((role) => queue[role] > 0 && !roles.includes(role));
  return lacking.sort((one, other) => queue[other] - queue[one]);
}
