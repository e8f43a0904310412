import { hasRole } from '../../../env/team/formation.ts';
import type { TeamRefusal } from '../../../server/protocol.ts';
import { Picture } from '../../art/picture.tsx';
import { PADLOCK } from '../../art/team.ts';
import type { KitchenView } from '../../kitchen/view.ts';
import { characterIn, type Staging } from '../../kitchen/view-of.ts';
import { RoleBadges } from '../../team/role-badges.tsx';
import { useFormationText } from '../../text/formation-text.ts';
import { Hands } from '../hands.tsx';
import { useMissingRole } from './use-missing-role.ts';
import type { TeamDesk } from './use-team-desk.ts';

interface OwnStripProps {
  readonly desk: TeamDesk;
  readonly staging: Staging;
  readonly view: KitchenView | null;
  readonly refusal: TeamRefusal | undefined;
}

/** Under the kitchen: what the person holds and may do, or why a station has just done nothing for them. */
export function OwnStrip({ desk, staging: { cast, text }, view, refusal }: OwnStripProps) {
  const { team, seat } = desk;
  const { outsideRole, yourRoles } = text.team;
  const { roles, comma } = useFormationText();
  const chef = view?.chefs[seat - 1];
  const [missing, dismiss] = useMissingRole(view, refusal);
  const holders = team.members.flatMap((_, index) => (missing && hasRole(team, index + 1, missing) ? index + 1 : []));
  const to = holders.find((other) => !desk.refusalOf('request', other));
  const nameOf = (other: number): string => characterIn(cast, other).name;

  function ask(): void {
    if (!to) return;
    desk.open({ kind: 'request', to });
    desk.send({ kind: 'request', to, work: missing, text: '' });
    dismiss();
  }

  return (
    <div class="own-strip">
      <Hands chefs={chef ? [chef] : []} />
      <div class="own-roles">
        <span>{yourRoles}</span> <RoleBadges roles={team.members[seat - 1]?.roles ?? []} />
      </div>
      <div role="alert">
        {missing && (
          <p class="role-notice">
            <Picture of={PADLOCK} />
            <span>
              {outsideRole.why(roles[missing].name)} <b>{outsideRole.who(holders.map(nameOf).join(comma))}</b>
            </span>
            {to && (
              <button type="button" class="button primary" onClick={ask}>
                {outsideRole.ask(nameOf(to))}
              </button>
            )}
          </p>
        )}
      </div>
    </div>
  );
}
