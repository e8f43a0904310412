import type { LivePlay } from '../../play/live-play.ts';
import { useGameText } from '../../text/game-text.ts';

function paceOf({ isPlaying, tickMs, setup, status }: LivePlay): 'slowed' | 'frozen' | 'capped' | null {
  if (!isPlaying) return null;
  if (status.pace?.capped) return 'capped';
  return tickMs === null ? 'frozen' : tickMs > setup.rules.tickMs ? 'slowed' : null;
}

/** What the person's typing does to the clock. */
export function PaceBadge({ play }: { readonly play: LivePlay }) {
  const { paces } = useGameText().directing;
  const pace = paceOf(play);
  return (
    <p role="status" class={pace ? `pace ${pace}` : undefined}>
      {pace && paces[pace]}
    </p>
  );
}
