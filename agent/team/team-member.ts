import type { Move, Player, SeatView } from '../../env/player.ts';
import type { Formation } from '../../env/team/formation.ts';
import type { CrewHands } from '../crew/crew-hands.ts';
import type { Capabilities, Mind, MindSource } from '../mind/mind.ts';
import type { Latency } from '../mind/settings.ts';
import { type AgentNote, callsIn } from '../notes.ts';
import { Consulting } from '../process/consulting.ts';
import { Cycle } from './cycle.ts';

/**
 * An agent in a formed team: a crew's hands, and a mind that is asked only on demand. It runs none of a `Teammate`'s
 * scheduled modules, which assume one partner and would cost five times over.
 */
export class TeamMember implements Player {
  readonly #hands: CrewHands;
  readonly #mind: Mind;
  readonly #consulting: Consulting;
  readonly #cycle: Cycle;
  readonly #ended = new AbortController();
  readonly #notes: AgentNote[] = [];
  /** The tick of the next view. */
  #t = 0;

  constructor(
    hands: CrewHands,
    source: MindSource,
    capabilities: Capabilities & { team: Formation },
    latency: Latency,
  ) {
    const note = (written: AgentNote): void => void this.#notes.push(written);
    this.#hands = hands;
    this.#mind = source.create(capabilities);
    this.#consulting = new Consulting(this.#mind, latency, note);
    this.#cycle = new Cycle(hands, capabilities, this.#consulting, note);
  }

  act(view: SeatView): Move {
    this.#consulting.loggedCalls = null;
    this.#beforeHands(view);
    const { action, notes = [] } = this.#hands.act(view);
    const address = this.#afterHands(view);
    return { action, address, notes: [...this.#notes.splice(0), ...notes] };
  }

  recall(view: SeatView, move: Move): void {
    this.#consulting.loggedCalls = callsIn(move.notes);
    this.#beforeHands(view);
    this.#hands.recall(view, move);
    this.#afterHands(view);
    // The log has these already.
    this.#notes.length = 0;
  }

  ready(): Promise<void> | undefined {
    const awaited = this.#consulting.awaited(this.#t);
    return awaited.length > 0 ? Promise.all(awaited).then(() => undefined) : undefined;
  }

  finish(): readonly AgentNote[] {
    this.#consulting.drop(this.#t);
    this.#ended.abort();
    return this.#notes.splice(0);
  }

  #beforeHands(view: SeatView): void {
    this.#mind.observe(view);
    this.#cycle.beforeHands(view);
  }

  #afterHands(view: SeatView): Move['address'] {
    const address = this.#cycle.afterHands(view);
    const [{ macro }, { signal }] = [this.#hands, this.#ended];
    this.#consulting.send(view.kitchen.t, (unanswered) => ({
      view,
      belief: null,
      guideline: null,
      tasks: [],
      macro,
      unanswered,
      signal,
    }));
    this.#t = view.kitchen.t + 1;
    return address;
  }
}
