import type { Ticket } from '../../../server/protocol.ts';
import {
  type Arrival,
  type Drafting,
  type Outcome,
  type Playing,
  type Reviewing,
  type Saving,
  type Sight,
  STUDY_ROUTES,
  type Submission,
  type Welcome,
} from '../../../server/study-protocol.ts';
import type { Problem } from '../../play/api.ts';
import { Courier, type Delay } from './courier.ts';
import { browserId } from './memory.ts';
import { Outbox, type Unsent } from './outbox.ts';

export interface VisitState {
  /** Null until the server has answered. */
  readonly sight: Sight | null;
  /** The way into this screen's game, once the person has asked for it. */
  readonly ticket: Ticket | null;
  /** This screen's game was lost to this tab. Unless it can be resumed, it is offered again. */
  readonly hasLostGame: boolean;
  readonly trouble: Delay | 'refused' | null;
  /** How many are before the person in the line for a kitchen. Null unless they are in it. */
  readonly ahead: number | null;
  /** A newer tab has taken over. */
  readonly isReplaced: boolean;
  /** A request that moves the person on is under way. */
  readonly isBusy: boolean;
  readonly unsent: readonly Unsent[];
}

const FRESH_SCREEN = { ticket: null, hasLostGame: false, trouble: null, ahead: null } as const;
const OPEN_ENDINGS: readonly Outcome[] = ['technicalProblem', 'failedQuiz', 'withdrew'];

const routeFor = (saving: Unsent) => ('team' in saving ? STUDY_ROUTES.draft : STUDY_ROUTES.answer);

/** One tab's dealings with the server, which alone decides what is shown. */
export class Visit {
  onChange: () => void = () => {};
  /** A game is ticking on a socket that works. */
  isInPlay = false;
  readonly #courier = new Courier((wait) => this.#update(wait));
  readonly #outbox = new Outbox();
  #state: VisitState = { sight: null, ...FRESH_SCREEN, isReplaced: false, isBusy: false, unsent: [] };
  /** Counts moves, so that a late answer to an earlier one, or to a pulse from before it, is ignored. */
  #moves = 0;
  #sending: Promise<void> = Promise.resolve();
  #isPulsing = false;

  get state(): VisitState {
    return this.#state;
  }

  get isUnderWay(): boolean {
    const { sight, isReplaced } = this.#state;
    return !isReplaced && sight !== null && sight.view.type !== 'closed' && sight.view.type !== 'exit';
  }

  /** Also takes the study back from another tab. */
  async arrive(): Promise<void> {
    if (!this.#state.isBusy) await this.#arrive();
  }

  async #arrive(): Promise<void> {
    this.#courier.tab = null;
    const arrival: Arrival = {
      query: location.search,
      browser: browserId(),
      languages: navigator.languages.slice(0, 10),
    };
    const welcome = await this.#move<Welcome>(STUDY_ROUTES.arrive, arrival);
    if (!welcome) return;
    this.#courier.tab = welcome.tab;
    this.#update({ isReplaced: false, ticket: null });
    this.sendAnswers();
  }

  /** Keeps an answer or a team's draft until `sendAnswers` has delivered it. */
  note(content: Omit<Saving, 'screen'> | Omit<Drafting, 'screen'>): void {
    this.#outbox.add({ screen: this.#screen, ...content });
    this.#update({});
  }

