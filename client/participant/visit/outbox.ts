import type { Drafting, Saving } from '../../../server/study-protocol.ts';
import { recall, remember } from './memory.ts';

const KEY = 'study-unsent';

/** An answer, or a team as it stands in the builder. */
export type Unsent = Saving | Drafting;

const subjectOf = (saving: Unsent) => ('team' in saving ? 'team' : saving.question);

/** Answers that the server has yet to acknowledge, oldest first. They outlast a reload, where storage allows. */
export class Outbox {
  #savings: readonly Unsent[] = kept();

  get savings(): readonly Unsent[] {
    return this.#savings;
  }

  /** It takes the place of any earlier answer to the same question, and a team that of any earlier team. */
  add(saving: Unsent): void {
    this.#set([...this.#savings.filter((other) => subjectOf(other) !== subjectOf(saving)), saving]);
  }

  remove(saving: Unsent): void {
    this.#set(this.#savings.filter((other) => other !== saving));
  }

  keepOnly(screen: string): void {
    this.#set(this.#savings.filter((saving) => saving.screen === screen));
  }

  clear(): void {
    this.#set([]);
  }

  #set(savings: readonly Unsent[]): void {
    this.#savings = savings;
    remember('sessionStorage', KEY, savings.length > 0 ? { query: location.search, savings } : null);
  }
}

/** In a lab, the next person may use the same tab with a link of their own. */
function kept(): readonly Unsent[] {
  const unsent = recall<{ query: string; savings: Unsent[] }>('sessionStorage', KEY);
  return unsent?.query === location.search ? unsent.savings : [];
}
