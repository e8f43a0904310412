import { isStep, optionsFor, type PlannedStep, planFor, sampleCells } from '../design/plan.ts';
import type { Question } from '../design/questions.ts';
import type { StepOf } from '../design/steps.ts';
import type { Study } from '../design/study.ts';
import type { Visit } from './visit.ts';

/** Rough guesses, in seconds. They only have to make the bar move evenly. */
const SCREEN = 10;
const READING = { consent: 60, page: 15, debrief: 30, tutorial: 180, form: 180, reflect: 60 } as const;
const CARD = 10;
const QUIZ_QUESTION = 15;
const ANSWERING: Readonly<Record<Question['type'], number>> = {
  likert: 5,
  choice: 8,
  number: 6,
  ranking: 15,
  text: 45,
};

const sharedShares = new WeakMap<Study, number>();
const durations = new WeakMap<Study, Map<string, readonly number[]>>();

/**
 * The share of a visit's expected time that is behind it. The steps before assignment take the same share whichever
 * group follows, so the bar neither jumps nor goes back there.
 */
export function progressOf(visit: Visit): number {
  const { person, study } = visit;
  if (person.outcome === 'completed') return 1;
  const seconds = durationsOf(visit);
  const sharedSteps = planFor(study, null).length;
  const shared = sharedShareOf(study);
  const progress =
    shared * shareDone(seconds.slice(0, sharedSteps), person.position) +
    (1 - shared) * shareDone(seconds.slice(sharedSteps), person.position - sharedSteps);
  return Math.round(progress * 1000) / 1000;
}

function shareDone(seconds: readonly number[], steps: number): number {
  return steps > 0 ? sum(seconds.slice(0, steps)) / sum(seconds) : 0;
}

function durationsOf({ study, cell, plan }: Visit): readonly number[] {
  const byCell = durations.get(study) ?? new Map<string, readonly number[]>();
  const key = JSON.stringify(cell);
  const seconds = byCell.get(key) ?? plan.map((planned) => expectedSeconds(study, planned));
  durations.set(study, byCell.set(key, seconds));
  return seconds;
}

function sharedShareOf(study: Study): number {
  const known = sharedShares.get(study);
  if (known !== undefined) return known;
  const length = (plan: PlannedStep[]): number => sum(plan.map((planned) => expectedSeconds(study, planned)));
  const whole = sampleCells(study).map((cell) => length(planFor(study, cell)));
  const share = length(planFor(study, null)) / (sum(whole) / whole.length);
  sharedShares.set(study, share);
  return share;
}

function expectedSeconds(study: Study, planned: PlannedStep): number {
  if (isStep(planned, 'game')) return SCREEN + gameSeconds(study, planned);
  const { step } = planned;
  if (step.type === 'quiz') return SCREEN + QUIZ_QUESTION * step.questions.length;
  if (step.type === 'questionnaire') return SCREEN + sum(step.questions.map(({ type }) => ANSWERING[type]));
  return (step.type === 'game' ? 0 : READING[step.type]) + ('cards' in step ? CARD * step.cards.length : 0);
}

export function gameSeconds(study: Study, planned: PlannedStep<StepOf<'game'>>): number {
  const { gameTicks, tickMs } = optionsFor(study, planned).game.rules;
  return (gameTicks * tickMs) / 1000;
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
