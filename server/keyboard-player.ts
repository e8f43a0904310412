import type { Directive } from '../env/directives.ts';
import type { Phrase } from '../env/messages.ts';
import type { Move, Player } from '../env/player.ts';
import type { Input, Step } from './protocol.ts';

/** Our page keeps at most three inputs waiting. More arrive together only after the network has stalled. */
export const MAX_QUEUED_INPUTS = 4;
export const MAX_QUEUED_PHRASES = 3;

/** The person's seat. It plays their inputs in order, one a tick, so that two presses within a tick both happen. */
export class KeyboardPlayer implements Player {
  #inputs: Input[] = [];
  #phrases: Phrase[] = [];
  #waiting: readonly Directive[] = [];
  #lastSeq = 0;
  #ack = 0;

  /** The `seq` of the last input that was played or given up. */
  get ack(): number {
    return this.#ack;
  }

  get queued(): number {
    return this.#inputs.length;
  }

  /** Directions that have yet to be played, one a tick. The array is a new one whenever they change. */
  get waiting(): readonly Directive[] {
    return this.#waiting;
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

  /** A stop takes the place of all that wait. Unlike inputs, directions outlast a connection. */
  direct(directive: Directive): void {
    if (directive.kind !== 'stop') this.#waiting = [...this.#waiting, directive];
    else if (this.#waiting.at(-1)?.kind !== 'stop') this.#waiting = [directive];
  }

  step({ action = 'stay', say }: Omit<Step, 'direct'>): void {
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
    const direct = this.#waiting[0];
    if (input) this.#ack = input.seq;
    if (direct) this.#waiting = this.#waiting.slice(1);
    return { action: input?.action ?? 'stay', say: phrase && { phrase }, direct };
  }
}
