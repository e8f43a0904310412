import { useEffect, useState } from 'preact/hooks';
import type { Ticket } from '../../server/protocol.ts';
import { LivePlay } from '../play/live-play.ts';

/** Joins the ticket's game for as long as the component lives, and renders it again on every change. */
export function useLivePlay(ticket: Ticket): LivePlay {
  const [, setChanges] = useState(0);
  const [play] = useState(() => new LivePlay(location.origin, ticket, () => setChanges((count) => count + 1)));
  useEffect(() => () => play.close(), [play]);
  return play;
}
