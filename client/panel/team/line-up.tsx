import type { Formation } from '../../../env/team/formation.ts';
import { relationOf } from '../../../env/team/structure.ts';
import { RoleBadges } from '../../team/role-badges.tsx';
import { useGameText } from '../../text/game-text.ts';
import { Portrait } from '../portrait.tsx';
import { teamCast } from './team-cast.ts';
import './line-up.css';

interface TeamLineUpProps {
  readonly team: Formation;
  /** Faces and names alone. */
  readonly isBrief?: boolean;
}

/** Who is in a team, with their roles and what each is to the person. */
export function TeamLineUp({ team, isBrief = false }: TeamLineUpProps) {
  const text = useGameText();
  return (
    <section class={isBrief ? 'team-line-up brief' : 'team-line-up'} aria-label={text.team.members}>
      {team.name && <h3>{team.name}</h3>}
      <ul>
        {teamCast(team, text.you).map((character, index) => (
          <li key={index}>
            <Portrait {...character} />
            <b>{character.name}</b>
            {!isBrief && (
              <>
                <small>
                  {index === 0 ? text.team.yourRoles : text.team.relations[relationOf(team, 1, index + 1) ?? 'none']}
                </small>
                <RoleBadges roles={team.members[index]?.roles ?? []} />
              </>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
