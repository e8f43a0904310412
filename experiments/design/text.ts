import { z } from 'zod';
import { LANGUAGES, type Language } from '../../agent/mind/mind.ts';

export const MAX_TEXT_CHARACTERS = 20_000;

/** Names begin with a letter, so that a mapping keeps the order in which they were written. */
export const nameSchema = z
  .string()
  .regex(/^[A-Za-z][A-Za-z0-9_-]{0,39}$/, 'a name is a letter from A to Z, then up to 39 letters, digits, - or _');

export const languageSchema = z.string().regex(/^[a-z]{2,3}(-[A-Za-z0-9]{2,8})*$/, 'give a language tag, such as en');

const words = z.string().max(MAX_TEXT_CHARACTERS);

/** The same words for everyone, or one wording per language. */
export const textSchema = z.union([words, z.record(languageSchema, words)]);
export type Text = z.infer<typeof textSchema>;

/** The nearest of the languages that teammates speak. */
export function mindLanguageOf(tag: string): Language {
  return LANGUAGES.find((known) => known === tag.toLowerCase().split('-')[0]) ?? 'en';
}

export function inLanguage(text: Text, language: string): string {
  return typeof text === 'string' ? text : (text[language] ?? Object.values(text)[0] ?? '');
}
