import type { Awareness } from '../awareness/awareness.ts';
import type { Noticed } from '../awareness/noticed.ts';
import { isSameMacro } from '../macros.ts';
import type { Line } from './consulting.ts';
import { type Adaptation, isWorkItem, type PlanItem } from './plan.ts';
import { isOpen, type Step } from './task-sheet.ts';
import type { Workplace } from './workplace.ts';

/** Remarks that change no plan are at least this far apart: 10 s at the usual pace. The same one waits thrice that. */
export const REMARK_TICKS = 40;

interface Cue {
  readonly noticed: Noticed;
  readonly task: number | undefined;
  /** Those that were open then. */
  readonly steps: readonly Step[];
}

/** Several reviews that waited on one call are told as one. */
function merged(cues: readonly Cue[]): Noticed {
  const all = cues.map(({ noticed }) => noticed);
  return {
    moment: all.some(({ moment }) => moment === 'task') ? 'task' : 'step',
    own: all.slice(-2).flatMap(({ own }) => own),
    partners: all.slice(-2).flatMap(({ partners }) => partners),
    takenOver: all.at(-1)?.takenOver ?? [],
    demonstration: all.findLast(({ demonstration }) => demonstration)?.demonstration ?? null,
  };
}

/** Lets what an aware teammate sees of its partner change its plan: by reflex, and by asking its mind. */
export class Noticing {
  readonly #awareness: Awareness;
  readonly #place: Workplace;
  readonly #line: Line<'awareness', Cue>;
  #open: readonly Step[] = [];
  #task: number | undefined;
  #remark = { text: '', t: Number.NEGATIVE_INFINITY };

  constructor(awareness: Awareness, place: Workplace) {
    this.#awareness = awareness;
    this.#place = place;
    this.#line = place.consulting.open('awareness', merged);
  }

  /** An answer about a plan that the person has since changed is of no use. */
  forget(): void {
    this.#line.caller.withdraw(this.#place.sheet.t);
  }

  /** Before the hands act. `isDirected` says whether the given steps answer to the person's words. */
  heed(isDirected: boolean): void {
    const { cues, result } = this.#line.conclusion(this.#place.sheet.t) ?? {};
    const cue = cues?.at(-1);
    if (cue && result) this.#adapt(result, cue, isDirected);
  }

  /** After the hands have acted: takes stock if a step has ended or a task has begun. */
  review(): void {
    const { task } = this.#place.sheet;
    const isNew = !!task && task.number !== this.#task;
    const before = this.#open;
    this.#open = task?.steps.filter(isOpen) ?? [];
    this.#task = task?.number;
    if (!task || (!isNew && before.every(isOpen))) return;
    const ceded = before.filter(({ status }) => status === 'byPartner' && !isNew);
    const macros = [...ceded, ...this.#open].map(({ macro }) => macro);
    const noticed = this.#awareness.review(isNew ? 'task' : 'step', macros);
    if (noticed) this.#line.caller.ask({ noticed, task: task.number, steps: this.#open });
  }

  #adapt({ adapt, text, items }: Adaptation, cue: Cue, isDirected: boolean): void {
    const { sheet, runner, restraints, hands, read } = this.#place;
    const isSameTask = sheet.task?.number === cue.task;
    if (adapt === 'keep' || (adapt === 'revise' && !isSameTask)) {
      this.#mention(text);
      return;
    }
    const { kept, added } = compare(
      items,
      cue.steps.filter(({ source }) => source === 'given'),
    );
    const situation = read();
    restraints.adopt(items, situation.layout);
    for (const step of cue.steps) {
      if (isOpen(step) && !kept.includes(step) && (step.source === 'given' || adapt === 'revise')) sheet.drop(step);
    }
    const startsTask = adapt === 'follow' && !isDirected && runner.openSteps.length === 0 && added.some(isWorkItem);
    if (startsTask) {
      runner.clear();
      sheet.end('setAside');
    }
    const origin = isDirected ? 'directed' : 'demonstrated';
    const summary = (isDirected && sheet.task?.summary) || text;
    runner.give({ items: added, place: 'after', origin, summary }, situation, hands.work);
    this.#say(text);
  }

  #mention(text: string): void {
    const waitTicks = text === this.#remark.text ? 3 * REMARK_TICKS : REMARK_TICKS;
    if (this.#place.sheet.t >= this.#remark.t + waitTicks) this.#say(text);
  }

  #say(text: string): void {
    if (text) this.#remark = { text, t: this.#place.sheet.t };
    this.#place.say('noticed', text);
  }
}

/** An item that repeats a step keeps that step as it is: with its place, its tile and whatever became of it since. */
function compare(items: readonly PlanItem[], steps: readonly Step[]): { kept: Step[]; added: PlanItem[] } {
  const kept: Step[] = [];
  const added: PlanItem[] = [];
  for (const item of items) {
    const step = 'do' in item && steps.find((other) => !kept.includes(other) && isSameMacro(other.macro, item.do));
    if (step) kept.push(step);
    else added.push(item);
  }
  return { kept, added };
}
