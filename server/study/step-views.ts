import { teammatesInOrder } from '../../experiments/design/fill-text.ts';
import { isStep, mindsUsedBy, optionsFor, optionsUnder, type PlannedStep } from '../../experiments/design/plan.ts';
import type { Question } from '../../experiments/design/questions.ts';
import type { StepOf } from '../../experiments/design/steps.ts';
import type { Text } from '../../experiments/design/text.ts';
import { wordsOf } from '../../experiments/flow/advance.ts';
import { optionCodes, uncoded } from '../../experiments/flow/answer-codes.ts';
import type { Form } from '../../experiments/flow/forms.ts';
import { gameSeconds } from '../../experiments/flow/progress.ts';
import type { Visit } from '../../experiments/flow/visit.ts';
import type { Standing } from '../../experiments/flow/visits.ts';
import type { FormView, GameView, PageView, QuestionView, TeammateView, View } from '../study-protocol.ts';
import type { StudyGames } from './study-games.ts';

type Words = (text: Text) => string;

/** Each view is built key by key and never spread from the study, so that no name or secret of it can slip out. */
export async function stepView(
  standing: Standing,
  planned: PlannedStep,
  games: Pick<StudyGames, 'statusOf'>,
): Promise<View> {
  const { visit, form, draft, team } = standing;
  const { step } = planned;
  const words = wordsOf(visit);
  const heading = { title: words(step.title), body: words(step.body ?? '') };
  const teammate = teammateViews(visit, words, planned.teammate ? [planned.teammate] : [])[0] ?? null;
  switch (step.type) {
    case 'consent':
      return { type: 'consent', ...heading };
    case 'page':
    case 'debrief':
      return { type: step.type, ...heading, ...illustrations(visit, words, { ...planned, step }) };
    case 'quiz':
    case 'questionnaire':
      if (!form) throw new Error('A step with questions has no form');
      return { type: step.type, ...heading, teammate, ...formParts(standing, words, step, form) };
    case 'form': {
      if (!draft) throw new Error('A form step has no draft');
      const [mind = 'builtin', ...others] = mindsUsedBy(visit.study);
      return { type: 'form', ...heading, ...draft, mind: others.length > 0 ? null : mind };
    }
    case 'reflect':
      return { type: 'reflect', ...heading };
    case 'game':
    case 'tutorial': {
      const { status, result, isRestart } = await games.statusOf(visit.person.id, visit.person.position);
      const retry = standing.retries > 0 && { isRetry: true };
      const state = { status, result, ...retry, ...(isRestart && { isRestart }), ...(team && { team }) };
      return { type: step.type, ...heading, teammate, ...gameSettings(visit, planned), ...state };
    }
  }
}

function teammateViews({ study }: Visit, words: Words, ids: readonly string[]): TeammateView[] {
  return ids.flatMap((id) => study.teammates[id] ?? []).map(({ name, hat }) => ({ name: words(name), hat }));
}

function illustrations(
  visit: Visit,
  words: Words,
  { step, teammate, levels }: PlannedStep<StepOf<'page' | 'debrief'>>,
): Pick<PageView, 'cards' | 'teammates' | 'kitchen'> {
  const { study, cell } = visit;
  const { layout, rules } = optionsUnder(study, levels).game;
  const shown = teammate ? [teammate] : teammatesInOrder(study, cell);
  return {
    cards: step.cards.map(({ picture, title, text }) => ({ picture, title: words(title), text: words(text) })),
    teammates: step.teammates ? teammateViews(visit, words, shown) : [],
    kitchen: { rows: study.layouts[layout] ?? Object.values(study.layouts)[0] ?? [], rules },
  };
}

function formParts(
  { visit, isOwner }: Standing,
  words: Words,
  step: StepOf<'quiz' | 'questionnaire'>,
  { questions, saved, wrong, attempt }: Form,
): Pick<FormView, 'questions' | 'triesLeft'> {
  const quiz = step.type === 'quiz' ? step : null;
  const views = questions.map((question, index): QuestionView => {
    const value = isOwner ? saved.get(question.id) : undefined;
    const hint = wrong.includes(question.id) ? { hint: words(quiz?.questions[index]?.hint ?? '') } : {};
    const given = value === undefined ? null : uncoded(visit, question, value);
    return questionView(visit, words, question, {
      text: words(question.text),
      isOptional: question.optional,
      saved: given,
      ...hint,
    });
  });
  return { questions: views, triesLeft: quiz && quiz.tries - attempt + 1 };
}

function questionView(
  visit: Visit,
  words: Words,
  question: Question,
  shared: Pick<QuestionView, 'text' | 'isOptional' | 'saved' | 'hint'>,
): QuestionView {
  switch (question.type) {
    case 'likert':
      return { ...shared, type: 'likert', labels: (visit.study.scales[question.scale] ?? []).map(words) };
    case 'number':
      return {
        ...shared,
        type: 'number',
        min: question.min ?? null,
        max: question.max ?? null,
        isWhole: question.whole,
      };
    case 'text':
      return { ...shared, type: 'text', maxLength: question.maxLength };
    default: {
      const options = optionCodes(visit, question).map((code) => {
        const [teammate] = question.teammates ? teammateViews(visit, words, [code]) : [];
        return teammate ? { label: teammate.name, hat: teammate.hat } : { label: words(question.options[code] ?? '') };
      });
      if (question.type === 'ranking') return { ...shared, type: 'ranking', options };
      return { ...shared, type: 'choice', options, isMultiple: question.multiple };
    }
  }
}

function gameSettings(
  { study }: Visit,
  planned: PlannedStep,
): Pick<GameView, 'isScored' | 'seconds' | 'messageKeys' | 'pauseButton'> {
  if (!isStep(planned, 'game')) return { isScored: false, seconds: 0, messageKeys: false, pauseButton: false };
  const { messageKeys, pauseButton } = optionsFor(study, planned).game;
  return { isScored: planned.step.scored, seconds: gameSeconds(study, planned), messageKeys, pauseButton };
}
