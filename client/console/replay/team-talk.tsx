import { useMemo } from 'preact/hooks';
import type { GivenAct } from '../../../env/team/acts.ts';
import type { TeamReel } from '../../../server/console/replay-protocol.ts';
import { characterIn, type Staging } from '../../kitchen/view-of.ts';
import { Portrait } from '../../panel/portrait.tsx';
import { DigestList } from '../../panel/team/digest-list.tsx';
import { MemberActivity } from '../../panel/team/member-facts.tsx';
import './team.css';

interface TeamTalkProps {
  readonly team: TeamReel;
  /** Those up to `t`. */
  readonly acts: readonly GivenAct[];
  readonly t: number;
  readonly staging: Staging;
}

/** Each agent's state at a tick, and the digest of what had been said by then. */
export function TeamTalk({ team, acts, t, staging }: TeamTalkProps) {
  const seats = useMemo(() => [...new Set(team.states.map(({ seat }) => seat))].sort(), [team.states]);
  return (
    <>
      {seats.length > 0 && (
        <ul class="theatre-members" aria-label="The agents’ states">
          {seats.map((seat) => {
            const character = characterIn(staging.cast, seat);
            const state = team.states.findLast((change) => change.seat === seat && change.t <= t)?.state;
            return (
              <li key={seat}>
                <Portrait {...character} />
                <b>{character.name}</b>
                {state && <MemberActivity state={state} held={null} />}
              </li>
            );
          })}
        </ul>
      )}
      <DigestList team={team.formation} {...{ acts, staging }} />
    </>
  );
}
