// The work that a persona favours. Its words are matched exactly: "beer" is a liking, and no slip for "beef".
import { KITCHEN_ROLES, type KitchenRole, type Persona } from '../../../env/team/formation.ts';

export interface Tastes {
  readonly prefers: readonly KitchenRole[];
  readonly avoids: readonly KitchenRole[];
}

const NAMED: Readonly<Record<KitchenRole, RegExp>> = {
  beef: /\b(beef|meat|patty|patties|steaks?|grill\w*|fry|frying|pans?)\b|肉|牛排|煎|烤/,
  lettuce: /\b(lettuce|salads?|veg\w*|chop\w*|cutting|slicing|knife|knives)\b|生菜|蔬菜|切菜|沙拉|刀工/,
  assemble: /\b(assembl\w+|plating|stacking|building burgers)\b|装盘|摆盘|组装/,
  serve: /\b(serve|serves|serving|service|deliver\w*)\b|上菜|送餐|出餐|服务/,
};

const TURN = /[.;!?。；！？\n]|\bbut\b|但/;
const AGAINST = /\b(not|no|never|bad|poor|slow|hates?|dislikes?|except|cannot|\w+n['’]t)\b|不|讨厌|除了/;

/** The roles named before any word against, and those named after one. */
function rolesIn(field = ''): readonly [named: KitchenRole[], denied: KitchenRole[]] {
  const halves = field
    .toLowerCase()
    .split(TURN)
    .map((part) => {
      const at = part.search(AGAINST);
      return at < 0 ? [part, ''] : [part.slice(0, at), part.slice(at)];
    });
  const within = (half: number): KitchenRole[] => {
    const text = halves.map((parts) => parts[half]).join('.');
    const placeOf = (role: KitchenRole): number => text.search(NAMED[role]);
    return KITCHEN_ROLES.filter((role) => placeOf(role) >= 0).sort((one, other) => placeOf(one) - placeOf(other));
  };
  return [within(0), within(1)];
}

export function tastesOf({ skills, likes, dislikes }: Persona): Tastes {
  const [[skilled, unskilled], [liked, unliked]] = [rolesIn(skills), rolesIn(likes)];
  // People write "hates chopping" under dislikes, and mean what "chopping" would.
  const avoids = [...rolesIn(dislikes).flat(), ...unskilled, ...unliked];
  return { prefers: [...skilled, ...liked].filter((role) => !avoids.includes(role)), avoids };
}
