import { workOf } from '../../agent/team/deeds.ts';
import { isChefEvent, type KitchenEvent } from '../../env/events.ts';
import { InputError } from '../../env/input-error.ts';
import { type GivenAct, REQUESTABLE, type Refused } from '../../env/team/acts.ts';
import { sum } from '../analysis/descriptives.ts';
import { KeyEventTally } from '../metrics/key-events.ts';
import type { GameLog, LogHeader } from '../trial/log-format.ts';
import { replay } from '../trial/replay.ts';
import type { TickReport } from '../trial/tick-report.ts';
import type { MemberReview, Moment, ServedBurger, TeamReview } from './review-types.ts';

/** Refuses a log that is not of a team's game, or that does not replay. */
export function reviewOf(log: GameLog, file?: string): TeamReview {
  const tally = new ReviewTally(log.header, file);
  replay(log, file, (report) => tally.add(report));
  return tally.review();
}

/** For whoever replays the game anyway. It never reads a note, so no belief or memory can get into a review. */
export class ReviewTally {
  readonly #start: Pick<TeamReview, 'team' | 'tickMs'>;
  readonly #keyEvents: KeyEventTally;
  readonly #burgers: ServedBurger[] = [];
  readonly #moments: Moment[] = [];
  readonly #acts: GivenAct[] = [];
  readonly #refused: Refused[] = [];
  #end = { ticks: 0, score: 0 };

  constructor({ team, rules, seats }: LogHeader, file?: string) {
    if (!team) throw new InputError("this is not a team's game. Give the log of one.", { file });
    this.#start = { team, tickMs: rules.tickMs };
    this.#keyEvents = new KeyEventTally(seats.length);
  }

  add({ kitchen: { t, score }, events, team }: TickReport): void {
    this.#end = { ticks: t, score };
    this.#acts.push(...(team?.acts ?? []));
    this.#refused.push(...(team?.refused ?? []));
    for (const event of events) {
      const credits = this.#keyEvents.add(event);
      if (event.type === 'served') this.#burgers.push({ t, burger: event.order.type, points: event.points, credits });
      const moment = momentOf(event, t);
      if (moment) this.#moments.push(moment);
    }
  }

  review(): TeamReview {
    const all = sum(this.#burgers.map(({ credits }) => credits.length));
    const members = this.#keyEvents.counts.map((keyEvents, index): MemberReview => {
      const own = this.#moments.filter((moment) => 'seat' in moment && moment.seat === index + 1);
      const timesDone = (work: string): number => own.filter((one) => one.kind === 'work' && one.work === work).length;
      return {
        done: Object.fromEntries(REQUESTABLE.map((work) => [work, timesDone(work)])) as MemberReview['done'],
        keyEvents,
        share: all > 0 ? sum(Object.values(keyEvents)) / all : null,
        wrongServes: own.filter(({ kind }) => kind === 'wrongServe').length,
        outsideRole: this.#refused.filter((one) => one.seat === index + 1 && 'missingRole' in one).length,
      };
    });
    return { ...this.#start, ...this.#end, members, burgers: this.#burgers, moments: this.#moments, acts: this.#acts };
  }
}

function momentOf(event: KitchenEvent, t: number): Moment | null {
  if (event.type === 'fireStarted') return { t, kind: 'fire' };
  if (event.type === 'orderMissed') return { t, kind: 'missed', burger: event.order.type, points: event.points };
  if (event.type === 'wrongServe') return { t, kind: 'wrongServe', seat: event.seat, points: event.points };
  if (!isChefEvent(event)) return null;
  const work = workOf(event);
  return work && { t, kind: 'work', seat: event.seat, work };
}
