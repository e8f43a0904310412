import { erase } from '../store/erasure.ts';
import type { Origin } from '../store/tables.ts';
import { isRenewalDue, renewed, requeued, tryAdmission, verdictOn } from './admission.ts';
import { advance } from './advance.ts';
import { arrive, type Reception } from './arrive.ts';
import { saveDraft } from './forming.ts';
import { withAnswer } from './forms.ts';
import { Rejected } from './rejection.ts';
import type { Arrival, Drafting, Saving, Submission } from './submission.ts';
import { ended, type Moment, type Visit } from './visit.ts';
import type { Standing, Visits } from './visits.ts';

/** A broken link brings the same warning with every arrival. */
const WARNING_GAP_MS = 60_000;

/** What the flow needs of whoever runs the games. */
export interface Games {
  statusOf(participantId: string, position: number): Promise<{ readonly status: 'ready' | 'running' | 'over' }>;
  isPlaying(participantId: string): boolean | Promise<boolean>;
  stop(participantId: string): Promise<void>;
}

export interface FlowOptions {
  readonly visits: Visits;
  readonly games: Games;
  readonly origin: Origin;
  readonly report: (problem: string) => void;
}

/** All that a participant can do. Each change is one transaction, which checks the tab and the screen afresh. */
export class Flow {
  readonly #visits: Visits;
  readonly #games: Games;
  readonly #origin: Origin;
  readonly #report: (problem: string) => void;
  readonly #warnedAt = new Map<string, number>();

  constructor({ visits, games, origin, report }: FlowOptions) {
    this.#visits = visits;
    this.#games = games;
    this.#origin = origin;
    this.#report = report;
  }

  arrive(arrival: Arrival): Promise<Reception> {
    const options = { origin: this.#origin, warn: (warning: string) => this.#warn(warning) };
    return this.#visits.transact((moment) => arrive(moment, this.#visits, arrival, options));
  }

  look(tab: string): Promise<Standing> {
    return this.#visits.seenBy(this.#visits.store.db, tab);
  }

  /** Most pulses only read. */
  async pulse(tab: string, isActive: boolean): Promise<Standing> {
    const standing = await this.look(tab);
    const { store, served } = this.#visits;
    const now = this.#visits.now();
    const { id, stage } = standing.visit.person;
    const isWaiting = stage === 'waiting';
    const isDue =
      (isRenewalDue(standing.visit, now) && (isActive || isWaiting || (await this.#games.isPlaying(id)))) ||
      (isWaiting && (await verdictOn({ trx: store.db, now }, standing.visit, served)) !== 'wait');
    if (!isDue) return standing;
    return this.#change(tab, standing.screen, async (moment, { visit }) =>
      isWaiting ? tryAdmission(moment, visit, served) : ((await requeued(moment, visit, served)) ?? visit),
    );
  }

  save(tab: string, { screen, question, value }: Saving): Promise<void> {
    return this.#keep(tab, screen, async (moment, { visit, form }) => {
      if (!form) throw new Rejected('invalid', 'This page has no questions.');
      await withAnswer(moment, visit, form, question, value);
    });
  }

  saveDraft(tab: string, drafting: Drafting): Promise<void> {
    return this.#keep(tab, drafting.screen, async (moment, { visit, draft }) => {
      if (!draft) throw new Rejected('invalid', 'No team is formed on this page.');
      await saveDraft(moment, visit, drafting);
    });
  }

  async submit(tab: string, submission: Submission): Promise<Standing> {
    const standing = await this.look(tab);
    if (standing.screen !== submission.screen) return standing;
    const { person, planned } = standing.visit;
    if (planned?.step.type === 'game' || planned?.step.type === 'tutorial') {
      // A game that is over stays over, so this cannot go stale before the transaction.
      const { status } = await this.#games.statusOf(person.id, person.position);
      if (status !== 'over') throw new Rejected('invalid', 'Please play this game to its end first.');
    }
    const { served } = this.#visits;
    return this.#change(tab, submission.screen, async (moment, { visit, source }) => {
      const inLine = submission.agrees === false ? null : await requeued(moment, visit, served);
      return inLine ?? advance({ ...moment, source, served }, visit, submission);
    });
  }

  /** Settles when any game is stored, or when everything is erased. A visit that has ended keeps its outcome. */
  async stop(tab: string, erases: boolean): Promise<Standing> {
    const standing = await this.#change(tab, null, (moment, { visit, isOwner }) => {
      if (erases && !isOwner) {
        throw new Rejected(
          'invalid',
          'To delete your data, use the browser in which you began, or ask the researchers.',
        );
      }
      return ended(moment, visit, 'withdrew');
    });
    const { id } = standing.visit.person;
    await this.#games.stop(id);
    if (erases) await erase(this.#visits.store, id);
    return standing;
  }

  /** Ends a visit that cannot go on through a fault of ours. */
  async fail(participantId: string): Promise<void> {
    await this.#visits.transact(async (moment) => {
      const visit = await this.#visits.find(moment.trx, participantId);
      if (visit) await ended(moment, visit, 'technicalProblem');
    });
  }

  /** Does nothing if the person has left `screen`; null stands for any. Every change renews the lease. */
  #change(
    tab: string,
    screen: string | null,
    work: (moment: Moment, standing: Standing) => Promise<Visit>,
  ): Promise<Standing> {
    return this.#visits.transact(async (moment) => {
      const standing = await this.#visits.seenBy(moment.trx, tab);
      if (screen !== null && screen !== standing.screen) return standing;
      const visit = await renewed(moment, await work(moment, standing));
      return this.#visits.standing(moment.trx, visit, standing.source);
    });
  }

  /** For the commonest writes: unlike `#change`, it does not read back a standing that nobody is shown. */
  #keep(tab: string, screen: string, work: (moment: Moment, standing: Standing) => Promise<void>): Promise<void> {
    return this.#visits.transact(async (moment) => {
      const standing = await this.#visits.seenBy(moment.trx, tab);
      if (standing.screen !== screen) return;
      await work(moment, standing);
      await renewed(moment, standing.visit);
    });
  }

  #warn(warning: string): void {
    const now = this.#visits.now();
    if (now - (this.#warnedAt.get(warning) ?? -Infinity) < WARNING_GAP_MS) return;
    this.#warnedAt.set(warning, now);
    this.#report(warning);
  }
}
