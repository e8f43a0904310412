import { useRef } from 'preact/hooks';
import type { Visit } from './visit.ts';

/** Typing is sent at most this often, and also when the box is left. */
const TYPING_MS = 800;

/** Sends what the visit has noted: at once, or for typing, together with what follows. */
export function useSending(visit: Visit) {
  const timer = useRef<ReturnType<typeof setTimeout> | null>(null);
  function send(): void {
    clearTimeout(timer.current ?? undefined);
    timer.current = null;
    visit.sendAnswers();
  }
  function sendSoon(): void {
    timer.current ??= setTimeout(send, TYPING_MS);
  }
  return { send, sendSoon };
}
