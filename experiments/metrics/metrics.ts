import { type Receipt, ReceiptTally } from '../../agent/mind/receipt.ts';
import { isAgentNote } from '../../agent/notes.ts';
import { type OutsideReceipt, OutsideTally } from '../../agent/outside/outside-receipt.ts';
import type { BySeat, Seat } from '../../env/actions.ts';
import type { Kitchen } from '../../env/kitchen.ts';
import { PHRASES, type Phrase } from '../../env/messages.ts';
import type { Note } from '../../env/player.ts';
import { sum } from '../analysis/descriptives.ts';
import { maySpeak, type Side } from '../trial/communication.ts';
import { takesDirections } from '../trial/directing.ts';
import type { LogHeader } from '../trial/log-format.ts';
import type { TickReport } from '../trial/tick-report.ts';
import { type DirectionCounts, DirectionTally } from './direction-counts.ts';
import { type DuplicatedWork, DuplicatedWorkTally } from './duplicated-work.ts';
import { type Fluency, FluencyTally } from './fluency.ts';
import { type KeyEventCounts, KeyEventTally } from './key-events.ts';
import { type SayDo, SayDoTally } from './say-do.ts';
import { StallWatch } from './stalls.ts';
import { type TeamCounts, TeamTally } from './team-counts.ts';

export interface SeatMetrics {
  readonly player: string;
  readonly keyEvents: KeyEventCounts;
  readonly wrongServes: number;
  readonly messages: number;
  /** Null for a player that is not meant to cook, and for people and outside players, whose role is unknown. */
  readonly stalled: boolean | null;
  /** Null for a player with no mind. Only a mind module has a `base`. */
  readonly receipt: (Receipt & { readonly mind: string; readonly base?: string }) | null;
  /** Only for a program or a module. */
  readonly outside?: OutsideReceipt;
}

/** Whether a seat's player, or its mind, missed too much of the game for it to count. */
export function isFlagged({ receipt, outside }: SeatMetrics): boolean {
  return !!(receipt?.flagged || outside?.flagged);
}

/** Duplicated work is counted only in games that log a teammate's process. */
export interface Metrics extends Partial<DuplicatedWork> {
  readonly ticks: number;
  readonly score: number;
  readonly served: number;
  /** The agent's share of the key events in correctly served burgers. Null if none was served or it had no seat. */
  readonly contributionRate: number | null;
  /** Missed orders, wrong serves and fires. */
  readonly failureCount: number;
  readonly missedOrders: number;
  readonly wrongServes: number;
  readonly fires: number;
  /** Sent by the person. Null, not 0, where they could not send. */
  readonly messageCount: number | null;
  readonly messagesByType: Readonly<Record<Phrase, number>> | null;
  readonly fluency: Fluency | null;
  readonly sayDo: SayDo;
  /** Only where the teammate takes directions. */
  readonly directions?: DirectionCounts;
  /** Only in a team's game, whose talk is counted here and not as messages. */
  readonly team?: TeamCounts;
  readonly seats: BySeat<SeatMetrics>;
}

interface SeatTally {
  wrongServes: number;
  messages: number;
  readonly receipt: ReceiptTally | undefined;
  readonly stalls: StallWatch | undefined;
  outside?: OutsideTally;
}

/** Adds up a game as it is played. A replay feeds it the same way, so metrics are a pure function of the log. */
export class MetricsTally {
  readonly #header: LogHeader;
  readonly #keyEvents: KeyEventTally;
  readonly #seats: BySeat<SeatTally>;
  readonly #fluency: FluencyTally;
  readonly #sayDo: SayDoTally;
  readonly #duplicated: DuplicatedWorkTally | undefined;
  readonly #directions: DirectionTally | undefined;
  readonly #team: TeamTally | undefined;
  readonly #phrases = Object.fromEntries(PHRASES.map((phrase) => [phrase, 0])) as Record<Phrase, number>;
  #kitchen: Kitchen;
  #served = 0;
  #missedOrders = 0;
  #fires = 0;

