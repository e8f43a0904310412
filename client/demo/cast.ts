import type { Character } from '../kitchen/view.ts';
import type { GameText } from '../text/game-text.ts';

export const PERSON = { hat: 'toque', isRobot: false } as const;
export const TEAMMATE = { hat: 'cap', isRobot: true } as const;

export function demoCast(text: GameText): Character[] {
  return [
    { ...PERSON, name: text.you },
    { ...TEAMMATE, name: text.teammate },
  ];
}
