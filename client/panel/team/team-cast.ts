import type { Formation } from '../../../env/team/formation.ts';
import type { Character } from '../../kitchen/view.ts';
import { lookOfSeat } from '../../team/member-portrait.tsx';

/** `you` stands for the person's own name. */
export function teamCast({ members }: Formation, you?: string): Character[] {
  return members.map(({ name }, index) => ({
    name: index === 0 ? (you ?? name) : name,
    ...lookOfSeat(index + 1),
  }));
}
