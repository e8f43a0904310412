import type { LivePlay } from '../play/live-play.ts';
import { useGameText } from '../text/game-text.ts';

export function PauseButton({ play, onPress }: { readonly play: LivePlay; readonly onPress: () => void }) {
  const text = useGameText();
  return (
    <button type="button" class="button" aria-keyshortcuts="P" onClick={onPress}>
      {play.status.presence === 'paused' ? text.resume : text.pause} <kbd>P</kbd>
    </button>
  );
}
