import type { Action, Seat } from '../../env/actions.ts';
import type { Kitchen } from '../../env/kitchen.ts';
import type { SeatView } from '../../env/player.ts';
import { Awareness } from '../awareness/awareness.ts';
import type { Hands } from '../hands/hands.ts';
import { Situation } from '../hands/situation.ts';
import type { Briefing, Language } from '../mind/mind.ts';
import type { Concurrency } from './concurrency.ts';
import type { Consulting } from './consulting.ts';
import { Directions } from './directions.ts';
import { finishedWork } from './finished-work.ts';
import { standingLine } from './lines.ts';
import { Noticing } from './noticing.ts';
import { OwnTasks } from './own-tasks.ts';
import type { StandingItem } from './plan.ts';
import type { WriteNote } from './process-notes.ts';
import { BLANK_PROCESS } from './process-state.ts';
import { Restraints } from './restraints.ts';
import { RouteNotes } from './route-notes.ts';
import { steeringFor } from './steer.ts';
import { Takeovers } from './takeovers.ts';
import { TaskRunner } from './task-runner.ts';
import { planStepOf, TaskSheet } from './task-sheet.ts';
import type { Workplace } from './workplace.ts';

type Settings = Concurrency & { readonly seat: Seat; readonly language: Language };

/** A teammate's work as tasks and steps. It runs on either side of the hands' turn, on every tick. */
export class Process {
  readonly #hands: Hands;
  readonly #note: WriteNote;
  readonly #sheet: TaskSheet;
  readonly #restraints = new Restraints();
  readonly #runner: TaskRunner;
  readonly #own: OwnTasks;
  readonly #route: RouteNotes;
  readonly #directions: Directions | undefined;
  readonly #awareness: Awareness | undefined;
  readonly #noticing: Noticing | undefined;
  readonly #takeovers: Takeovers | undefined;
  #view: SeatView | undefined;
  #steeredBy: readonly unknown[] = [];
  #noted: { status: typeof BLANK_PROCESS.status; standing: readonly StandingItem[] };

  constructor(hands: Hands, { directions, aware, seat, language }: Settings, consulting: Consulting, note: WriteNote) {
    const awareness = aware ? new Awareness(seat) : undefined;
    const sheet = new TaskSheet(language, note, ({ macro, madeTick }) => !!awareness?.partnerOn(macro, madeTick));
    const restraints = this.#restraints;
    const runner = new TaskRunner(sheet, restraints);
    const say: Workplace['say'] = (topic, text, directed = []) => {
      if (text) note({ kind: 'process', event: 'reply', topic, text, directed });
    };
    const place = { hands, sheet, runner, restraints, consulting, say, read: () => this.#read() };
    this.#hands = hands;
    this.#note = note;
    this.#sheet = sheet;
    this.#runner = runner;
    this.#own = new OwnTasks(sheet, runner, restraints);
    this.#route = new RouteNotes(note);
    this.#directions = directions ? new Directions(place) : undefined;
    this.#awareness = awareness;
    this.#noticing = awareness && new Noticing(awareness, place);
    this.#takeovers = awareness && new Takeovers(awareness, runner);
    this.#noted = { status: BLANK_PROCESS.status, standing: restraints.standing };
  }

  /** What every module of the mind is told. */
  get briefing(): Pick<Briefing, 'task' | 'standing'> {
    const { task } = this.#sheet;
    return {
      task: task && { origin: task.origin, burger: task.burger, order: task.order, steps: task.steps.map(planStepOf) },
      standing: this.#restraints.standing,
    };
  }

  beforeHands(view: SeatView): void {
    const { kitchen } = view;
    const finished = finishedWork(this.#hands, view);
    this.#view = view;
    this.#sheet.t = kitchen.t;
    this.#awareness?.observe(view);
    this.#runner.tickOff(finished);
    this.#own.review(view, finished, this.#hands.work);
    if (this.#directions?.hear(view)) this.#noticing?.forget();
    this.#noticing?.heed(!!this.#directions?.isUnderWay);
    this.#takeovers?.review(kitchen.t);
    if (this.#runner.steps.length > 0) this.#runner.review(this.#read(), this.#awareness?.regard);
    if (!this.#directions?.isUnderWay) this.#runner.endIfSpent();
    else if (!this.#takeovers?.isPartnerBusy) this.#directions.checkIfDue();
    this.#restraints.advance(kitchen.t, this.#directions?.status === 'planning');
    this.#steer(kitchen);
  }

  afterHands(view: SeatView, action: Action): void {
    const { work, situation } = this.#hands;
    this.#runner.follow(work);
    if (situation) this.#own.follow(work, situation, this.#awareness?.regard);
    this.#noticing?.review();
    this.#sheet.publish();
    this.#route.follow(this.#hands, view, action);
    this.#noteState(view.kitchen);
  }

  finish(): void {
    this.#sheet.end('gameOver');
  }

  #read(): Situation {
    const last = this.#hands.situation;
    if (!this.#view || !last) throw new Error('The hands have not seen the kitchen yet');
    return new Situation(this.#view.kitchen, last.seat, last.plan, last.others);
  }

  /** With no direction and no awareness the hands are never steered, so they press the keys that they would anyway. */
  #steer(kitchen: Kitchen): void {
    const restraints = this.#restraints;
    const { standing, stopped, isStandingBy } = restraints;
    const [step, regard] = [this.#runner.current, this.#awareness?.regard];
    const causes = [step, regard, standing, stopped, isStandingBy, stopped && kitchen.ordersIssued];
    if (causes.every((cause, index) => cause === this.#steeredBy[index])) return;
    this.#steeredBy = causes;
    const directed = step && ((own: Situation) => this.#runner.job(this.#view?.kitchen ?? kitchen, own, regard));
    const isFree = !step && !regard && !stopped && standing.length === 0;
    const { transitions } = this.#hands.machine;
    this.#hands.steer(isFree ? undefined : steeringFor(transitions, { restraints, regard, directed }, kitchen));
  }

  #noteState({ layout }: Kitchen): void {
    const { standing, isStandingBy } = this.#restraints;
    const status = this.#directions?.status ?? (isStandingBy ? 'standingBy' : 'working');
    if (status !== this.#noted.status) this.#note({ kind: 'process', event: 'status', status });
    if (standing !== this.#noted.standing) {
      const lines = standing.map((item) => standingLine(item, layout)[this.#sheet.language]);
      this.#note({ kind: 'process', event: 'standing', lines });
    }
    this.#noted = { status, standing };
  }
}
