import type { SeatView } from '../../env/player.ts';
import type { CheckQuestion, Instruction } from '../mind/questions.ts';
import type { Line } from './consulting.ts';
import { REPLIES } from './lines.ts';
import { type Check, type DirectedPlan, isWorkItem, MAX_PLAN_ROUNDS } from './plan.ts';
import type { ReplyTopic, TaskOutcome } from './process-notes.ts';
import { planStepOf } from './task-sheet.ts';
import type { Workplace } from './workplace.ts';

/** With this many steps still to do, a direction that would add more is refused. */
export const MAX_OPEN_STEPS = 16;
/** A check is told of no more than this many of a task's latest instructions and items. */
const MAX_REMEMBERED = 24;

const ticksOf = (instructions: readonly Instruction[]): number[] => instructions.map(({ t }) => t);

/** The life of the person's directions: each is planned, given to the runner, checked and reported on, or stopped. */
export class Directions {
  readonly #place: Workplace;
  readonly #planning: Line<'direction', Instruction>;
  readonly #checking: Line<'check', CheckQuestion>;
  /** What has been asked for and not yet reported on. */
  #asked: CheckQuestion | null = null;
  #lastRetry = '';

  constructor(place: Workplace) {
    const { consulting, sheet, runner } = place;
    this.#place = place;
    this.#planning = consulting.open('direction', (instructions: readonly Instruction[]) => ({ instructions }));
    this.#checking = consulting.open('check', (questions: readonly CheckQuestion[]) => {
      const { burger = null, order = null } = sheet.task?.origin === 'own' ? {} : (sheet.task ?? {});
      const task = { origin: 'directed', burger, order, steps: runner.steps.map(planStepOf) } as const;
      return { ...(questions.at(-1) as CheckQuestion), task };
    });
  }

  get status(): 'planning' | 'checking' | null {
    if (this.#planning.caller.isAsking) return 'planning';
    return this.#checking.caller.isAsking ? 'checking' : null;
  }

  get isUnderWay(): boolean {
    return this.#asked !== null;
  }

  /** Takes new directions and the mind's answers. Returns whether the person has changed the work. */
  hear({ kitchen: { t }, directives = [], seat }: SeatView): boolean {
    let hasChanged = false;
    for (const directive of directives.filter((given) => given.seat !== seat)) {
      if (directive.kind === 'instruct') this.#planning.caller.ask(directive);
      else {
        this.#planning.caller.withdraw(t);
        this.#stop(this.#words('stopped'), [directive.t]);
        hasChanged = true;
      }
    }
    const planned = this.#planning.conclusion(t);
    if (planned) this.#adopt(planned.result, planned.cues);
    const checked = this.#checking.conclusion(t);
    if (checked) this.#heed(checked.result);
    return hasChanged || !!planned?.result;
  }

  /** Asks for a check once the steps have run out. */
  checkIfDue(): void {
    const { caller } = this.#checking;
    if (this.#asked && !caller.isAsking && this.#place.runner.openSteps.length === 0) caller.ask(this.#asked);
  }

  #adopt(plan: DirectedPlan | null, instructions: readonly Instruction[]): void {
    const { say, runner } = this.#place;
    const directed = ticksOf(instructions);
    const joins = plan?.plan !== 'instead' && plan?.items.some(isWorkItem);
    if (!plan) say('failed', this.#words('noPlan'), directed);
    else if (plan.plan === 'notUnderstood') say('notUnderstood', plan.text || this.#words('noPlan'), directed);
    else if (plan.plan === 'stop') this.#stop(plan.text || this.#words('stopped'), directed);
    else if (joins && runner.openSteps.length >= MAX_OPEN_STEPS) say('failed', this.#words('tooMuch'), directed);
    else {
      say('plan', plan.text, directed);
      this.#carryOut(plan, instructions);
    }
  }

  #carryOut({ plan, text, items }: DirectedPlan, instructions: readonly Instruction[]): void {
    const { sheet, runner, restraints, hands, read } = this.#place;
    const situation = read();
    if (plan === 'instead') this.#abandon('replaced');
    if (plan === 'carryOn') restraints.lift();
    restraints.isStandingBy = false;
    restraints.adopt(items, situation.layout);
    if (!items.some(isWorkItem)) return;
    // Steps that follow a demonstration give way to words.
    if (!this.#asked && sheet.task?.origin === 'demonstrated') this.#abandon('setAside');
    this.#checking.caller.withdraw(sheet.t);
    runner.give(
      { items, place: plan === 'after' ? 'after' : 'first', origin: 'directed', summary: text },
      situation,
      hands.work,
    );
    this.#asked = {
      instructions: [...(this.#asked?.instructions ?? []), ...instructions].slice(-MAX_REMEMBERED),
      items: [...(this.#asked?.items ?? []), ...items].slice(-MAX_REMEMBERED),
      startedTick: this.#asked?.startedTick ?? sheet.t,
      round: 1,
    };
    this.#lastRetry = '';
    if (sheet.task) sheet.task.round = 1;
  }

  #heed(check: Check | null): void {
    const { sheet, runner, restraints, hands, read, say } = this.#place;
    const asked = this.#asked;
    if (!asked) return;
    if (!check) {
      const isComplete = runner.steps.every(({ status }) => status !== 'dropped');
      this.#close('failed', this.#words('noCheck'), isComplete ? 'done' : 'gaveUp');
    } else if (check.check === 'done') this.#close('report', check.text, 'done');
    else if (check.check === 'impossible') this.#close('report', check.text || this.#words('gaveUp'), 'gaveUp');
    else if (asked.round >= MAX_PLAN_ROUNDS || !check.items.some(isWorkItem))
      this.#close('report', this.#words('gaveUp'), 'gaveUp');
    else {
      const situation = read();
      if (check.text !== this.#lastRetry) say('plan', check.text, ticksOf(asked.instructions));
      this.#lastRetry = check.text;
      this.#asked = { ...asked, round: asked.round + 1 };
      restraints.adopt(check.items, situation.layout);
      runner.retry(check.items, situation, hands.work);
      if (sheet.task) sheet.task.round = asked.round + 1;
    }
  }

  /** A task of the teammate's own, which the direction had joined, goes on. */
  #close(topic: ReplyTopic, text: string, outcome: TaskOutcome): void {
    const { sheet, runner, say } = this.#place;
    say(topic, text, ticksOf(this.#asked?.instructions ?? []));
    this.#asked = null;
    runner.clear();
    if (sheet.task?.origin !== 'own') sheet.end(outcome);
  }

  #stop(text: string, directed: readonly number[]): void {
    const { sheet, restraints, hands, say } = this.#place;
    restraints.stop({ t: sheet.t, macro: hands.macro, burger: sheet.task?.burger ?? null });
    this.#abandon('stopped');
    say('stopped', text, directed);
  }

  #abandon(outcome: TaskOutcome): void {
    const { sheet, runner } = this.#place;
    this.#checking.caller.withdraw(sheet.t);
    this.#asked = null;
    runner.clear();
    sheet.end(outcome);
  }

  #words(name: keyof typeof REPLIES): string {
    return REPLIES[name][this.#place.sheet.language];
  }
}
