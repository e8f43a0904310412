import { TEAM_ROLES, type TeamRole } from '../../env/team/formation.ts';
import { Picture } from '../art/picture.tsx';
import { useFormationText } from '../text/formation-text.ts';
import { ROLE_ART } from './role-art.ts';
import './role-badges.css';

/** A member's roles, each as a picture and a word. */
export function RoleBadges({ roles }: { readonly roles: readonly TeamRole[] }) {
  const text = useFormationText();
  return (
    <ul class="role-badges">
      {TEAM_ROLES.filter((role) => roles.includes(role)).map((role) => (
        <li key={role}>
          <Picture of={ROLE_ART[role]} />
          {text.roles[role].name}
        </li>
      ))}
    </ul>
  );
}
