import type { Games } from '../../experiments/flow/flow.ts';
import type { StudyGames } from './study-games.ts';

/** What the routes need of whoever runs the games: this process alone, or all the study's processes. */
export interface GameHost extends Omit<Games, 'statusOf'>, Pick<StudyGames, 'statusOf' | 'play'> {
  evict(participantId: string): void | Promise<void>;
}
