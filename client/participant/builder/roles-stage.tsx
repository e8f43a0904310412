import type { Seat } from '../../../env/actions.ts';
import { BURGERS } from '../../../env/items.ts';
import { hasRole, KITCHEN_ROLES, SOCIAL_ROLES, TEAM_ROLES, type TeamRole } from '../../../env/team/formation.ts';
import { BURGER_ART, partsShownFor } from '../../art/items.ts';
import { Picture } from '../../art/picture.tsx';
import { seatsOf } from '../../team/graph-places.ts';
import { MemberPortrait } from '../../team/member-portrait.tsx';
import { ROLE_ART } from '../../team/role-art.ts';
import { useFormationText } from '../../text/formation-text.ts';
import { useGameText } from '../../text/game-text.ts';
import { useParticipantText } from '../../text/participant-text.ts';
import { Mark } from '../frame/mark.tsx';
import { FlawList } from './flaw-list.tsx';
import { flawsAt, type StageProps } from './stages.ts';
import { withMember } from './team-edits.ts';
import './roles.css';

/** A table of chefs and roles, with what the team could finish as it stands. */
export function RolesStage({ team, flaws, onChange }: StageProps) {
  const text = useParticipantText().builder.roles;
  const { roles, anyone } = useFormationText();
  const faults = flawsAt('roles', flaws);
  const lacking = faults.flatMap((flaw) => (flaw.flaw === 'nobodyFor' ? flaw.role : []));
  // One reason at a time: the table's last row marks every role that is lacking.
  const told = faults.filter((flaw) => flaw.flaw !== 'nobodyFor' || flaw.role === lacking[0]);
  const toggle = (seat: Seat, role: TeamRole) =>
    onChange(
      withMember(team, seat, { roles: TEAM_ROLES.filter((one) => hasRole(team, seat, one) !== (one === role)) }),
    );
  return (
    <div class="roles-stage">
      <table class="role-table" style={{ '--chefs': team.members.length }}>
        <thead>
          <tr class="role-kinds">
            <th scope="col" rowSpan={2}>
              <span class="unseen">{text.chef}</span>
            </th>
            <th colSpan={KITCHEN_ROLES.length}>{text.kitchen}</th>
            <th colSpan={SOCIAL_ROLES.length}>{text.social}</th>
          </tr>
          <tr>
            {TEAM_ROLES.map((role) => (
              <th key={role} scope="col">
                <Picture of={ROLE_ART[role]} />
                {roles[role].name} <small id={`role-${role}`}>{roles[role].does}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {team.members.map(({ name }, index) => (
            <tr key={index}>
              <th scope="row">
                <span>
                  <MemberPortrait seat={index + 1} />
                  {name}
                </span>
              </th>
              {TEAM_ROLES.map((role) => (
                <td key={role}>
                  <label>
                    <input
                      type="checkbox"
                      aria-label={text.give(name, roles[role].name)}
                      aria-describedby={`role-${role}`}
                      checked={hasRole(team, index + 1, role)}
                      onChange={() => toggle(index + 1, role)}
                    />
                    <Picture of={ROLE_ART[role]} />
                  </label>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{text.covered}</th>
            {TEAM_ROLES.map((role) => (
              <td key={role}>
                {lacking.some((needed) => needed === role) && <Mark isGood={false} />}{' '}
                {seatsOf(team).filter((seat) => hasRole(team, seat, role)).length || text.nobody}
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
      <div class="coverage">
        <Burgers lacking={lacking} />
        <div role="status">
          {lacking.length === 0 && (
            <p>
              <Mark isGood /> {text.canFinish}
            </p>
          )}
          <FlawList team={team} flaws={told} />
          {faults.length === 0 && !SOCIAL_ROLES.some((role) => hasRole(team, 1, role)) && <p>{text.youAreSilent}</p>}
        </div>
        <p class="aside-note">{anyone}</p>
      </div>
    </div>
  );
}

/** Each burger lights up once the team has every role that it takes. */
function Burgers({ lacking }: { readonly lacking: readonly TeamRole[] }) {
  const { can, cannot } = useParticipantText().builder.roles;
  const { burgers } = useGameText();
  return (
    <ul class="finishable">
      {BURGERS.map((burger) => {
        const takes: readonly string[] = [...partsShownFor(burger), 'assemble', 'serve'];
        const isPossible = !lacking.some((role) => takes.includes(role));
        return (
          <li key={burger} class={isPossible ? 'possible' : undefined}>
            <Picture of={BURGER_ART[burger]} label={(isPossible ? can : cannot)(burgers[burger])} />
            <Mark isGood={isPossible} />
          </li>
        );
      })}
    </ul>
  );
}
