import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { GAME_EN } from './en/game.ts';

/** The words of the game panel. Another language is another object of this type, given to the context's provider. */
export type GameText = typeof GAME_EN;

export const GameTextContext = createContext<GameText>(GAME_EN);

export function useGameText(): GameText {
  return useContext(GameTextContext);
}
