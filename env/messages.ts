import type { Seat } from './actions.ts';

/** The 11 messages that a person can send, in the order of their keys: 1 to 9, then `=` and `-`. */
export const PHRASES = [
  'needLettuceBurger',
  'needBeefBurger',
  'needBeefLettuceBurger',
  'needLettuce',
  'needBeef',
  'needBread',
  'needPlate',
  'serve',
  'fire',
  'praise',
  'criticism',
] as const;
export type Phrase = (typeof PHRASES)[number];

/** The work that a speaker can announce. Kept beside the words, so that say-do needs no reading of text. */
export const INTENTS = ['beef', 'lettuce', 'bread', 'plate', 'assemble', 'serve', 'fire', 'clear'] as const;
export type Intent = (typeof INTENTS)[number];

/** Longer text is cut. */
export const MAX_MESSAGE_CHARACTERS = 200;

/** A phrase is a code, which each reader words in its own language. Text is shown as it is, and never as markup. */
export type Utterance = { readonly phrase: Phrase } | { readonly text: string; readonly intent?: Intent | undefined };

export type Message = Utterance & { readonly t: number; readonly seat: Seat };

/** With no control characters, halves of characters or marks that reorder text. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}\p{Cs}\p{Bidi_Control}]+/gu, ' ').trim();
}
