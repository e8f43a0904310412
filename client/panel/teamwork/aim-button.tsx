import type { RefObject } from 'preact';
import { isDirection } from '../../../env/actions.ts';
import type { Layout, Point } from '../../../env/layout.ts';
import { Picture } from '../../art/picture.tsx';
import { ICONS } from '../../art/teamwork.ts';
import { ahead } from '../../kitchen/chef-sprite.ts';
import { ACTION_CODES } from '../../play/keyboard.ts';
import { useGameText } from '../../text/game-text.ts';

interface AimButtonProps {
  readonly button: RefObject<HTMLButtonElement | null>;
  readonly layout: Layout;
  readonly cursor: Point | null;
  readonly isDisabled: boolean;
  /** Starts to aim, or picks the cursor's tile. */
  readonly onPress: () => void;
  readonly onMove: (cursor: Point | null) => void;
}

/** Pointing by keyboard. While it aims, the keys that walk move a cursor over the kitchen. */
export function AimButton({ button, layout, cursor, isDisabled, onPress, onMove }: AimButtonProps) {
  const { pointing } = useGameText().directing;
  function steer(event: KeyboardEvent): void {
    const action = ACTION_CODES[event.code];
    if (!cursor || !action || !isDirection(action)) return;
    event.preventDefault();
    const { x, y } = ahead(cursor, action);
    if (x >= 0 && y >= 0 && x < layout.width && y < layout.height) onMove({ x, y });
  }
  return (
    <button
      ref={button}
      type="button"
      class="button icon"
      title={`${pointing.button} (T)`}
      aria-label={pointing.button}
      aria-keyshortcuts="T"
      aria-pressed={cursor !== null}
      disabled={isDisabled}
      onClick={onPress}
      onKeyDown={steer}
      onBlur={() => onMove(null)}
    >
      <Picture of={ICONS.aim} />
    </button>
  );
}
