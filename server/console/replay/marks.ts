import type { Cell } from '../../../env/layout.ts';
import type { LogEntry } from '../../../experiments/trial/log-format.ts';
import type { TickReport } from '../../../experiments/trial/tick-report.ts';
import { chatLineOf } from '../../bulletin.ts';
import type { Mark } from '../replay-protocol.ts';

/** Gathers what happened in the kitchen. An id depends only on what came before, so it holds as a log grows. */
export class KitchenMarks {
  readonly marks: Mark[] = [];
  /** Indexes into `marks`. */
  readonly #fires = new Map<Cell, number>();

  add({ kitchen: { t }, events, messages }: TickReport): void {
    const { marks } = this;
    const now = (): Pick<Mark, 'id' | 't' | 'until'> => ({ id: `k${marks.length}`, t, until: t });
    for (const message of messages) marks.push({ ...now(), kind: 'message', line: chatLineOf(message) });
    for (const event of events) {
      if (event.type === 'served')
        marks.push({ ...now(), kind: event.type, seat: event.seat, burger: event.order.type, points: event.points });
      else if (event.type === 'orderMissed')
        marks.push({ ...now(), kind: event.type, burger: event.order.type, points: event.points });
      else if (event.type === 'wrongServe')
        marks.push({ ...now(), kind: event.type, seat: event.seat, points: event.points });
      else if (event.type === 'fireStarted') {
        this.#fires.set(event.cell, marks.length);
        marks.push({ ...now(), until: null, kind: 'fire', seat: null });
      } else if (event.type === 'doused' && event.pressesLeft === 0) {
        const index = this.#fires.get(event.cell) ?? -1;
        const fire = marks[index];
        if (fire?.kind === 'fire') marks[index] = { ...fire, until: t, seat: event.seat };
      }
    }
  }
}

/** Pauses, and absences through which the game went on. Other absences lie within a pause. */
export class BreakMarks {
  readonly marks: Mark[] = [];
  #openPause = -1;

  add(entry: LogEntry): void {
    const { marks } = this;
    const [id, { t }] = [`b${marks.length}`, entry];
    if (entry.type === 'pause') {
      this.#openPause = marks.push({ id, t, until: null, kind: 'pause', reason: entry.reason, ms: null }) - 1;
    } else if (entry.type === 'absence' && entry.from < t) {
      marks.push({ id, t: entry.from, until: t, kind: 'absence', reason: entry.reason, ms: entry.ms });
    }
    const ms = entry.type === 'resume' ? entry.pausedMs : entry.type === 'timing' ? entry.stillPausedMs : undefined;
    const pause = marks[this.#openPause];
    if (ms === undefined || pause?.kind !== 'pause') return;
    marks[this.#openPause] = { ...pause, until: t, ms };
    this.#openPause = -1;
  }
}