  constructor(header: LogHeader, kitchen: Kitchen) {
    this.#header = header;
    this.#kitchen = kitchen;
    this.#keyEvents = new KeyEventTally(header.seats.length);
    const sides = header.seats.map(({ side }) => side);
    this.#fluency = new FluencyTally(sides);
    this.#sayDo = new SayDoTally(sides);
    if (header.seats.some(({ concurrency }) => concurrency)) this.#duplicated = new DuplicatedWorkTally(sides);
    if (takesDirections(header.seats)) this.#directions = new DirectionTally();
    this.#team = header.team && new TeamTally(header.team);
    this.#seats = header.seats.map(({ mind, shifts }, index) => ({
      wrongServes: 0,
      messages: 0,
      // A member's beliefs come from reflection and have no interval, so they are neither fresh nor stale.
      receipt: mind && new ReceiptTally(mind.thinking, mind.tom && !header.team),
      stalls: shifts && new StallWatch(index + 1, shifts, header.team?.members[index]?.roles),
    }));
  }

  addTick(report: TickReport): void {
    this.#kitchen = report.kitchen;
    this.#fluency.add(report.actions);
    this.#sayDo.add(report);
    this.#duplicated?.add(report);
    this.#directions?.add(report.directives);
    if (report.team) for (const act of report.team.acts) this.#team?.add(act);
    for (const { stalls } of this.#seats) stalls?.add(report);
    for (const event of report.events) {
      this.#keyEvents.add(event);
      if (event.type === 'served') this.#served++;
      if (event.type === 'orderMissed') this.#missedOrders++;
      if (event.type === 'fireStarted') this.#fires++;
      const culprit = event.type === 'wrongServe' && this.#seats[event.seat - 1];
      if (culprit) culprit.wrongServes++;
    }
    for (const message of report.messages) {
      const sender = this.#seats[message.seat - 1];
      if (sender) sender.messages++;
      if ('phrase' in message && this.#header.seats[message.seat - 1]?.side === 'human')
        this.#phrases[message.phrase]++;
    }
  }

  addNote(seat: Seat, note: Note): void {
    const tally = this.#seats[seat - 1];
    if (!tally || !isAgentNote(note)) return;
    tally.receipt?.add(note);
    this.#directions?.addNote(note);
    if (note.kind === 'process') tally.stalls?.addNote(note);
    if (note.kind !== 'outside') return;
    tally.outside ??= new OutsideTally();
    tally.outside.add(note);
  }

  metrics(): Metrics {
    const { t: ticks, score } = this.#kitchen;
    const seats = this.#header.seats.map(({ player, mind }, index): SeatMetrics => {
      const { wrongServes = 0, messages = 0, receipt, stalls, outside } = this.#seats[index] ?? {};
      const keyEvents = { ...this.#keyEvents.counts[index] } as KeyEventCounts;
      const signed =
        mind && receipt ? { mind: mind.kind, ...(mind.base && { base: mind.base }), ...receipt.receipt(ticks) } : null;
      return {
        player,
        keyEvents,
        wrongServes,
        messages,
        stalled: stalls?.stalled ?? null,
        receipt: signed,
        ...(outside && { outside: outside.receipt(ticks) }),
      };
    });
    const on = (side: Side): SeatMetrics[] => seats.filter((_, index) => this.#header.seats[index]?.side === side);
    const keyEventsOf = (some: SeatMetrics[]): number => sum(some.flatMap(({ keyEvents }) => Object.values(keyEvents)));
    const wrongServes = sum(seats.map((seat) => seat.wrongServes));
    const couldSend = maySpeak(this.#header.communication, 'human');
    return {
      ticks,
      score,
      served: this.#served,
      contributionRate:
        this.#served > 0 && on('agent').length > 0 ? keyEventsOf(on('agent')) / keyEventsOf(seats) : null,
      failureCount: this.#missedOrders + wrongServes + this.#fires,
      missedOrders: this.#missedOrders,
      wrongServes,
      fires: this.#fires,
      messageCount: couldSend ? sum(on('human').map(({ messages }) => messages)) : null,
      messagesByType: couldSend ? { ...this.#phrases } : null,
      fluency: this.#fluencyOf(on('agent').length),
      sayDo: this.#sayDo.sayDo(),
      ...this.#duplicated?.counts(),
      ...(this.#directions && { directions: this.#directions.counts() }),
      ...(this.#team && { team: this.#team.counts() }),
      seats,
    };
  }

  /** Some agent of several is nearly always active, so that figure would only tell a team's size. */
  #fluencyOf(agents: number): Fluency | null {
    const fluency = this.#fluency.fluency();
    return fluency && this.#team && agents > 1 ? { ...fluency, agentIdle: null, bothActive: null } : fluency;
  }
}
