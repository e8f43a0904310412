import type { ComponentChildren } from 'preact';
import type { BySeat, Seat } from '../../env/actions.ts';
import { ITEM_ART } from '../art/items.ts';
import { Picture } from '../art/picture.tsx';
import type { ChefView } from '../kitchen/view.ts';
import { useGameText } from '../text/game-text.ts';
import { Portrait } from './portrait.tsx';

interface HandsProps {
  readonly chefs: BySeat<ChefView>;
  /** What to lay over a chef's entry. */
  readonly overlay?: ((seat: Seat) => ComponentChildren) | undefined;
}

/** What each chef holds, in a picture and in words. */
export function Hands({ chefs, overlay }: HandsProps) {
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
          {overlay?.(index + 1)}
        </li>
      ))}
    </ul>
  );
}
