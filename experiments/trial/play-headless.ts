import type { Metrics } from '../metrics/metrics.ts';
import { startDeadlineClock } from './deadline-clock.ts';
import type { Trial } from './trial.ts';

/**
 * Plays a trial to its end as fast as its players allow, or by the wall clock if a mind's latency is `real`.
 * A player's failure ends it at once as an `error`, and is told by that seat's receipt.
 */
export async function playHeadless(trial: Trial): Promise<Metrics> {
  try {
    if (trial.header.seats.some(({ mind }) => mind?.thinking.latency === 'real')) await playInRealTime(trial);
    while (!trial.ending) {
      const waiting = trial.ready();
      if (waiting) await waiting;
      if (trial.failure) break;
      trial.advance();
    }
  } finally {
    trial.end('error');
  }
  return trial.metrics();
}

async function playInRealTime(trial: Trial): Promise<void> {
  await trial.started();
  return new Promise((resolve, reject) => {
    const stop = startDeadlineClock(trial.header.rules.tickMs, () => {
      try {
        if (trial.failure) trial.end('error');
        else trial.advance();
        if (!trial.ending) return;
        resolve();
      } catch (error) {
        reject(error);
      }
      stop();
    });
  });
}
