import { linkedTo } from '../../../../env/team/structure.ts';
import { MemberPortrait } from '../../../team/member-portrait.tsx';
import { useFormationText } from '../../../text/formation-text.ts';
import { useParticipantText } from '../../../text/participant-text.ts';
import { Mark } from '../../frame/mark.tsx';
import type { Roster } from '../team-edits.ts';

/** The links, in plain words. */
export function WhoTalks({ team }: { readonly team: Roster }) {
  const text = useParticipantText().builder.structure;
  const { comma } = useFormationText();
  const { members } = team;
  return (
    <section class="who-talks">
      <h3>{text.whoTalks}</h3>
      <ul>
        {members.map(({ name }, index) => {
          const others = linkedTo(team, index + 1).map((seat) => members[seat - 1]?.name);
          const isToAll = others.length === members.length - 1;
          return (
            others.length > 0 && (
              <li key={index}>
                <MemberPortrait seat={index + 1} />
                {isToAll ? text.talksToAll(name) : text.talksTo(name, others.join(comma))}
              </li>
            )
          );
        })}
      </ul>
      <Loners team={team} />
    </section>
  );
}

/** A warning, and no flaw: such a team may play. */
export function Loners({ team }: { readonly team: Roster }) {
  const { alone, aloneMeans } = useParticipantText().builder.structure;
  const { comma } = useFormationText();
  const names = team.members.flatMap(({ name }, index) => (linkedTo(team, index + 1).length > 0 ? [] : name));
  return (
    <div class="loners" role="status">
      {names.length > 0 && (
        <p>
          <Mark isGood={false} /> <b>{alone(names.join(comma))}</b> {aloneMeans}
        </p>
      )}
    </div>
  );
}
