import type { Path } from './findings.ts';
import type { Layer, Options } from './options.ts';
import { assignmentIndex, gamesOf, levelLayers, optionsFor } from './plan.ts';
import type { Step, StepOf } from './steps.ts';
import type { StudyFile } from './study.ts';
import type { Text } from './text.ts';

export interface PlacedStep {
  readonly step: Step;
  readonly path: Path;
  /** The repeat that holds the step. */
  readonly repeat: StepOf<'repeat'> | null;
  readonly isAssigned: boolean;
}

export interface PlacedText {
  readonly text: Text;
  readonly path: Path;
  /** The step that shows the text. */
  readonly place: PlacedStep | null;
}

export interface PlacedGame {
  readonly step: StepOf<'game'>;
  /** The layers that apply to it, lowest first. */
  readonly layers: readonly Layer[];
  readonly options: Options;
  /** Where an option got the value that this game has. */
  pathOf(part: keyof Layer, key: string): Path;
}

/** Every step as it stands in the file: a repeat, then the steps in it. */
export function stepsOf({ timeline }: StudyFile): PlacedStep[] {
  const assignment = assignmentIndex(timeline);
  return timeline.flatMap((step, index): PlacedStep[] => {
    const outer = { step, path: ['timeline', index], repeat: null, isAssigned: index >= assignment };
    if (step.type !== 'repeat') return [outer];
    const inner = step.steps.map((child, at) => ({
      ...outer,
      step: child,
      path: [...outer.path, 'steps', at],
      repeat: step,
    }));
    return [outer, ...inner];
  });
}

/** Everything that can hold `game` and `agent`. */
export function layersOf(study: StudyFile): { readonly layer: Layer; readonly path: Path }[] {
  const levels = Object.entries(study.factors).flatMap(([factor, { levels }]) =>
    Object.entries(levels).map(([level, layer]) => ({ layer, path: ['factors', factor, 'levels', level] })),
  );
  const games = stepsOf(study).flatMap(({ step, path }) => (step.type === 'game' ? { layer: step, path } : []));
  return [{ layer: study, path: [] }, ...levels, ...games];
}

/** Every game with a teammate, once for each set of levels. */
export function placedGamesOf(study: StudyFile): PlacedGame[] {
  const paths = new Map(layersOf(study).map(({ layer, path }) => [layer, path]));
  return gamesOf(study).flatMap((game) => {
    const { step, levels } = game;
    const layers: Layer[] = [study, ...levelLayers(study, levels), step];
    const pathOf: PlacedGame['pathOf'] = (part, key) => {
      const setter = layers.findLast((layer) => layer[part]?.[key] !== undefined) ?? step;
      return [...(paths.get(setter) ?? []), part, key];
    };
    return step.solo ? [] : { step, layers, options: optionsFor(study, game), pathOf };
  });
}

/** Every text that a participant can see. A scale's labels come again with each step that uses the scale. */
export function textsOf(study: StudyFile): PlacedText[] {
  const labelsOf = (scale: string): Unplaced[] =>
    Object.hasOwn(study.scales, scale) ? within(['scales', scale], study.scales[scale] ?? []) : [];
  const general = [
    ...within([], { title: study.title }),
    ...Object.entries(study.teammates).flatMap(([id, { name }]) => within(['teammates', id], { name })),
  ];
  const shown = stepsOf(study).flatMap((place) => {
    const { step, path } = place;
    const questions = step.type === 'questionnaire' ? step.questions : [];
    const scales = new Set(questions.flatMap((question) => (question.type === 'likert' ? question.scale : [])));
    return [...textsOfStep(step, path), ...[...scales].flatMap(labelsOf)].map((text) => ({ ...text, place }));
  });
  return [...general.map((text) => ({ ...text, place: null })), ...shown];
}

type Unplaced = Omit<PlacedText, 'place'>;

function textsOfStep(step: Step, path: Path): Unplaced[] {
  if (step.type === 'assign' || step.type === 'repeat') return [];
  const cards = 'cards' in step ? step.cards : [];
  const questions = 'questions' in step ? step.questions : [];
  return [
    ...within(path, { title: step.title, body: step.body }),
    ...cards.flatMap(({ title, text }, index) => within([...path, 'cards', index], { title, text })),
    ...questions.flatMap((question, index) => [
      ...within([...path, 'questions', index], {
        text: question.text,
        hint: 'hint' in question ? question.hint : undefined,
      }),
      ...within([...path, 'questions', index, 'options'], 'options' in question ? question.options : {}),
    ]),
  ];
}

function within(path: Path, texts: Readonly<Record<string, Text | undefined>> | Text[]): Unplaced[] {
  const entries: [string | number, Text | undefined][] = Array.isArray(texts)
    ? [...texts.entries()]
    : Object.entries(texts);
  return entries.flatMap(([key, text]) => (text === undefined ? [] : { text, path: [...path, key] }));
}

/** A text's wordings, each with its own path. */
export function wordingsOf({ text, path }: Unplaced): { readonly words: string; readonly path: Path }[] {
  if (typeof text === 'string') return [{ words: text, path }];
  return Object.entries(text).map(([language, words]) => ({ words, path: [...path, language] }));
}
