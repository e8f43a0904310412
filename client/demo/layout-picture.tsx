import { useMemo } from 'preact/hooks';
import { type Cell, pointOf } from '../../env/layout.ts';
import { parseLayout } from '../../env/parse-layout.ts';
import { chefArt, STANDING } from '../art/chefs.ts';
import { type Drawing, placed, TILE_UNITS } from '../art/drawing.ts';
import { WORKTOP_Y } from '../art/fixtures.ts';
import { ITEM_ART } from '../art/items.ts';
import { Picture } from '../art/picture.tsx';
import { roomArt } from '../art/room.ts';
import { PERSON, TEAMMATE } from './cast.ts';

/** A kitchen as a game finds it. */
export function LayoutPicture({ rows }: { readonly rows: readonly string[] }) {
  const layout = useMemo(() => parseLayout(rows), [rows]);
  const art = useMemo(() => {
    const at = (cell: Cell, drawing: Drawing): Drawing => {
      const { x, y } = pointOf(layout, cell);
      return placed((x + 0.5) * TILE_UNITS, (y + 0.5) * TILE_UNITS + WORKTOP_Y, 1, drawing);
    };
    return [
      roomArt(layout),
      layout.extinguishers.map((cell) => at(cell, ITEM_ART.extinguisher)),
      layout.starts.slice(0, 2).map((cell, index) => at(cell, chefArt(index ? TEAMMATE : PERSON, STANDING))),
    ];
  }, [layout]);
  return <Picture of={art} frame={[0, 0, layout.width * TILE_UNITS, layout.height * TILE_UNITS]} />;
}
