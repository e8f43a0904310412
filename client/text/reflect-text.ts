import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { REFLECT_EN } from './en/reflect.ts';

/** The words of the review after a team's game. */
export type ReflectText = typeof REFLECT_EN;

export const ReflectTextContext = createContext<ReflectText>(REFLECT_EN);

export function useReflectText(): ReflectText {
  return useContext(ReflectTextContext);
}
