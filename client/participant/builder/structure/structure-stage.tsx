import { useRef, useState } from 'preact/hooks';
import type { Seat } from '../../../../env/actions.ts';
import type { Link } from '../../../../env/team/formation.ts';
import { structureOf } from '../../../../env/team/structure.ts';
import { useFormationText } from '../../../text/formation-text.ts';
import { useParticipantText } from '../../../text/participant-text.ts';
import type { StageProps } from '../stages.ts';
import { linkOf, type Pair, withLink } from '../team-edits.ts';
import { GraphEditor } from './graph-editor.tsx';
import { LinkEditor } from './link-editor.tsx';
import { LinkList } from './link-list.tsx';
import { ShapeButtons } from './shape-buttons.tsx';
import { WhoTalks } from './who-talks.tsx';
import './structure.css';
import './graph-editor.css';

export function StructureStage({ team, onChange }: StageProps) {
  const text = useParticipantText().builder.structure;
  const { structures } = useFormationText();
  const [isList, setIsList] = useState(false);
  const [picked, setPicked] = useState<Seat | null>(null);
  const [pair, setPair] = useState<Pair | null>(null);
  const [earlier, setEarlier] = useState<readonly (readonly Link[])[]>([]);
  const board = useRef<HTMLDivElement>(null);

  function onLinks(links: readonly Link[]): void {
    setEarlier([...earlier, team.links]);
    onChange({ links });
  }

  function undo(): void {
    const links = earlier.at(-1);
    setEarlier(earlier.slice(0, -1));
    if (links) onChange({ links });
  }

  /** Two who had no link become peers, until the person says otherwise. */
  function onPair(chosen: Pair): void {
    const [from, to] = chosen;
    if (!linkOf(team.links, chosen)) onLinks(withLink(team.links, chosen, { kind: 'peer', from, to }));
    setPicked(null);
    setPair(chosen);
  }

  function letGo(): void {
    setPicked(null);
    setPair(null);
  }

  function close(): void {
    if (pair) board.current?.querySelector<HTMLElement>(`[data-seat="${pair[0]}"]`)?.focus();
    letGo();
  }

  function switchEditor(): void {
    letGo();
    setIsList(!isList);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears Escape from the controls inside it
    <div class="structure-stage" onKeyDown={(event) => event.key === 'Escape' && close()}>
      <div ref={board} class="link-board">
        <div class="board-bar">
          <span class="pill">{structures[structureOf(team)]}</span>
          <button type="button" class="clear" aria-disabled={earlier.length === 0} onClick={undo}>
            {text.undo}
          </button>
          <button type="button" class="clear" onClick={switchEditor}>
            {isList ? text.asGraph : text.asList}
          </button>
        </div>
        {isList ? (
          <LinkList {...{ team, onLinks }} />
        ) : (
          <GraphEditor {...{ team, picked, pair, onPair }} onPick={setPicked} />
        )}
        <p id="graph-help" class="aside-note" role="status" hidden={isList}>
          {picked ? text.pickSecond(team.members[picked - 1]?.name ?? '') : text.pickFirst}
        </p>
      </div>
      <div class="link-side">
        {pair ? <LinkEditor {...{ team, pair, onLinks }} onClose={close} /> : <ShapeButtons {...{ team, onLinks }} />}
        <WhoTalks team={team} />
      </div>
    </div>
  );
}
