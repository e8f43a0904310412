import type { Directive } from '../env/directives.ts';
import type { Phrase } from '../env/messages.ts';
import type { Move, Player } from '../env/player.ts';
import type { TeamAct } from '../env/team/acts.ts';
import type { Input, Step } from './protocol.ts';

/** Our page keeps at most three inputs waiting. More arrive together only after the network has stalled. */
export const MAX_QUEUED_INPUTS = 4;
export const MAX_QUEUED_PHRASES = 3;

/** What the person has said that has yet to be played, one a tick. Unlike inputs, it outlasts a connection. */
export interface Waiting {
  readonly directives: readonly Directive[];
  readonly acts: readonly TeamAct[];
}

/** The person's seat. It plays their inputs in order, one a tick, so that two presses within a tick both happen. */
export class KeyboardPlayer implements Player {
  #inputs: Input[] = [];
  #phrases: Phrase[] = [];
  #directives: readonly Directive[] = [];
  #acts: readonly TeamAct[] = [];
  #lastSeq = 0;
  #ack = 0;

  /** The `seq` of the last input that was played or given up. */
  get ack(): number {
    return this.#ack;
  }

  get queued(): number {
    return this.#inputs.length;
  }

  /** Each array is a new one whenever it changes. */
  get waiting(): Waiting {
    return { directives: this.#directives, acts: this.#acts };
  }

  get waitingCount(): number {
    return this.#directives.length + this.#acts.length;
  }

  /** When the queue is full its oldest input is given up, which bounds how late any input is played. */
  press(input: Input): void {
    if (input.seq <= this.#lastSeq) return;
    this.#lastSeq = input.seq;
    if (this.#inputs.push(input) > MAX_QUEUED_INPUTS) this.#inputs.shift();
  }

  say(phrase: Phrase): void {
    if (this.#phrases.length < MAX_QUEUED_PHRASES) this.#phrases.push(phrase);
  }

  /** A stop takes the place of all that wait. */
  direct(directive: Directive): void {
    if (directive.kind !== 'stop') this.#directives = [...this.#directives, directive];
    else if (this.#directives.at(-1)?.kind !== 'stop') this.#directives = [directive];
  }

  address(act: TeamAct): void {
    this.#acts = [...this.#acts, act];
  }

  step({ action = 'stay', say }: Pick<Step, 'action' | 'say'>): void {
    if (action !== 'stay') this.press({ seq: this.#lastSeq + 1, action });
    if (say) this.say(say);
  }

  /** Gives up the inputs of a connection that is gone. */
  forgetInputs(): void {
    this.#inputs = [];
    this.#ack = this.#lastSeq;
  }

  /** For a resumed game, whose inputs up to `seq` were played before. */
  acknowledge(seq: number): void {
    this.#lastSeq = seq;
    this.forgetInputs();
  }

  act(): Move {
    const input = this.#inputs.shift();
    const phrase = this.#phrases.shift();
    const direct = this.#directives[0];
    const address = this.#acts[0];
    if (input) this.#ack = input.seq;
    if (direct) this.#directives = this.#directives.slice(1);
    if (address) this.#acts = this.#acts.slice(1);
    return { action: input?.action ?? 'stay', say: phrase && { phrase }, direct, address };
  }
}
