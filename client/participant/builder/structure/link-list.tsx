import type { Link } from '../../../../env/team/formation.ts';
import { seatsOf } from '../../../team/graph-places.ts';
import { useParticipantText } from '../../../text/participant-text.ts';
import type { Pair, Roster } from '../team-edits.ts';
import { pairsOf } from './shapes.ts';
import { useLinkChoices } from './use-link-choices.ts';

interface LinkListProps {
  readonly team: Roster;
  readonly onLinks: (links: Link[]) => void;
}

/** All that the picture can do, as one menu for each pair. */
export function LinkList(props: LinkListProps) {
  return (
    <div class="link-list">
      {pairsOf(seatsOf(props.team)).map((pair) => (
        <PairMenu key={pair.join()} pair={pair} {...props} />
      ))}
    </div>
  );
}

function PairMenu({ team, pair, onLinks }: LinkListProps & { readonly pair: Pair }) {
  const { circular } = useParticipantText().builder.structure;
  const { title, choices } = useLinkChoices(team, pair);
  return (
    <label>
      {title}
      <select
        value={choices.findIndex(({ isChosen }) => isChosen)}
        onChange={(event) => onLinks(choices[event.currentTarget.selectedIndex]?.links ?? [...team.links])}
      >
        {choices.map(({ words, refusal }, index) => (
          <option key={index} value={index} disabled={refusal !== null}>
            {refusal ? circular(words) : words}
          </option>
        ))}
      </select>
    </label>
  );
}
