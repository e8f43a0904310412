import type { QuestionView, View } from '../study-protocol.ts';

/** Assumptions about a real person, not measurements. The report gives them with the forecast. */
export const RATES = {
  wordsPerMinute: 200,
  chineseCharactersPerMinute: 300,
  secondsPerScreen: 3,
  /** For a scale, a choice or a number, and for each place of a ranking. */
  secondsPerAnswer: 3,
  secondsPerFreeText: 45,
  /** What typing a direction or an act adds to a game that slows or pauses meanwhile. */
  secondsPerDirection: 5,
  /** To form a first team, to revise one, and to look through a review. */
  secondsPerFirstTeam: 300,
  secondsPerRevision: 120,
  secondsPerReview: 60,
  /** A person takes this many times as long over the tutorial as one who follows each hint at once. */
  tutorialFactor: 3,
} as const;

/** Times one person's screens. A text that they have read before takes no time. */
export class ReadingTime {
  readonly #read = new Set<string>();

  secondsFor(view: View): number {
    const questions = 'questions' in view ? view.questions : [];
    const texts = [
      ...('body' in view ? [view.title, view.body] : []),
      ...('cards' in view ? view.cards.flatMap(({ title, text }) => [title, text]) : []),
      ...questions.flatMap(textsOf),
    ];
    let seconds: number = RATES.secondsPerScreen;
    if (view.type === 'form') seconds += view.isRevision ? RATES.secondsPerRevision : RATES.secondsPerFirstTeam;
    if (view.type === 'reflect') seconds += RATES.secondsPerReview;
    for (const question of questions) seconds += answeringSeconds(question);
    for (const text of texts) {
      if (!this.#read.has(text)) seconds += readingSeconds(text);
      this.#read.add(text);
    }
    return seconds;
  }
}

function textsOf(question: QuestionView): string[] {
  const labels = 'options' in question ? question.options.map(({ label }) => label) : [];
  return [question.text, question.hint ?? '', ...labels, ...('labels' in question ? question.labels : [])];
}

function answeringSeconds(question: QuestionView): number {
  if (question.type === 'text') return RATES.secondsPerFreeText;
  return RATES.secondsPerAnswer * (question.type === 'ranking' ? question.options.length : 1);
}

function readingSeconds(text: string): number {
  const chinese = /\p{Script=Han}/gu;
  const characters = text.match(chinese)?.length ?? 0;
  const words = text.replace(chinese, ' ').match(/[\p{L}\p{N}]\S*/gu)?.length ?? 0;
  return 60 * (words / RATES.wordsPerMinute + characters / RATES.chineseCharactersPerMinute);
}
