import { isDeepStrictEqual } from 'node:util';
import { liesIn } from '../env/bounded-directive.ts';
import { directiveSchema } from '../env/directive-schema.ts';
import { type Directive, MAX_DIRECTIVE_CHARACTERS, MAX_REFERENTS } from '../env/directives.ts';
import type { Kitchen } from '../env/kitchen.ts';
import { oneLine } from '../env/messages.ts';
import type { TeamAct } from '../env/team/acts.ts';
import { boundedAct, wordsOf } from '../env/team/bounded-act.ts';
import type { KeyboardPlayer } from './keyboard-player.ts';
import type { Limits } from './limits.ts';
import type { DirectionRefusal, TeamRefusal } from './protocol.ts';
import { RateLimiter } from './rate-limiter.ts';

export const MAX_WAITING = 5;

/** Checks what a browser sends as a direction or an act, and hands it to the person's seat or says why not. */
export class Desk {
  readonly #person: KeyboardPlayer;
  /** Null in lockstep, where the wall clock means nothing. */
  readonly #rate: RateLimiter | null;

  constructor(person: KeyboardPlayer, limits: Limits) {
    this.#person = person;
    this.#rate = limits.lockstep ? null : new RateLimiter(limits.directionBurst, limits.directionsPerMinute);
  }

  /** Null if it was taken, as a stop always is. */
  takeDirection(untrusted: unknown, kitchen: Kitchen): DirectionRefusal | null {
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

  /** Null if it was taken, or was no act at all. */
  takeAct(untrusted: unknown): TeamRefusal | null {
    const bounded = boundedAct(untrusted);
    if (!bounded) return null;
    const act = { ...bounded, ...wordsOf(untrusted) };
    const reason = isDeepStrictEqual(act, bounded) ? (isEmpty(act) ? 'empty' : this.#excess()) : 'tooMuchText';
    if (reason) return { act, reason };
    this.#person.address(act);
    return null;
  }

  #objectionTo(
    { text, pointing }: Extract<Directive, { kind: 'instruct' }>,
    kitchen: Kitchen,
  ): DirectionRefusal['reason'] | null {
    if (text === '' && pointing.length === 0) return 'empty';
    if (!pointing.every((referent) => liesIn(kitchen, referent))) return 'notInKitchen';
    return this.#excess();
  }

  #excess(): 'tooMany' | 'tooFast' | null {
    if (this.#person.waitingCount >= MAX_WAITING) return 'tooMany';
    return this.#rate?.take('') ? 'tooFast' : null;
  }
}

/** An answer, a rating or the end of a conversation says something without a word. */
function isEmpty(act: TeamAct): boolean {
  if (act.kind === 'sharedModel' || act.text !== '') return false;
  return act.kind === 'broadcast' || (act.kind === 'request' && !act.work) || (act.kind === 'feedback' && !act.closes);
}

function refusalOfMalformed(untrusted: unknown): DirectionRefusal {
  const { text, pointing }: Readonly<Record<string, unknown>> = Object(untrusted);
  const words = typeof text === 'string' ? text : '';
  const isLong =
    words.length > MAX_DIRECTIVE_CHARACTERS || (Array.isArray(pointing) && pointing.length > MAX_REFERENTS);
  return { reason: isLong ? 'tooLong' : 'invalid', text: oneLine(words) };
}
