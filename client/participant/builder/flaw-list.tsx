import type { Flaw } from '../../../env/team/flaws.ts';
import type { Formation } from '../../../env/team/formation.ts';
import { useFormationText } from '../../text/formation-text.ts';
import { useParticipantText } from '../../text/participant-text.ts';
import { Mark } from '../frame/mark.tsx';

/** Why a team may not play, in the page's language. All who lack a role share one sentence. */
export function FlawList({ team, flaws }: { readonly team: Formation; readonly flaws: readonly Flaw[] }) {
  const text = useParticipantText().builder.flaws;
  const { comma } = useFormationText();
  const nameIn = (flaw: Flaw) => ('seat' in flaw && team.members[flaw.seat - 1]?.name) || '?';

  function worded(flaw: Flaw): string {
    switch (flaw.flaw) {
      case 'noName':
        return text.noName;
      case 'size':
        return text.size(flaw.least, flaw.most);
      case 'unnamed':
        return text.unnamed(flaw.seat);
      case 'sameName':
      case 'ownSuperior':
        return text[flaw.flaw](nameIn(flaw));
      case 'noRole':
        return text.noRole(
          flaws
            .filter((other) => other.flaw === 'noRole')
            .map(nameIn)
            .join(comma),
        );
      case 'badLink':
      case 'doubleLink':
        return text.badLink;
      case 'nobodyFor':
        return text.nobodyFor[flaw.role];
    }
  }

  return (
    <ul class="flaws fault">
      {[...new Set(flaws.map(worded))].map((words) => (
        <li key={words}>
          <Mark isGood={false} /> {words}
        </li>
      ))}
    </ul>
  );
}
