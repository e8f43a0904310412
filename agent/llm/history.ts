import { isChefEvent } from '../../env/events.ts';
import type { SeatView } from '../../env/player.ts';
import type { Capabilities } from '../mind/mind.ts';
import { GameSummary } from './game-summary.ts';
import { chefName, eventWords, messageWords } from './narration.ts';

/** About 100 ticks of two busy chefs. Older events live on in the summary. */
const MAX_EVENTS = 40;
/** For each direction. They are kept apart from events, so a flood of messages cannot push out what was done. */
export const MAX_MESSAGES = 6;

interface Entry {
  readonly t: number;
  readonly text: string;
}

/** What one seat has seen of a game, in words. Its size does not depend on the game's length. */
export class History {
  readonly #capabilities: Capabilities;
  readonly #summary = new GameSummary();
  readonly #events: Entry[] = [];
  readonly #spoken: Entry[] = [];
  readonly #heard: Entry[] = [];
  /** The first thing that a partner did after each of our messages: the evidence of whether they listen. */
  readonly #sequels = new WeakMap<Entry, string>();

  constructor(capabilities: Capabilities) {
    this.#capabilities = capabilities;
  }

  observe(view: SeatView): void {
    const { seat, kitchen } = view;
    const { t } = kitchen;
    const { team } = this.#capabilities;
    // A member is told each chef's record instead.
    if (!team) this.#summary.observe(view);
    for (const event of view.events) {
      const text = eventWords(event, seat, kitchen, team);
      if (!text) continue;
      keep(this.#events, { t, text }, MAX_EVENTS);
      if (!isChefEvent(event) || event.seat === seat) continue;
      for (const entry of this.#spoken) if (!this.#sequels.has(entry)) this.#sequels.set(entry, `tick ${t}: ${text}`);
    }
    for (const message of view.messages) {
      const isOwn = message.seat === seat;
      if (!(isOwn ? this.#capabilities.maySpeak : this.#capabilities.mayHear)) continue;
      const text = messageWords(message, chefName(message.seat, seat, kitchen));
      keep(isOwn ? this.#spoken : this.#heard, { t, text }, MAX_MESSAGES);
    }
  }

  summary(): string[] {
    return this.#summary.lines();
  }

  /** Events and messages after a tick, oldest first. */
  since(tick: number): string[] {
    return [...this.#spoken, ...this.#heard, ...this.#events]
      .filter(({ t }) => t > tick)
      .sort((one, other) => one.t - other.t)
      .map(told);
  }

  /** All that is still kept word for word. A message from before the oldest event is told with what followed it. */
  latest(): string[] {
    const start = this.#events.length < MAX_EVENTS ? 0 : (this.#events[0]?.t ?? 0);
    const earlier = [...this.#spoken, ...this.#heard]
      .filter(({ t }) => t < start)
      .sort((one, other) => one.t - other.t);
    const withSequel = (entry: Entry): string => {
      const sequel = this.#sequels.get(entry);
      return sequel ? `${told(entry)} (next, ${sequel})` : told(entry);
    };
    return [...earlier.map(withSequel), ...this.since(start - 1)];
  }

  spoken(): string[] {
    return this.#spoken.map(told);
  }
}

function told({ t, text }: Entry): string {
  return `tick ${t}: ${text}`;
}

function keep(entries: Entry[], entry: Entry, most: number): void {
  if (entries.push(entry) > most) entries.shift();
}
