import { wordsFor } from '../design/fill-text.ts';
import { planFor } from '../design/plan.ts';
import type { StepOf } from '../design/steps.ts';
import type { Study } from '../design/study.ts';
import type { Text } from '../design/text.ts';
import { assign } from '../store/slots.ts';
import { draftOf, handInTeam } from './forming.ts';
import { formOf, handedIn, marked } from './forms.ts';
import { keepIdentity } from './identity.ts';
import type { Source } from './platforms.ts';
import { Rejected } from './rejection.ts';
import { nextPosition } from './retries.ts';
import type { DeviceReport, Submission } from './submission.ts';
import { hashOf } from './tabs.ts';
import { changed, ended, hasConsented, languageOf, type Moment, record, type Visit } from './visit.ts';

/** A moment in which a person acts. */
export interface Act extends Moment {
  readonly source: Source;
  /** The version now being served. Its targets apply to everyone. */
  readonly served: Study;
}

export function wordsOf(visit: Visit): (text: Text) => string {
  return wordsFor(visit.study, { language: languageOf(visit), cell: visit.cell, planned: visit.planned });
}

/** Takes the submission for the present screen. The caller has made sure that a game on it is over. */
export async function advance(act: Act, visit: Visit, submission: Submission): Promise<Visit> {
  const { study, person } = visit;
  switch (person.stage) {
    case 'device':
      if (!isSuitable(study, needed(submission.device, 'device'))) return ended(act, visit, 'unsuitableDevice');
      return study.languages.length > 1 ? changed(act, visit, { stage: 'language' }) : begin(act, visit);
    case 'language': {
      const language = needed(submission.language, 'language');
      if (!study.languages.includes(language)) throw new Rejected('invalid', 'The study is not in that language.');
      return begin(act, await changed(act, visit, { language }));
    }
    case 'timeline':
      return finishStep(act, visit, submission);
    default:
      return visit;
  }
}

function isSuitable({ device }: Study, { hasKeyboard, width, height, roundTripMs }: DeviceReport): boolean {
  return hasKeyboard && width >= device.minWidth && height >= device.minHeight && roundTripMs <= device.maxRoundTripMs;
}

/** A study with no consent step has taken consent elsewhere, so its records begin with its timeline. */
async function begin(act: Act, visit: Visit): Promise<Visit> {
  const asksConsent = visit.study.timeline.some(({ type }) => type === 'consent');
  return goTo(act, asksConsent ? visit : await consented(act, visit, null), 0);
}

async function finishStep(act: Act, visit: Visit, submission: Submission): Promise<Visit> {
  const step = visit.planned?.step;
  if (step?.type === 'consent') return answerConsent(act, visit, step, submission);
  const draft = await draftOf(act.trx, visit);
  if (draft) await handInTeam(act, visit, { ...draft, team: submission.team ?? draft.team });
  const form = await formOf(act.trx, visit);
  const filled = form && (await handedIn(act, visit, form, submission.answers ?? []));
  const mark = step?.type === 'quiz' && filled ? await marked(act, visit, step, filled) : 'passed';
  if (mark === 'failed') return ended(act, visit, 'failedQuiz');
  return mark === 'again' ? visit : nextStep(act, visit);
}

async function answerConsent(
  act: Act,
  visit: Visit,
  step: StepOf<'consent'>,
  { agrees, device }: Submission,
): Promise<Visit> {
  if (!needed(agrees, 'agrees')) return ended(act, visit, 'declined');
  const words = wordsOf(visit);
  const hash = hashOf(`${words(step.title)}\n${words(step.body)}`);
  const agreed = hasConsented(visit) ? visit : await consented(act, visit, hash);
  await record(act, agreed, 'consented', { hash, language: languageOf(visit), device });
  return nextStep(act, agreed);
}

async function consented(act: Act, visit: Visit, consentHash: string | null): Promise<Visit> {
  await keepIdentity(act.trx, visit.person, act.source);
  return changed(act, visit, { consentHash, consentedAt: act.now });
}

async function nextStep(act: Act, visit: Visit): Promise<Visit> {
  await record(act, visit, 'stepDone', { step: visit.planned?.step.id });
  return goTo(act, visit, await nextPosition(act.trx, visit));
}

/** Where the steps that everyone shares run out, a person who has no cell yet is given one. */
async function goTo(act: Act, from: Visit, position: number): Promise<Visit> {
  let visit = await changed(act, from, { stage: 'timeline', position });
  const isOnward = !from.planned || from.person.position < position;
  if (!visit.planned && !visit.cell) {
    const cell = await assign(act.trx, { ...visit.study, intake: act.served.intake }, visit.person.id, act.now);
    if (!cell) return ended(act, visit, 'studyFull');
    visit = await changed(act, visit, { position });
    await record(act, visit, 'assigned', cell);
  } else if (visit.cell && isOnward && position === planFor(visit.study, null).length) {
    // An invited person had their cell before anything could be recorded.
    await record(act, visit, 'assigned', visit.cell);
  }
  return visit.planned ? visit : ended(act, visit, 'completed');
}

function needed<Value>(value: Value | undefined, key: string): Value {
  if (value === undefined) throw new Rejected('invalid', `This screen needs "${key}".`);
  return value;
}
