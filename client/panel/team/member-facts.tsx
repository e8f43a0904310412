import type { Seat } from '../../../env/actions.ts';
import { type Formation, hasRole, TEAM_ROLES } from '../../../env/team/formation.ts';
import { relationOf } from '../../../env/team/structure.ts';
import type { MemberState } from '../../../server/protocol.ts';
import { ITEM_ART } from '../../art/items.ts';
import { Picture } from '../../art/picture.tsx';
import type { ChefView } from '../../kitchen/view.ts';
import { characterIn, type Staging } from '../../kitchen/view-of.ts';
import { ROLE_ART } from '../../team/role-art.ts';
import { useFormationText } from '../../text/formation-text.ts';
import { useGameText } from '../../text/game-text.ts';
import { Portrait } from '../portrait.tsx';
import './members.css';

interface MemberFactsProps {
  readonly team: Formation;
  readonly staging: Staging;
  readonly seat: Seat;
  /** Missing for an agent that tells of no state. */
  readonly state: MemberState | null | undefined;
  readonly held: ChefView['held'] | undefined;
}

/** Who an agent is to the person, and what it is about. The inside of an element of the class `member-facts`. */
export function MemberFacts({ team, staging: { cast, focus, text }, seat, state, held }: MemberFactsProps) {
  const { roles } = useFormationText();
  const character = characterIn(cast, seat);
  const relation = relationOf(team, focus ?? 1, seat) ?? 'none';
  return (
    <>
      <Portrait {...character} />
      <span class="member-who">
        <b>{character.name}</b> <span data-relation={relation}>{text.team.relations[relation]}</span>
        <span class="member-roles">
          {TEAM_ROLES.filter((role) => hasRole(team, seat, role)).map((role) => (
            <span key={role} title={roles[role].name}>
              <Picture of={ROLE_ART[role]} label={roles[role].name} />
            </span>
          ))}
        </span>
      </span>
      <MemberActivity {...{ state, held }} />
    </>
  );
}

/** Its state, what it is doing, its queue and what it holds, on one line. */
export function MemberActivity({ state, held }: Pick<MemberFactsProps, 'state' | 'held'>) {
  const text = useGameText();
  const holding = held ? text.holding(text.items[held]) : text.emptyHands;
  return (
    <span class="member-state">
      {state && <b data-phase={state.phase}>{text.team.phases[state.phase]}</b>}{' '}
      <span class="member-doing" title={state?.doing}>
        {state ? state.doing : holding}
      </span>
      {!!state?.queued && (
        <span class="member-queue" title={text.team.queued(state.queued)}>
          <Picture of={ROLE_ART.request} label={text.team.queued(state.queued)} />
          <span aria-hidden="true">{state.queued}</span>
        </span>
      )}
      {held && <Picture of={ITEM_ART[held]} label={state ? holding : undefined} />}
    </span>
  );
}
