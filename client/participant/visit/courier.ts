import { type Answer, ask, type Problem } from '../../play/api.ts';
import { Backoff } from '../../play/backoff.ts';

const RETRY_MS = { first: 400, longest: 5000 } as const;

/** Why a request is being tried again. */
export type Delay = 'unreachable' | 'full' | 'storage';

/** The problems that pass. */
const DELAYS: Partial<Record<Problem, Delay>> = {
  unreachable: 'unreachable',
  failed: 'unreachable',
  tooFast: 'full',
  full: 'full',
  storage: 'storage',
};

/** Why the person has to wait, if they do. */
export interface Wait {
  readonly trouble: Delay | null;
  /** How many are before them in the line for a kitchen. */
  readonly ahead: number | null;
}

const NO_WAIT: Wait = { trouble: null, ahead: null };

/** Carries one tab's requests to the server. */
export class Courier {
  tab: string | null = null;
  readonly #onWait: (wait: Wait) => void;

  constructor(onWait: (wait: Wait) => void) {
    this.#onWait = onWait;
  }

  once<Body>(route: string, body: object, keepalive = false): Promise<Answer<Body>> {
    return ask<Body>(route, body, { bearer: this.tab, keepalive });
  }

  /** Tries until the server takes the request or refuses it for good. Null if it stops being wanted first. */
  async deliver<Body>(route: string, body: object, isWanted: () => boolean): Promise<Answer<Body> | null> {
    const backoff = new Backoff(RETRY_MS.first, RETRY_MS.longest);
    let ahead: number | null = null;
    while (isWanted()) {
      const answer = await this.once<Body>(route, body);
      const trouble = answer.ok ? undefined : DELAYS[answer.problem];
      if (answer.ok || !trouble) {
        this.#onWait(NO_WAIT);
        return isWanted() ? answer : null;
      }
      ahead = answer.line?.ahead ?? ahead;
      this.#onWait({ trouble: answer.line ? null : trouble, ahead });
      await new Promise((resolve) => setTimeout(resolve, backoff.next(answer.line?.askAgainMs)));
    }
    this.#onWait(NO_WAIT);
    return null;
  }
}
