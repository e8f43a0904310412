import type { BySeat, Seat } from '../../env/actions.ts';
import { type ChefEvent, isChefEvent } from '../../env/events.ts';
import { type Burger, burgerOf, type Item, PART_BIT, partsOn, RECIPES } from '../../env/items.ts';
import type { Intent, Phrase } from '../../env/messages.ts';
import type { Side } from '../trial/communication.ts';
import type { TickReport } from '../trial/tick-report.ts';

/** An announcement is kept if a deed follows on its own tick or within this many. */
export const SAY_DO_TICKS = 25;
/** A deed later than this is no longer taken as the answer to a request. */
export const REQUEST_TICKS = 100;

export interface SayDo {
  /** Those made too near the end to be judged are left out. */
  readonly announced: number;
  readonly begun: number;
  readonly share: number | null;
  readonly requests: number;
  /** For each request that the agent acted on: the ticks until it first did. */
  readonly responseTicks: readonly number[];
}

function handled(deed: ChefEvent): Item | null {
  if ('item' in deed) return deed.item;
  return 'food' in deed ? deed.food : null;
}

function involves(deed: ChefEvent, kind: Item['kind']): boolean {
  const item = handled(deed);
  return item?.kind === kind || (item?.kind === 'plate' && item.contents.some((food) => food.kind === kind));
}

/** Judged from kitchen events alone, so that the agent's own account of what it is doing plays no part. */
export function begins(deed: ChefEvent, intent: Intent): boolean {
  switch (intent) {
    case 'assemble':
      return deed.type === 'plated' || deed.type === 'merged' || involves(deed, 'bread') || involves(deed, 'plate');
    case 'serve':
      return deed.type === 'served' || (deed.type === 'pickedUp' && burgerOf(deed.item) !== null);
    case 'fire':
      return deed.type === 'doused' || (deed.type === 'pickedUp' && deed.item.kind === 'extinguisher');
    case 'clear':
      if (deed.type === 'plated') return deed.food.kind === 'beef' && deed.food.stage === 'burnt';
      return deed.type === 'discarded' || deed.type === 'pickedUp';
    default:
      return involves(deed, intent);
  }
}

function advances(deed: ChefEvent, burger: Burger): boolean {
  if ('plate' in deed) return (partsOn(deed.plate) & ~RECIPES[burger]) === 0;
  const item = deed.type === 'took' ? deed.item : null;
  return (
    !!item && item.kind !== 'plate' && item.kind !== 'extinguisher' && (PART_BIT[item.kind] & RECIPES[burger]) !== 0
  );
}

const REQUESTS: Partial<Record<Phrase, (deed: ChefEvent) => boolean>> = {
  needLettuceBurger: (deed) => advances(deed, 'LettuceBurger'),
  needBeefBurger: (deed) => advances(deed, 'BeefBurger'),
  needBeefLettuceBurger: (deed) => advances(deed, 'BeefLettuceBurger'),
  needLettuce: (deed) => begins(deed, 'lettuce'),
  needBeef: (deed) => begins(deed, 'beef'),
  needBread: (deed) => begins(deed, 'bread'),
  needPlate: (deed) => begins(deed, 'plate'),
  serve: (deed) => begins(deed, 'serve'),
  fire: (deed) => begins(deed, 'fire'),
};

/** Compares the agent's words, and the person's requests, with what the agent then does. */
export class SayDoTally {
  readonly #sides: BySeat<Side>;
  #promises: { readonly t: number; readonly seat: Seat; readonly intent: Intent }[] = [];
  #requests: { readonly t: number; readonly isServedBy: (deed: ChefEvent) => boolean }[] = [];
  readonly #counts = { begun: 0, broken: 0, requests: 0 };
  readonly #responseTicks: number[] = [];

  constructor(sides: BySeat<Side>) {
    this.#sides = sides;
  }

  add({ kitchen: { t }, messages, events }: TickReport): void {
    if (messages.length + this.#promises.length + this.#requests.length === 0) return;
    const deeds = events.filter(isChefEvent).filter(({ seat }) => this.#sides[seat - 1] === 'agent');
    // Requests come first: one that is sent on this tick cannot have been heard yet.
    this.#requests = this.#requests.filter((request) => {
      if (!deeds.some(request.isServedBy)) return t < request.t + REQUEST_TICKS;
      this.#responseTicks.push(t - request.t);
      return false;
    });
    for (const message of messages) {
      const isAgent = this.#sides[message.seat - 1] === 'agent';
      if (isAgent && 'text' in message && message.intent)
        this.#promises.push({ t, seat: message.seat, intent: message.intent });
      const isServedBy = !isAgent && 'phrase' in message && REQUESTS[message.phrase];
      if (!isServedBy) continue;
      this.#requests.push({ t, isServedBy });
      this.#counts.requests++;
    }
    this.#promises = this.#promises.filter(({ t: said, seat, intent }) => {
      const isKept = deeds.some((deed) => deed.seat === seat && begins(deed, intent));
      if (!isKept && t < said + SAY_DO_TICKS) return true;
      this.#counts[isKept ? 'begun' : 'broken']++;
      return false;
    });
  }

  sayDo(): SayDo {
    const { begun, broken, requests } = this.#counts;
    const announced = begun + broken;
    return {
      announced,
      begun,
      share: announced > 0 ? begun / announced : null,
      requests,
      responseTicks: [...this.#responseTicks],
    };
  }
}
