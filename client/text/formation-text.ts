import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { FORMATION_EN } from './en/formation.ts';

/** The names of a team's parts, which the builder, the game and the review share. */
export type FormationText = typeof FORMATION_EN;

export const FormationTextContext = createContext<FormationText>(FORMATION_EN);

export function useFormationText(): FormationText {
  return useContext(FormationTextContext);
}
