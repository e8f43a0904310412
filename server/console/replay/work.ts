import type { Seat } from '../../../env/actions.ts';
import type { GivenDirective } from '../../../env/directives.ts';
import type { LogEntry, LogHeader } from '../../../experiments/trial/log-format.ts';
import type { TickReport } from '../../../experiments/trial/tick-report.ts';
import { castOf } from '../../../experiments/turns/cast.ts';
import { TurnTally } from '../../../experiments/turns/turns.ts';
import type { Turn } from '../../../experiments/turns/vocabulary.ts';
import type { ProcessState } from '../../protocol.ts';
import type { ProcessChange, Work } from '../replay-protocol.ts';
import { Activity } from './activity.ts';

/** Gathers the turns of a game that logs a process, and what both chefs did in them. */
export class WorkRecord {
  readonly #seat: Seat;
  readonly #header: LogHeader;
  readonly #entries: LogEntry[] = [];
  readonly #reports: TickReport[] = [];
  readonly #activity = new Activity();
  readonly #directives: GivenDirective[] = [];
  readonly #changes: ProcessChange[] = [];
  #process: ProcessState | null = null;
  /** Null once the log has grown. Later ticks can change a turn's codes, so they are all coded afresh. */
  #turns: readonly Turn[] | null = null;

  /** Null for a game with no turns. */
  static of(header: LogHeader): WorkRecord | null {
    const cast = castOf(header);
    return cast && new WorkRecord(header, cast.teammate);
  }

  private constructor(header: LogHeader, seat: Seat) {
    this.#header = header;
    this.#seat = seat;
  }

  add(entry: LogEntry): void {
    this.#entries.push(entry);
    this.#turns = null;
  }

  addTick(report: TickReport, process: ProcessState): void {
    this.#reports.push(report);
    this.#activity.add(report);
    this.#directives.push(...(report.directives ?? []));
    // The fold leaves an unchanged part the same object.
    const changed = Object.entries(process).filter(
      ([part, value]) => value !== this.#process?.[part as keyof ProcessState],
    );
    if (changed.length > 0) this.#changes.push({ t: report.kitchen.t, change: Object.fromEntries(changed) });
    this.#process = process;
  }

  since(from: number): Work {
    const { process, directions = false } = this.#header.seats[this.#seat - 1]?.concurrency ?? {};
    this.#turns ??= this.#coded();
    return {
      seat: this.#seat,
      showsProcess: process === 'shown',
      takesDirections: directions,
      turns: this.#turns,
      stretches: this.#activity.since(from),
      directives: this.#directives.filter(({ t }) => t >= from),
      changes: this.#changes.filter(({ t }) => t >= from),
    };
  }

  #coded(): Turn[] {
    const tally = new TurnTally({ header: this.#header, entries: this.#entries });
    for (const report of this.#reports) tally.add(report);
    return tally.turns();
  }
}
