import type { Action, BySeat, Seat } from '../../env/actions.ts';
import { boundedDirective } from '../../env/bounded-directive.ts';
import type { GivenDirective } from '../../env/directives.ts';
import type { KitchenEvent } from '../../env/events.ts';
import { createKitchen, isOver, type Kitchen } from '../../env/kitchen.ts';
import type { Layout } from '../../env/layout.ts';
import { MAX_MESSAGE_CHARACTERS, type Message, type Utterance } from '../../env/messages.ts';
import { type OrderSource, seededOrders } from '../../env/orders.ts';
import type { Note, Player, SeatView } from '../../env/player.ts';
import { checksumOf } from '../../env/snapshot.ts';
import { step } from '../../env/step.ts';
import { reaches } from '../../env/team/acts.ts';
import { type Metrics, MetricsTally } from '../metrics/metrics.ts';
import { type Channels, channelsOf } from './communication.ts';
import { takesDirections } from './directing.ts';
import { CHECKSUM_INTERVAL_TICKS, type Ending, type LogHeader, type LogSink } from './log-format.ts';
import { TeamGate, type TeamTick } from './team-gate.ts';
import type { SeatNote, TickReport } from './tick-report.ts';

export interface TrialOptions {
  readonly header: LogHeader;
  /** The header's layout, parsed. */
  readonly layout: Layout;
  readonly players: BySeat<Player>;
  readonly sink?: LogSink | undefined;
  /** Replaces the header's seeded orders. For scripts only: a log of such a game would not replay. */
  readonly orders?: OrderSource | undefined;
}

/** One game, and the only game loop. A room drives it from a timer, a match from a `for` loop, a replay from a log. */
export class Trial {
  readonly header: LogHeader;
  readonly #players: BySeat<Player>;
  readonly #channels: BySeat<Channels>;
  readonly #orders: OrderSource;
  readonly #sink: LogSink | undefined;
  readonly #tally: MetricsTally;
  readonly #gate: TeamGate | undefined;
  #kitchen: Kitchen;
  #events: readonly KitchenEvent[] = [];
  #messages: readonly Message[] = [];
  #directives: readonly GivenDirective[] | undefined;
  #teamTick: TeamTick | undefined;
  #ending: Ending | null = null;

