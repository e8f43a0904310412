import type { BySeat } from '../../../env/actions.ts';
import type { MemberState } from '../../../server/protocol.ts';
import { Picture } from '../../art/picture.tsx';
import { MEGAPHONE } from '../../art/team.ts';
import type { ChefView } from '../../kitchen/view.ts';
import type { Staging } from '../../kitchen/view-of.ts';
import { MemberFacts } from './member-facts.tsx';
import type { TeamDesk } from './use-team-desk.ts';

interface MemberListProps {
  readonly desk: TeamDesk;
  readonly staging: Staging;
  readonly states: BySeat<MemberState | null> | undefined;
  readonly chefs: BySeat<ChefView> | undefined;
}

/** The team panel. A click on a member, or its number, turns the desk to it. */
export function MemberList({ desk, staging, states, chefs }: MemberListProps) {
  const { team, topic } = desk;
  const text = staging.text.team;
  return (
    <section class="card members" aria-label={text.members}>
      <header>
        <h2>{team.name || text.members}</h2>
        <button
          type="button"
          class="button whole-team"
          aria-pressed={topic.to === null}
          aria-keyshortcuts="B"
          onClick={() => desk.open({ kind: 'broadcast', to: null })}
        >
          <Picture of={MEGAPHONE} /> {text.wholeTeam} <kbd data-key="B" />
        </button>
      </header>
      <ul>
        {team.members.map((_, index) => {
          const seat = index + 1;
          const unread = desk.unreadFrom(seat).length;
          return (
            seat !== desk.seat && (
              <li key={seat} class="member" data-seat={seat}>
                <button
                  type="button"
                  class="member-facts"
                  aria-pressed={topic.to === seat}
                  aria-keyshortcuts={String(index)}
                  onClick={() => desk.choose(seat)}
                >
                  <MemberFacts {...{ team, staging, seat }} state={states?.[index]} held={chefs?.[index]?.held} />
                  <kbd data-key={index} />
                  <UnreadMark count={unread} label={text.unread(unread)} />
                </button>
              </li>
            )
          );
        })}
      </ul>
    </section>
  );
}

export function UnreadMark({ count, label }: { readonly count: number; readonly label: string }) {
  return count > 0 ? <span key={count} class="unread" role="img" aria-label={label} data-count={count} /> : null;
}
