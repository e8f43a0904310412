import { InLine } from '../refusal.ts';

/** The first in line ask again soonest, and those far back seldom. */
const ASK_AGAIN_MS = { least: 1000, forEachAhead: 50, most: 10_000 } as const;
/** Someone who is this late in asking again holds nobody up. They keep their turn if they do ask. */
const GRACE_MS = 6000;
const FORGET_MS = 300_000;

/** Gives out a server's free kitchens in the order in which people first asked for one. */
export class KitchenLine {
  readonly #freePlaces: () => number;
  /** When each waiting person is due to ask again, first in line first. */
  readonly #dueAt = new Map<string, number>();
  #starting = 0;

  constructor(freePlaces: () => number) {
    this.#freePlaces = freePlaces;
  }

  /** Throws `InLine` unless there is a place for this person and for all before them. */
  async inTurn<Result>(participantId: string, start: () => Promise<Result>): Promise<Result> {
    const now = performance.now();
    const ahead = this.#countAhead(participantId, now);
    if (ahead >= this.#freePlaces() - this.#starting) {
      const waitMs = Math.min(ASK_AGAIN_MS.least + ahead * ASK_AGAIN_MS.forEachAhead, ASK_AGAIN_MS.most);
      this.#dueAt.set(participantId, now + waitMs);
      throw new InLine(ahead, waitMs);
    }
    this.leave(participantId);
    return this.outOfTurn(start);
  }

  /** For a game that had a place already. It may go past the cap, and new games then wait for longer. */
  async outOfTurn<Result>(start: () => Promise<Result>): Promise<Result> {
    this.#starting++;
    try {
      return await start();
    } finally {
      this.#starting--;
    }
  }

  leave(participantId: string): void {
    this.#dueAt.delete(participantId);
  }

  #countAhead(participantId: string, now: number): number {
    let ahead = 0;
    for (const [id, dueAt] of this.#dueAt) {
      if (id === participantId) break;
      if (now < dueAt + GRACE_MS) ahead++;
      else if (now > dueAt + FORGET_MS) this.leave(id);
    }
    return ahead;
  }
}
