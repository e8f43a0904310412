import type { AnswerValue, Question } from '../design/questions.ts';
import type { StepOf } from '../design/steps.ts';
import type { Db } from '../store/store.ts';
import { asChoice, coded, isSufficient } from './answer-codes.ts';
import { Rejected } from './rejection.ts';
import type { Given } from './submission.ts';
import { type Moment, record, type Visit } from './visit.ts';

/** The quiz or questionnaire in front of a person. */
export interface Form {
  readonly questions: readonly Question[];
  /** A quiz's try, from 1. */
  readonly attempt: number;
  /** By question id. */
  readonly saved: ReadonlyMap<string, AnswerValue>;
  /** The ids of the questions that the last try got wrong. */
  readonly wrong: readonly string[];
}

export async function formOf(db: Db, { person, planned }: Visit): Promise<Form | null> {
  const step = planned?.step;
  if (step?.type !== 'quiz' && step?.type !== 'questionnaire') return null;
  const failures = step.type === 'quiz' ? await failedTries(db, person) : [];
  const attempt = failures.length + 1;
  const rows = await db
    .selectFrom('answers')
    .select(['questionId', 'value'])
    .where('participantId', '=', person.id)
    .where('position', '=', person.position)
    .where('attempt', '=', attempt)
    .execute();
  return {
    questions: step.type === 'quiz' ? step.questions.map(asChoice) : step.questions,
    attempt,
    saved: new Map(rows.map(({ questionId, value }) => [questionId, JSON.parse(value) as AnswerValue])),
    wrong: (JSON.parse(failures.at(-1)?.detail ?? '{}') as { wrong?: string[] }).wrong ?? [],
  };
}

function failedTries(db: Db, person: Visit['person']): Promise<{ detail: string }[]> {
  return db
    .selectFrom('events')
    .select('detail')
    .where('participantId', '=', person.id)
    .where('position', '=', person.position)
    .where('kind', '=', 'quizFailed')
    .orderBy('id')
    .execute();
}

/** Checks and stores one answer, and gives the form with it in. */
export async function withAnswer(
  moment: Moment,
  visit: Visit,
  form: Form,
  index: number,
  given: Given | null,
): Promise<Form> {
  const question = form.questions[index];
  if (!question) throw new Rejected('invalid', `This page has no question ${index + 1}.`);
  const value = coded(visit, question, index, given);
  // An answer that is sent again keeps the time at which it was first given.
  if (JSON.stringify(value) === JSON.stringify(form.saved.get(question.id) ?? null)) return form;
  await store(moment, visit, { questionId: question.id, attempt: form.attempt }, value);
  const saved = new Map(form.saved);
  if (value === null) saved.delete(question.id);
  else saved.set(question.id, value);
  return { ...form, saved };
}

/** Stores a whole form, and refuses it unless every required question has an answer. */
export async function handedIn(
  moment: Moment,
  visit: Visit,
  form: Form,
  answers: readonly (Given | null)[],
): Promise<Form> {
  let filled = form;
  for (const [index, given] of answers.entries()) {
    if (given !== null) filled = await withAnswer(moment, visit, filled, index, given);
  }
  const missing = form.questions.findIndex((question) => !isSufficient(visit, question, filled.saved.get(question.id)));
  if (missing >= 0) throw new Rejected('invalid', `Question ${missing + 1} needs an answer.`);
  return filled;
}

/** Marks a try. The next one starts with the right answers already in. */
export async function marked(
  moment: Moment,
  visit: Visit,
  quiz: StepOf<'quiz'>,
  { saved, attempt }: Form,
): Promise<'passed' | 'again' | 'failed'> {
  const wrong = quiz.questions.filter(({ id, correct }) => saved.get(id) !== correct).map(({ id }) => id);
  if (wrong.length === 0) return 'passed';
  await record(moment, visit, 'quizFailed', { attempt, wrong });
  if (attempt >= quiz.tries) return 'failed';
  for (const { id, correct } of quiz.questions) {
    if (!wrong.includes(id)) await store(moment, visit, { questionId: id, attempt: attempt + 1 }, correct);
  }
  return 'again';
}

async function store(
  { trx, now }: Moment,
  { person, planned }: Visit,
  which: { readonly questionId: string; readonly attempt: number },
  value: AnswerValue | null,
): Promise<void> {
  const key = { participantId: person.id, position: person.position, ...which };
  if (value === null || !planned) {
    await trx
      .deleteFrom('answers')
      .where((row) => row.and(key))
      .execute();
    return;
  }
  const { step, condition, round } = planned;
  const answer = { value: JSON.stringify(value), answeredAt: now };
  await trx
    .insertInto('answers')
    .values({ ...key, stepId: step.id, condition, round, ...answer })
    .onConflict((on) => on.columns(['participantId', 'position', 'questionId', 'attempt']).doUpdateSet(answer))
    .execute();
}
