import { useMemo } from 'preact/hooks';
import { chefArt, type Look, STANDING } from '../art/chefs.ts';
import { Picture } from '../art/picture.tsx';

/** A chef's head and hat. */
export function Portrait({ hat, isRobot }: Look) {
  const art = useMemo(() => chefArt({ hat, isRobot }, STANDING), [hat, isRobot]);
  return <Picture of={art} frame={[-40, -64, 80, 80]} class="portrait" />;
}
