import type { GameSetup } from '../protocol.ts';
import type { Playing, Sight } from '../study-protocol.ts';
import { type LastSeen, playOverSocket, type Sitting } from './game-socket.ts';
import type { Ledger } from './ledger.ts';
import type { Tab } from './tab.ts';

export interface Played {
  /** Null if they never saw the kitchen. */
  readonly seen: (LastSeen & { readonly setup: GameSetup }) | null;
  /** What the server showed once the game no longer ran. Null if they left before that. */
  readonly next: Sight | null;
}

/** Plays the screen's game. As on the page, a lost socket leads to a new ticket, and so back into the same game. */
export async function playThrough(
  tab: Tab,
  { screen }: Sight,
  sittingFor: (setup: GameSetup) => Sitting,
  { ledger, position }: { readonly ledger: Ledger; readonly position: number },
): Promise<Played> {
  let seen: Played['seen'] = null;
  for (const patience = tab.patience(); ; ) {
    const playing = await tab.post<Playing>('play', { screen });
    const { ticket } = playing;
    if (!ticket) return { seen, next: playing };
    const latest = await playOverSocket(tab.origin, ticket, { ...sittingFor(ticket.setup), watcher: tab.watcher });
    if (latest) {
      if (seen) ledger.rejoins.push({ position, leftAt: seen.ticks, resumedAt: latest.joinedAt });
      if (latest.ticks > latest.joinedAt) patience.renew();
      seen = { ...latest, setup: ticket.setup };
    }
    if (latest?.parting === 'left') return { seen, next: null };
    if (latest?.parting === 'ended') {
      const next = await tab.post('pulse', { isActive: true });
      if (next.screen !== screen || !('status' in next.view) || next.view.status !== 'running') return { seen, next };
      // It is still being stored, or the server stopped before it was, and then its last ticks are played again.
      await patience.wait('the game ended, but was never stored');
    } else {
      ledger.lostSockets++;
      await patience.wait('the game could not be joined');
    }
  }
}
