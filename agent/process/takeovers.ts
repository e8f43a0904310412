import type { Awareness } from '../awareness/awareness.ts';
import { isSameMacro } from '../macros.ts';
import type { GivenStep } from './given-steps.ts';
import type { TaskRunner } from './task-runner.ts';

/** A partner who has not finished a step after this long is taken to have abandoned it. */
const LEND_TICKS = 40;

/** The steps of a burger follow from its needs, and a step at a pointed tile is the teammate's alone. */
const mayBeTaken = ({ item, at, macro }: GivenStep): boolean => 'do' in item && !at && macro.macro !== 'serve';

/** Gives up a step that was asked for by name once a partner takes it up, and takes it back if they abandon it. */
export class Takeovers {
  readonly #awareness: Awareness;
  readonly #runner: TaskRunner;
  /** The tick from which a partner's work takes a step over. Absent while they are at such work anyway. */
  readonly #watchedFrom = new WeakMap<GivenStep, number>();
  #lent: { readonly step: GivenStep; readonly t: number }[] = [];

  constructor(awareness: Awareness, runner: TaskRunner) {
    this.#awareness = awareness;
    this.#runner = runner;
  }

  /** A result should not be checked while a partner is still making it. */
  get isPartnerBusy(): boolean {
    return this.#lent.length > 0;
  }

  review(t: number): void {
    this.#lent = this.#lent.filter(({ step, t: since }) => {
      const state = this.#awareness.partnerOn(step.macro, since);
      if (state === 'done' || !this.#runner.steps.includes(step)) return false;
      if (state === 'doing' && t < since + LEND_TICKS) return true;
      step.status = 'pending';
      return false;
    });
    // The last of several alike goes first, so that the hands keep the one that they are on.
    const steps = this.#runner.openSteps.filter(mayBeTaken).reverse();
    for (const step of steps) {
      const from = this.#watchedFrom.get(step);
      const state = this.#awareness.partnerOn(step.macro, from ?? t);
      if (from === undefined && !state) this.#watchedFrom.set(step, t);
      if (from === undefined || !state) continue;
      step.status = 'byPartner';
      if (state === 'doing') this.#lent.push({ step, t });
      // One piece of their work frees one step.
      for (const other of steps) if (isSameMacro(other.macro, step.macro)) this.#watchedFrom.delete(other);
    }
  }
}
