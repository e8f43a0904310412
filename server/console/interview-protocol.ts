// What the interview pane and the server say to each other. The browser bundles this file.
import type { SavedAnnotation, Stamp } from '../../experiments/interview/annotation.ts';

export * from '../../experiments/interview/annotation.ts';
export * from '../../experiments/turns/names.ts';
export * from '../../experiments/turns/vocabulary.ts';

const GAMES = '/api/console/interview/games';
export const INTERVIEW_PATHS = {
  annotations: (id: string): string => `${GAMES}/${id}`,
  turn: (id: string, turn: number | string): string => `${GAMES}/${id}/turns/${turn}`,
} as const;

export interface GameAnnotations {
  readonly annotations: readonly SavedAnnotation[];
}

/** It is refused as a `conflict` if another editor's save stands that is not `over`. */
export interface AnnotationSave extends Omit<SavedAnnotation, 'turn'> {
  readonly over: Stamp | null;
}
