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
  #lastSeq = 0;
  #ack = 0;

  /** The `seq` of the last input that was played or given up. */
  get ack(): number {
    return this.#ack;
  }

  get queued(): number {
    return this.#inputs.length;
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

  step({ action = 'stay', say }: Step): void {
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
    if (input) this.#ack = input.seq;
    return { action: input?.action ?? 'stay', say: phrase && { phrase } };
  }
}
