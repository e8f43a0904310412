import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Link } from '../../../../env/team/formation.ts';
import { useParticipantText } from '../../../text/participant-text.ts';
import { Mark } from '../../frame/mark.tsx';
import type { Pair, Roster } from '../team-edits.ts';
import { useLinkChoices } from './use-link-choices.ts';

interface LinkEditorProps {
  readonly team: Roster;
  readonly pair: Pair;
  readonly onLinks: (links: Link[]) => void;
  readonly onClose: () => void;
}

/** Sets the kind of one link, turns it round or takes it away. */
export function LinkEditor({ team, pair, onLinks, onClose }: LinkEditorProps) {
  const { done } = useParticipantText().builder.structure;
  const { title, choices } = useLinkChoices(team, pair);
  const reason = choices.find(({ refusal }) => refusal)?.refusal;
  const chosen = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => chosen.current?.focus(), [pair]);
  return (
    <fieldset class="link-editor">
      <legend>{title}</legend>
      <button type="button" class="clear" onClick={onClose}>
        {done}
      </button>
      {choices.map(({ words, isChosen, links, refusal }, index) => (
        <button
          key={index}
          ref={isChosen ? chosen : null}
          type="button"
          class="option"
          aria-pressed={isChosen}
          aria-disabled={refusal !== null}
          aria-describedby={refusal ? 'circle' : undefined}
          onClick={() => refusal || onLinks(links)}
        >
          {words}
        </button>
      ))}
      {reason && (
        <p id="circle" class="fault">
          <Mark isGood={false} /> {reason}
        </p>
      )}
    </fieldset>
  );
}
