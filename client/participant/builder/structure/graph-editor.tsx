import { useRef, useState } from 'preact/hooks';
import type { Seat } from '../../../../env/actions.ts';
import type { Point } from '../../../../env/layout.ts';
import { GRAPH, placesOf } from '../../../team/graph-places.ts';
import { linkInWords, TeamGraph } from '../../../team/team-graph.tsx';
import { useFormationText } from '../../../text/formation-text.ts';
import { useParticipantText } from '../../../text/participant-text.ts';
import type { Pair, Roster } from '../team-edits.ts';

interface GraphEditorProps {
  readonly team: Roster;
  /** The chef at which a new link starts. */
  readonly picked: Seat | null;
  /** The pair whose link is being edited. */
  readonly pair: Pair | null;
  readonly onPick: (seat: Seat | null) => void;
  readonly onPair: (pair: Pair) => void;
}

function seatUnder({ clientX, clientY }: PointerEvent): Seat | null {
  return Number(document.elementFromPoint(clientX, clientY)?.closest('[data-seat]')?.getAttribute('data-seat')) || null;
}

/** The graph, in which two chefs are paired by a click on each, or by a drag from one to the other. */
export function GraphEditor({ team, picked, pair, onPick, onPair }: GraphEditorProps) {
  const text = useParticipantText().builder.structure;
  const formation = useFormationText();
  const area = useRef<HTMLDivElement>(null);
  const pressed = useRef<Seat | null>(null);
  const [pointer, setPointer] = useState<Point | null>(null);
  const start = picked && placesOf(team)[picked - 1];

  function follow(event: PointerEvent): void {
    if (event.buttons === 0) pressed.current = null;
    if (pressed.current && seatUnder(event) !== pressed.current) onPick(pressed.current);
    const box = area.current?.getBoundingClientRect();
    if (!box) return;
    const scale = GRAPH.width / box.width;
    setPointer({ x: (event.clientX - box.left) * scale, y: (event.clientY - box.top) * scale });
  }

  // A press and release on one chef is left to its click, which the keyboard makes too.
  function release(event: PointerEvent): void {
    const [from, to] = [pressed.current, seatUnder(event)];
    pressed.current = null;
    if (!to) onPick(null);
    else if (from && from !== to) onPair([from, to]);
  }

  function press(event: PointerEvent): void {
    pressed.current = event.button === 0 ? seatUnder(event) : null;
  }

  function choose(seat: Seat): void {
    if (picked && picked !== seat) onPair([picked, seat]);
    else onPick(picked ? null : seat);
  }

  return (
    <div
      ref={area}
      class="graph-editor"
      onPointerDown={press}
      onPointerMove={follow}
      onPointerUp={release}
      onPointerLeave={() => setPointer(null)}
    >
      <TeamGraph
        team={team}
        chef={(seat, face) => (
          <button
            type="button"
            data-seat={seat}
            class={pair?.includes(seat) ? 'paired' : undefined}
            aria-pressed={seat === picked}
            aria-describedby="graph-help"
            onClick={() => choose(seat)}
          >
            {face}
          </button>
        )}
        tag={(link, word) => (
          <button
            type="button"
            aria-label={text.change(linkInWords(link, team, formation))}
            aria-expanded={Boolean(pair?.includes(link.from) && pair.includes(link.to))}
            onClick={() => onPair([link.from, link.to])}
          >
            {word}
          </button>
        )}
      >
        {start && pointer && <path class="rubber-band" d={`M${start.x} ${start.y}L${pointer.x} ${pointer.y}`} />}
      </TeamGraph>
    </div>
  );
}
