import type { Action, Seat } from '../../env/actions.ts';
import { deedOf } from '../../env/events.ts';
import { chefIn, facedCell, type Kitchen } from '../../env/kitchen.ts';
import type { Cell } from '../../env/layout.ts';
import type { Move, Player, SeatView } from '../../env/player.ts';
import type { Random } from '../../env/random.ts';
import type { Requestable } from '../../env/team/acts.ts';
import type { Formation, KitchenRole } from '../../env/team/formation.ts';
import { mayDo } from '../../env/team/role-rules.ts';
import { Crowd } from '../hands/crowd.ts';
import { mustWaitAt } from '../hands/errand.ts';
import { type FloorPlan, floorPlan } from '../hands/floor-plan.ts';
import type { Job } from '../hands/job.ts';
import { Legs } from '../hands/legs.ts';
import { hasNews, REREAD_TICKS } from '../hands/news.ts';
import { Situation } from '../hands/situation.ts';
import { isSameMacro, type Macro } from '../macros.ts';
import type { AgentNote } from '../notes.ts';
import { chooseStep, type Leaning } from './choose-step.ts';
import { mayRun } from './duties.ts';
import { lackingIn } from './lacking.ts';
import { isAtWork, type Mate, matesOf, watch } from './mates.ts';
import type { Scene } from './opening.ts';
import { answers, completes, isPointless, REQUEST_WAIT_TICKS, type RequestProgress } from './request.ts';
import { ticketsOf } from './tickets.ts';

/** The hands of one member of a team. They keep to its roles, and share the work by watching the other chefs. */
export class CrewHands implements Player {
  /** The share of ticks on which the chef acts. */
  pace: number;
  /** Among the work that is needed and within its roles, these kinds come first, and those last. */
  leaning: Leaning = { likes: [], dislikes: [] };
  /** The macro that the last tick finished, after `act`. */
  finished: Macro | null = null;
  /** Of the last `request`, after `act`. It stays `done` or `impossible` until the next. */
  progress: RequestProgress | null = null;
  readonly #mates: readonly Mate[];
  readonly #self: Mate;
  readonly #crowd = new Crowd();
  readonly #legs: Legs;
  #scene: Scene | undefined;
  #settled: readonly Cell[] = [];
  #job: Job | null = null;
  #requested: { readonly work: Requestable; waitedTicks: number } | null = null;
  #energy = 0;

  constructor(team: Formation, seat: Seat, random: Random, pace = 1) {
    this.pace = pace;
    this.#mates = matesOf(team);
    const self = this.#mates[seat - 1];
    if (!self) throw new RangeError(`The team has nobody in seat ${seat}`);
    this.#self = self;
    this.#legs = new Legs(seat, this.#crowd, random);
  }

  /** Null while there is nothing to do. */
  get macro(): Macro | null {
    return this.#job?.macro ?? null;
  }

  /** What the orders wait for and this member may not do, most pressing first, after `act`. */
  get lacking(): readonly KitchenRole[] {
    return this.#scene ? lackingIn(this.#scene, this.#self.roles) : [];
  }

  /** One piece of this work comes before all other, in place of any earlier request. Null withdraws it. */
  request(work: Requestable | null): void {
    this.#requested = work && mayDo(this.#self.roles, work) ? { work, waitedTicks: 0 } : null;
    this.progress = work && (this.#requested ? 'waiting' : 'impossible');
  }

  act(view: SeatView): Move {
    const [last, deed] = [this.#job, deedOf(view.events, view.seat)];
    this.#crowd.observe(view);
    watch(this.#mates, view);
    this.finished = last && deed && completes(deed, last) ? last.macro : null;
    if (this.finished && this.#requested && answers(this.finished, this.#requested.work)) this.#close('done');
    const plan = floorPlan(view.kitchen.layout, this.#crowd.settledCells);
    if (this.#mustRethink(view, plan)) {
      this.#settled = this.#crowd.settledCells;
      this.#scene = this.#read(view.kitchen, plan);
      this.#job = chooseStep(this.#scene, this.#self, this.leaning, this.finished ? null : this.macro);
    }
    this.#followRequest();
    this.#energy += this.pace;
    const canAct = this.#energy >= 1;
    if (canAct) this.#energy--;
    const { macro } = this;
    const note: AgentNote = { kind: 'macro', state: macro ? 'cooking' : 'idle', macro };
    const notes = isSameMacro(macro, last?.macro ?? null) ? undefined : [note];
    return { action: canAct ? this.#press(view, plan) : 'stay', notes };
  }

  recall(view: SeatView, _move: Move): void {
    this.act(view);
  }

  /** A walk goes on while nothing changes. A touch is always thought over on its own tick. */
  #mustRethink(view: SeatView, plan: FloorPlan): boolean {
    const last = this.#scene;
    if (!last || last.requested !== (this.#requested?.work ?? null)) return true;
    if (this.#settled !== this.#crowd.settledCells) return true;
    const isThere = !!this.#job && plan.ticks(this.#self.pose, this.#job.errand.cell) === 0;
    return isThere || hasNews(view) || view.kitchen.t >= last.situation.kitchen.t + REREAD_TICKS;
  }

  #read(kitchen: Kitchen, plan: FloorPlan): Scene {
    const { seat, roles } = this.#self;
    const allows = (macro: Macro): boolean => mayRun(roles, macro);
    const situation = new Situation(
      kitchen,
      seat,
      plan,
      this.#crowd.others,
      this.#contested(kitchen),
      undefined,
      allows,
    );
    const crew = this.#mates.filter((mate) => mate === this.#self || isAtWork(mate));
    return { situation, crew, requested: this.#requested?.work ?? null, ...ticketsOf(situation, crew) };
  }

  /** Free counters that a lower seat could fill on this very tick. Setting down would then be assembling. */
  #contested({ chefs, layout, surfaces }: Kitchen): Cell[] {
    const faced = chefs.slice(0, this.#self.seat - 1).flatMap((chef) => (chef.held ? facedCell(layout, chef) : []));
    return faced.filter((cell) => !surfaces[cell]);
  }

  #followRequest(): void {
    const asked = this.#requested;
    if (!asked || !this.#scene) return;
    const isWorking = !!this.macro && answers(this.macro, asked.work);
    this.progress = isWorking ? 'working' : 'waiting';
    if (isWorking) return;
    if (++asked.waitedTicks > REQUEST_WAIT_TICKS || isPointless(this.#scene, asked.work)) this.#close('impossible');
  }

  #close(progress: RequestProgress): void {
    this.progress = progress;
    this.#requested = null;
  }

  #press({ kitchen, seat }: SeatView, plan: FloorPlan): Action {
    const chef = chefIn(kitchen, seat);
    if (!this.#job) return this.#legs.keepOutOfTheWay(plan, chef, kitchen);
    const { cell } = this.#job.errand;
    return this.#legs.approach(plan, chef, cell) ?? (mustWaitAt(kitchen, cell) ? 'stay' : 'interact');
  }
}
