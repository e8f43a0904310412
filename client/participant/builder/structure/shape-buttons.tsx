import type { Link } from '../../../../env/team/formation.ts';
import { line, oval } from '../../../art/drawing.ts';
import { Picture } from '../../../art/picture.tsx';
import { seatsOf } from '../../../team/graph-places.ts';
import { useParticipantText } from '../../../text/participant-text.ts';
import type { Roster } from '../team-edits.ts';
import { SHAPES, type Shape } from './shapes.ts';

const DIAMOND = [
  [0, -15],
  [24, 0],
  [0, 15],
  [-24, 0],
] as const;

function icon(lines: string, colour: string, dots: readonly (readonly [number, number])[]) {
  return [line(lines, colour, 2.4), line(dots.map(([x, y]) => oval(x, y, 2.2)).join(''), '#f5f1e6', 5)];
}

const ICONS = {
  flat: icon('M0-15L24 0L0 15L-24 0zV15M-24 0H24', '#9fd8ff', DIAMOND),
  led: icon('M-24 13L0-13L24 13M0-13V13', '#ffd34d', [
    [0, -13],
    [-24, 13],
    [0, 13],
    [24, 13],
  ]),
  tiers: icon('M0-16V0L-20 15M0 0L20 15', '#ffd34d', [
    [0, -16],
    [0, 0],
    [-20, 15],
    [20, 15],
  ]),
  none: icon('', 'none', DIAMOND),
};

export function ShapeButtons({ team, onLinks }: { readonly team: Roster; readonly onLinks: (links: Link[]) => void }) {
  const { shapes } = useParticipantText().builder.structure;
  return (
    <fieldset class="shapes">
      <legend>{shapes.title}</legend>
      {(Object.keys(SHAPES) as Shape[]).map((shape) => (
        <button key={shape} type="button" class="option" onClick={() => onLinks(SHAPES[shape](seatsOf(team)))}>
          <Picture of={ICONS[shape]} frame={[-32, -22, 64, 44]} />
          {shapes[shape]}
        </button>
      ))}
    </fieldset>
  );
}