  constructor({ header, layout, players, sink, orders }: TrialOptions) {
    this.header = header;
    this.#players = players;
    this.#channels = channelsOf(
      header.communication,
      header.seats.map(({ side }) => side),
    );
    this.#orders = orders ?? seededOrders(header.seed);
    this.#kitchen = createKitchen(layout, header.rules, players.length, this.#orders);
    this.#tally = new MetricsTally(header, this.#kitchen);
    this.#sink = sink;
    this.#gate = header.team && new TeamGate(header.team, sink);
    sink?.(header);
    this.#show();
  }

  get kitchen(): Kitchen {
    return this.#kitchen;
  }

  /** Null while the game goes on. */
  get ending(): Ending | null {
    return this.#ending;
  }

  /** The first player that can play no more. The driver decides whether the game goes on without it. */
  get failure(): { readonly seat: Seat; readonly message: string } | null {
    const index = this.#players.findIndex(({ failure }) => failure);
    const message = index < 0 ? null : this.#players[index]?.failure;
    return message ? { seat: index + 1, message } : null;
  }

  /** What a driver that goes by the clock awaits before it starts the clock. */
  async started(): Promise<void> {
    await Promise.all(this.#players.map((player) => player.started?.()));
  }

  /** What a headless driver must await before the next tick, if anything. Live play never waits. */
  ready(): Promise<unknown> | undefined {
    let waits: Promise<unknown> | undefined;
    for (const player of this.#players) {
      const wait = player.ready?.();
      if (wait) waits = waits ? Promise.all([waits, wait]) : wait;
    }
    return waits;
  }

  /** Plays one tick. The last one also ends the game. */
  advance(): TickReport {
    if (this.#ending) throw new Error('The game is over');
    const before = this.#kitchen;
    const t = before.t + 1;
    const actions: Action[] = [];
    const messages: Message[] = [];
    const notes: SeatNote[] = [];
    let directives: GivenDirective[] | undefined;
    for (const player of this.#players) {
      const seat = actions.length + 1;
      const view = this.#viewOf(seat);
      const { maySpeak } = view;
      const move = player.act(view);
      actions.push(move.action);
      if (move.notes) for (const note of move.notes) notes.push(this.#record(t, seat, note));
      const directive = move.direct && this.#mayDirect(seat) && boundedDirective(move.direct, before);
      if (directive) {
        this.#sink?.({ type: 'directive', t, seat, directive });
        directives = [...(directives ?? []), { t, seat, ...directive }];
      }
      if (move.address) this.#gate?.address(t, seat, move.address);
      if (!move.say) continue;
      const say = shortened(move.say);
      this.#sink?.({ type: maySpeak ? 'message' : 'refused', t, seat, say });
      if (maySpeak) messages.push({ t, seat, ...say });
    }
    const { kitchen, events } = this.#gate?.step(before, actions, this.#orders) ?? step(before, actions, this.#orders);
    const team = this.#gate?.takeTick();
    this.#kitchen = kitchen;
    this.#events = events;
    this.#messages = messages;
    this.#directives = directives;
    this.#teamTick = team;
    const hasChecksum = t % CHECKSUM_INTERVAL_TICKS === 0;
    this.#sink?.({ type: 'tick', t, actions, ...(hasChecksum && { checksum: checksumOf(kitchen) }) });
    const report = {
      kitchen,
      actions,
      events,
      messages,
      notes,
      ...(directives && { directives }),
      ...(team && { team }),
    };
    this.#tally.addTick(report);
    this.#show();
    if (isOver(kitchen)) this.end('finished');
    return report;
  }

  pause(reason: string): void {
    if (!this.#ending) this.#sink?.({ type: 'pause', t: this.#kitchen.t, reason });
  }

  resume(pausedMs: number): void {
    if (!this.#ending) this.#sink?.({ type: 'resume', t: this.#kitchen.t, pausedMs });
  }

  /** Stops the players and closes the log. Only the first call counts. */
  end(ending: Ending): void {
    if (this.#ending) return;
    this.#ending = ending;
    const { t, score } = this.#kitchen;
    for (const [index, player] of this.#players.entries()) {
      for (const note of player.finish?.() ?? []) this.#record(t, index + 1, note);
    }
    this.#sink?.({ type: 'end', t, ending, score, checksum: checksumOf(this.#kitchen) });
  }

  /** Stops the players and their calls, and leaves the log and the metrics as they stand. */
  halt(): void {
    for (const player of this.#players) player.finish?.();
  }

  /** For the ticks played so far. */
  metrics(): Metrics {
    return this.#tally.metrics();
  }

  #viewOf(seat: Seat): SeatView {
    const { maySpeak = false, mayHear = false } = this.#channels[seat - 1] ?? {};
    const view = { seat, kitchen: this.#kitchen, events: this.#events, messages: this.#messages, maySpeak, mayHear };
    const [directives, acts] = [this.#directives, this.#teamTick?.acts.filter((act) => reaches(act, seat))];
    if (!directives && !acts?.length) return view;
    return { ...view, ...(directives && { directives }), ...(acts?.length && { acts }) };
  }

  #mayDirect(seat: Seat): boolean {
    const { seats } = this.header;
    return seats[seat - 1]?.side === 'human' && takesDirections(seats);
  }

  #show(): void {
    for (let index = 0; index < this.#players.length; index++) this.#players[index]?.see?.(this.#viewOf(index + 1));
  }

  #record(t: number, seat: Seat, note: Note): SeatNote {
    this.#sink?.({ type: 'note', t, seat, note });
    this.#tally.addNote(seat, note);
    return { seat, note };
  }
}

function shortened(say: Utterance): Utterance {
  return 'text' in say ? { ...say, text: [...say.text].slice(0, MAX_MESSAGE_CHARACTERS).join('') } : say;
}
