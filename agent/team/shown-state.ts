import type { MemberState } from './team-notes.ts';

/** What the panel says of a member stays for at least this long, so that it can be read. */
export const HOLD_TICKS = { phase: 4, doing: 8 } as const;

/** Smooths a member's state, which can change on every tick, into what is worth showing. */
export class ShownState {
  #shown: MemberState | undefined;
  #sinceTick = -Infinity;

  /** Returns the state to show if it has changed. With null `now`, the phase and its words stay as they are. */
  update(t: number, now: Omit<MemberState, 'queued'> | null, queued: number): MemberState | null {
    const shown = this.#shown;
    const changed = now && (['phase', 'doing'] as const).find((part) => now[part] !== shown?.[part]);
    if (changed && t - this.#sinceTick >= HOLD_TICKS[changed]) {
      this.#sinceTick = t;
      this.#shown = { ...now, queued };
    } else if (shown && queued !== shown.queued) this.#shown = { ...shown, queued };
    return this.#shown && this.#shown !== shown ? this.#shown : null;
  }
}
