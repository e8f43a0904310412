import type { BySeat } from '../../env/actions.ts';
import { ITEM_ART } from '../art/items.ts';
import { Picture } from '../art/picture.tsx';
import type { ChefView } from '../kitchen/view.ts';
import { useGameText } from '../text/game-text.ts';
import { Portrait } from './portrait.tsx';

/** What each chef holds, in a picture and in words. */
export function Hands({ chefs }: { readonly chefs: BySeat<ChefView> }) {
  const text = useGameText();
  return (
    <ul class="hands">
      {chefs.map(({ character, held }, index) => (
        <li key={index}>
          <Portrait {...character} />
          <span class="hands-words">
            <b>{character.name}</b>
            <span>{held ? text.holding(text.items[held]) : text.emptyHands}</span>
          </span>
          {held && <Picture of={ITEM_ART[held]} />}
        </li>
      ))}
    </ul>
  );
}
