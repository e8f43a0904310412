import { type Formation, KITCHEN_ROLES, type Member } from '../../env/team/formation.ts';
import { type Structure, structureOf } from '../../env/team/structure.ts';
import { mean } from '../analysis/descriptives.ts';

/** What can be counted of a formation. It holds none of the words of whoever formed it. */
export interface TeamShape {
  /** With the person. */
  readonly size: number;
  readonly structure: Structure;
  readonly links: number;
  /** Means over all members. */
  readonly rolesPerMember: number;
  readonly kitchenRolesPerMember: number;
  readonly humanRoles: number;
  readonly rolesPerAgent: number;
}

const rolesIn = ({ roles }: Member): number => new Set(roles).size;
const kitchenRolesIn = ({ roles }: Member): number => KITCHEN_ROLES.filter((role) => roles.includes(role)).length;

export function shapeOf(team: Formation): TeamShape {
  const [humanRoles = 0, ...agentRoles] = team.members.map(rolesIn);
  return {
    size: team.members.length,
    structure: structureOf(team),
    links: team.links.length,
    rolesPerMember: mean([humanRoles, ...agentRoles]),
    kitchenRolesPerMember: mean(team.members.map(kitchenRolesIn)),
    humanRoles,
    rolesPerAgent: mean(agentRoles),
  };
}
