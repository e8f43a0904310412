import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { DEMO_EN } from './en/demo.ts';

/** The words of the demo page. They name the conditions, so they are kept out of the game panel's dictionary. */
export type DemoText = typeof DEMO_EN;

export const DemoTextContext = createContext<DemoText>(DEMO_EN);

export function useDemoText(): DemoText {
  return useContext(DemoTextContext);
}
