import { PULSE_IN_PLAY_MS, PULSE_MS } from '../../../server/study-protocol.ts';
import type { Visit } from './visit.ts';

/** Keeps the server told that the person is still here, and saves what it can when they leave. */
export function watchActivity(visit: Visit): void {
  let isActive = false;
  const pulse = async (): Promise<void> => {
    const wasActive = isActive;
    isActive = false;
    if (!(await visit.pulse(wasActive))) isActive ||= wasActive;
  };
  const noteActivity = (): void => {
    isActive = true;
  };
  for (const type of ['keydown', 'pointerdown', 'pointermove', 'wheel', 'input']) {
    addEventListener(type, noteActivity, { capture: true, passive: true });
  }
  let quietMs = 0;
  setInterval(() => {
    quietMs += PULSE_MS;
    if (visit.isInPlay && quietMs < PULSE_IN_PLAY_MS) return;
    quietMs = 0;
    void pulse();
  }, PULSE_MS);
  addEventListener('online', pulse);
  addEventListener('pagehide', () => visit.sendAnswersAtOnce());
  document.addEventListener('visibilitychange', () => (document.hidden ? visit.sendAnswers() : void pulse()));
}
