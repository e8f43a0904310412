import { liesIn } from '../env/bounded-directive.ts';
import { directiveSchema } from '../env/directive-schema.ts';
import { type Directive, MAX_DIRECTIVE_CHARACTERS, MAX_REFERENTS } from '../env/directives.ts';
import type { Kitchen } from '../env/kitchen.ts';
import { oneLine } from '../env/messages.ts';
import type { KeyboardPlayer } from './keyboard-player.ts';
import type { Limits } from './limits.ts';
import type { DirectionRefusal } from './protocol.ts';
import { RateLimiter } from './rate-limiter.ts';

export const MAX_WAITING_DIRECTIONS = 5;

/** Checks what a browser sends as a direction, and hands it to the person's seat or says why not. */
export class DirectionDesk {
  readonly #person: KeyboardPlayer;
  /** Null in lockstep, where the wall clock means nothing. */
  readonly #rate: RateLimiter | null;

  constructor(person: KeyboardPlayer, limits: Limits) {
    this.#person = person;
    this.#rate = limits.lockstep ? null : new RateLimiter(limits.directionBurst, limits.directionsPerMinute);
  }

  /** Null if it was taken, as a stop always is. */
  take(untrusted: unknown, kitchen: Kitchen): DirectionRefusal | null {
    const { data: directive } = directiveSchema.safeParse(untrusted);
    if (!directive) return refusalOfMalformed(untrusted);
    if (directive.kind === 'stop') {
      this.#person.direct(directive);
      return null;
    }
    const instruction = { ...directive, text: oneLine(directive.text) };
    const reason = this.#objectionTo(instruction, kitchen);
    if (reason) return { reason, text: instruction.text };
    this.#person.direct(instruction);
    return null;
  }

  #objectionTo(
    { text, pointing }: Extract<Directive, { kind: 'instruct' }>,
    kitchen: Kitchen,
  ): DirectionRefusal['reason'] | null {
    if (text === '' && pointing.length === 0) return 'empty';
    if (!pointing.every((referent) => liesIn(kitchen, referent))) return 'notInKitchen';
    if (this.#person.waiting.length >= MAX_WAITING_DIRECTIONS) return 'tooMany';
    return this.#rate?.take('') ? 'tooFast' : null;
  }
}

function refusalOfMalformed(untrusted: unknown): DirectionRefusal {
  const { text, pointing }: Readonly<Record<string, unknown>> = Object(untrusted);
  const words = typeof text === 'string' ? text : '';
  const isLong =
    words.length > MAX_DIRECTIVE_CHARACTERS || (Array.isArray(pointing) && pointing.length > MAX_REFERENTS);
  return { reason: isLong ? 'tooLong' : 'invalid', text: oneLine(words) };
}
