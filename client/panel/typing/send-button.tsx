import { Picture } from '../../art/picture.tsx';
import { ICONS } from '../../art/teamwork.ts';
import { useGameText } from '../../text/game-text.ts';

export function SendButton({ isDisabled }: { readonly isDisabled: boolean }) {
  const { send } = useGameText().directing;
  return (
    <button type="submit" class="button icon primary" title={send} aria-label={send} disabled={isDisabled}>
      <Picture of={ICONS.send} />
    </button>
  );
}
