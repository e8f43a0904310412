import type { Link } from '../../../../env/team/formation.ts';
import { relationOf } from '../../../../env/team/structure.ts';
import { linkInWords } from '../../../team/team-graph.tsx';
import { useFormationText } from '../../../text/formation-text.ts';
import { useParticipantText } from '../../../text/participant-text.ts';
import { makesCircle, type Pair, type Roster, withLink } from '../team-edits.ts';

export interface LinkChoice {
  readonly words: string;
  readonly isChosen: boolean;
  /** The team's links with this choice made. */
  readonly links: Link[];
  /** Why it cannot be chosen. */
  readonly refusal: string | null;
}

/** The four things that a pair can be to each other. */
export function useLinkChoices(team: Roster, pair: Pair) {
  const text = useParticipantText().builder.structure;
  const formation = useFormationText();
  const [one, other] = pair;
  const nameOf = (seat: number) => team.members[seat - 1]?.name ?? '';
  const possible: readonly (Link | null)[] = [
    { kind: 'peer', from: one, to: other },
    { kind: 'superior', from: one, to: other },
    { kind: 'superior', from: other, to: one },
    null,
  ];
  const choices = possible.map((link): LinkChoice => {
    const links = withLink(team.links, pair, link);
    return {
      words: link ? linkInWords(link, team, formation) : text.noLink,
      isChosen: relationOf({ links }, one, other) === relationOf(team, one, other),
      links,
      refusal: link && makesCircle(team.links, link) ? text.circle(nameOf(link.from), nameOf(link.to)) : null,
    };
  });
  return { title: text.pair(nameOf(one), nameOf(other)), choices };
}
