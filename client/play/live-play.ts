import type { Directive } from '../../env/directives.ts';
import type { Layout } from '../../env/layout.ts';
import type { Phrase } from '../../env/messages.ts';
import { parseLayout } from '../../env/parse-layout.ts';
import type { TeamAct } from '../../env/team/acts.ts';
import type { GameSetup, Input, Presence, RoomState, ServerMessages, Ticket } from '../../server/protocol.ts';
import { Connection, type Link } from './connection.ts';
import { Pacer } from './pacer.ts';
import { type Prediction, Predictor } from './predictor.ts';

/** With this many unconfirmed, the connection has stalled, and predicting further would only need undoing. */
const MAX_UNCONFIRMED = 6;
/** Allowed for on top of the measured round trip. */
const JITTER_MS = 40;

/** Everything that a page needs to show a live game. A new one is made on each change. `acts` has all. */
export interface PlayStatus extends Partial<ServerMessages> {
  readonly link: Link;
  readonly presence: Presence;
  /** Null until the server has sent a state. */
  readonly prediction: Prediction | null;
}

/** The browser's side of one game, with no DOM in it: keys go in, and what to show comes out. */
export class LivePlay {
  readonly setup: GameSetup;
  readonly layout: Layout;
  readonly #connection: Connection;
  readonly #pacer: Pacer;
  readonly #onChange: () => void;
  #predictor: Predictor | null = null;
  #status: PlayStatus = { link: 'connecting', presence: 'hidden', prediction: null };
  #stateArrivedAt = 0;
  #maySayAt = 0;
  #mayStopAt = 0;
  #isComposing = false;
  #repeatTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(origin: string, ticket: Ticket, onChange: () => void) {
    this.setup = ticket.setup;
    this.layout = parseLayout(ticket.setup.rows);
    this.#pacer = new Pacer(ticket.setup.rules.tickMs);
    this.#onChange = onChange;
    this.#connection = new Connection(origin, ticket, {
      onState: (state, isFirst) => this.#takeState(state, isFirst),
      onNews: (news) => this.#takeNews(news),
      // An ended game has nothing more to send, so a socket to it that closes stays closed.
      onLink: (link) => (this.isOver ? this.close() : this.#update({ link })),
    });
  }

  get status(): PlayStatus {
    return this.#status;
  }

  get isPlaying(): boolean {
    const { link, presence, prediction } = this.#status;
    return link === 'online' && presence === 'here' && prediction?.state.phase === 'playing';
  }

  get isOver(): boolean {
    return this.#status.link === 'gone' || this.#status.prediction?.state.phase === 'ended';
  }

  /** How long a tick lasts now. Null while the clock stands still for the person's typing. */
  get tickMs(): number | null {
    return (this.#status.pace ?? this.setup.rules).tickMs;
  }

  /** The game does not start or go on until this is `here`. */
  attend(presence: Presence): void {
    if (presence === this.#status.presence) return;
    this.#connection.send('presence', presence);
    this.#update({ presence });
  }

  press(key: Input['action']): void {
    this.#pacer.hold(key);
    if (this.#maySend() && this.#pacer.admit(key, performance.now())) this.#send(key);
    this.#repeat();
  }

  release(key: Input['action']): void {
    this.#pacer.release(key);
  }

  releaseAll(): void {
    this.#pacer.releaseAll();
  }

  /** At most two a tick are sent, which keeps any mashing far below the server's limit. */
  say(phrase: Phrase): void {
    const now = performance.now();
    const gapMs = this.setup.rules.tickMs / 2;
    if (!this.isPlaying || !this.setup.maySpeak || now < this.#maySayAt - gapMs) return;
    this.#maySayAt = Math.max(now, this.#maySayAt) + gapMs;
    this.#connection.send('say', phrase);
  }

  /** Whether it was sent. A stop that follows another within two ticks is a double click, and is not. */
  direct(directive: Directive): boolean {
    const now = performance.now();
    if (this.#status.link !== 'online' || this.isOver || !this.setup.directing) return false;
    if (directive.kind === 'stop' && now < this.#mayStopAt) return false;
    this.#mayStopAt = directive.kind === 'stop' ? now + 2 * this.setup.rules.tickMs : 0;
    this.#connection.send('direct', directive);
    return true;
  }

  /** Whether it was sent. */
  address(act: TeamAct): boolean {
    if (this.isPlaying) this.#connection.send('address', act);
    return this.isPlaying;
  }

  /** The person has begun or ceased to type or speak a direction or an act. */
  compose(isComposing: boolean): void {
    if (isComposing === this.#isComposing) return;
    this.#isComposing = isComposing;
    this.#connection.send('typing', isComposing);
  }

  /** Takes the game back from another tab. */
  reclaim(): void {
    this.#connection.reconnect();
  }

  quit(): void {
    this.#connection.send('quit', undefined);
  }

  close(): void {
    clearTimeout(this.#repeatTimer);
    this.#connection.close();
  }

  #takeNews(news: Partial<PlayStatus>): void {
    if (news.pace?.tickMs) this.#pacer.retime(news.pace.tickMs, performance.now());
    const earlier = news.acts ? (this.#status.acts?.acts.slice(0, news.acts.from) ?? []) : [];
    this.#update(news.acts ? { ...news, acts: { from: 0, acts: [...earlier, ...news.acts.acts] } } : news);
    if (news.pace) this.#repeat();
  }

  #takeState(state: RoomState, isFirst: boolean): void {
    if (isFirst || !this.#predictor) {
      this.#predictor = new Predictor(this.layout, this.setup.rules, this.setup.seat, state, this.setup.team);
      this.#connection.send('presence', this.#status.presence);
      if (this.#isComposing) this.#connection.send('typing', true);
    } else this.#predictor.confirm(state);
    this.#stateArrivedAt = performance.now();
    this.#pacer.heedQueue(state.queued, this.#stateArrivedAt);
    this.#update({ link: 'online', prediction: this.#predictor.prediction });
    this.#repeat();
  }

  #maySend(): boolean {
    return this.isPlaying && this.tickMs !== null && (this.#predictor?.unconfirmed ?? 0) < MAX_UNCONFIRMED;
  }

  #send(key: Input['action']): void {
    if (!this.#predictor) return;
    const aheadMs = performance.now() - this.#stateArrivedAt + this.#connection.roundTripMs + JITTER_MS;
    const unseenTicks = Math.floor(aheadMs / (this.tickMs ?? this.setup.rules.tickMs));
    this.#connection.send('input', this.#predictor.add(key, unseenTicks));
    this.#update({ prediction: this.#predictor.prediction });
  }

  /** Sends what is due, and sets a timer for what will be. Each new state runs it again. */
  #repeat(): void {
    clearTimeout(this.#repeatTimer);
    const predictor = this.#predictor;
    if (!predictor || !this.#maySend()) return;
    const now = performance.now();
    const key = this.#pacer.next(now, (held) => predictor.isWorthRepeating(held));
    if (key) this.#send(key);
    const waitMs = this.#pacer.dueAt - now;
    if (waitMs > 0) this.#repeatTimer = setTimeout(() => this.#repeat(), Math.ceil(waitMs));
  }

  #update(change: Partial<PlayStatus>): void {
    this.#status = { ...this.#status, ...change };
    this.#onChange();
  }
}