  /** One at a time, so that they are stored in the order in which they were given. */
  sendAnswers(): void {
    this.#sending = this.#sending.then(async () => {
      for (const saving of this.#courier.tab ? this.#outbox.savings : []) {
        const isWanted = () => !this.#state.isReplaced && this.#outbox.savings.includes(saving);
        const answer = await this.#courier.deliver(routeFor(saving), saving, isWanted);
        this.#outbox.remove(saving);
        // An invalid answer is dropped in silence: the submission carries it again, and is refused in the open.
        if (answer?.ok === false && answer.problem !== 'invalid') this.#heed(answer.problem);
        this.#update({});
      }
    });
  }

  /** For a page that is closing, and cannot wait for one answer to be acknowledged before it sends the next. */
  sendAnswersAtOnce(): void {
    for (const saving of this.#outbox.savings) void this.#courier.once(routeFor(saving), saving, true);
  }

  async submit(content: Omit<Submission, 'screen'> = {}): Promise<void> {
    if (!this.#state.isBusy) await this.#move(STUDY_ROUTES.submit, { screen: this.#screen, ...content });
  }

  async play(): Promise<void> {
    if (!this.#state.isBusy) await this.#move<Playing>(STUDY_ROUTES.play, { screen: this.#screen });
  }

  /** This screen's look back at a game. Null if there is none to be had, which never bars the way on. */
  async review(): Promise<Reviewing['review']> {
    const screen = this.#screen;
    const isWanted = () => screen === this.#screen && !this.#state.isReplaced;
    const answer = await this.#courier.deliver<Reviewing>(STUDY_ROUTES.review, { screen }, isWanted);
    return answer?.ok ? answer.body.review : null;
  }

  /** Lets go of a ticket to a game that the server no longer knows. */
  dropTicket(): void {
    this.#update({ ticket: null, hasLostGame: true });
  }

  /** Overrides whatever else is under way. */
  async stop(erase: boolean): Promise<void> {
    if (erase) this.#outbox.clear();
    await this.#move(STUDY_ROUTES.stop, { erase });
  }

  /** Asks what to show now. Says whether the server answered. */
  async pulse(isActive = false): Promise<boolean> {
    if (!(this.isUnderWay || this.#mayBeHelped) || this.#state.isBusy || this.#isPulsing) return false;
    const moves = this.#moves;
    this.#isPulsing = true;
    const answer = await this.#courier.once<Sight>(STUDY_ROUTES.pulse, { isActive });
    this.#isPulsing = false;
    if (moves !== this.#moves) return answer.ok;
    if (answer.ok) this.#show(answer.body, this.#state.trouble === 'refused' ? {} : { trouble: null });
    // Nothing may cover an exit's code.
    else if (!this.isUnderWay) return false;
    else if (answer.problem === 'unreachable' || answer.problem === 'storage')
      this.#update({ trouble: answer.problem });
    else if (answer.problem === 'replaced' || answer.problem === 'gone') this.#heed(answer.problem);
    return answer.ok;
  }

  /** The researchers may yet grant a retry, or issue another code. */
  get #mayBeHelped(): boolean {
    const view = this.#state.sight?.view;
    return this.#courier.tab !== null && view?.type === 'exit' && !view.isErased && OPEN_ENDINGS.includes(view.outcome);
  }

  get #screen(): string {
    return this.#state.sight?.screen ?? '';
  }

  async #move<Body extends Sight & Partial<Playing>>(route: string, body: object): Promise<Body | null> {
    const move = ++this.#moves;
    this.#update({ isBusy: true, trouble: null });
    if (this.isUnderWay) this.sendAnswers();
    await this.#sending;
    const answer = await this.#courier.deliver<Body>(route, body, () => move === this.#moves);
    if (!answer) return null;
    if (answer.ok) {
      this.#show(answer.body, { isBusy: false, ticket: answer.body.ticket ?? null });
      return answer.body;
    }
    this.#update({ isBusy: false });
    this.#heed(answer.problem);
    return null;
  }

  #show(sight: Sight, change: Partial<VisitState>): void {
    this.#outbox.keepOnly(sight.screen);
    this.#update({ sight, ...(sight.screen !== this.#screen && FRESH_SCREEN), ...change });
  }

  #heed(problem: Problem): void {
    // The server no longer knows this tab, as after an erasure whose reply was lost. An arrival says what is left.
    if (problem === 'gone' && this.#courier.tab) {
      this.#outbox.clear();
      void this.#arrive();
    } else if (problem === 'replaced') {
      // The newer tab's answers stand.
      this.#outbox.clear();
      this.#update({ isReplaced: true, ticket: null, trouble: null });
    } else this.#update({ trouble: 'refused' });
  }

  #update(change: Partial<VisitState>): void {
    this.#state = { ...this.#state, ...change, unsent: this.#outbox.savings };
    this.onChange();
  }
}
