import { FORMATION_EN } from './en/formation.ts';
import { GAME_EN } from './en/game.ts';
import { PARTICIPANT_EN } from './en/participant.ts';
import { REFLECT_EN } from './en/reflect.ts';
import { TUTORIAL_EN } from './en/tutorial.ts';
import { FORMATION_ZH } from './zh/formation.ts';
import { GAME_ZH } from './zh/game.ts';
import { PARTICIPANT_ZH } from './zh/participant.ts';
import { REFLECT_ZH } from './zh/reflect.ts';
import { TUTORIAL_ZH } from './zh/tutorial.ts';

const ENGLISH = {
  participant: PARTICIPANT_EN,
  game: GAME_EN,
  tutorial: TUTORIAL_EN,
  formation: FORMATION_EN,
  reflect: REFLECT_EN,
};
export type Dictionaries = typeof ENGLISH;
const CHINESE: Dictionaries = {
  participant: PARTICIPANT_ZH,
  game: GAME_ZH,
  tutorial: TUTORIAL_ZH,
  formation: FORMATION_ZH,
  reflect: REFLECT_ZH,
};

/** Dotted key to wording, in which `{1}` and `{2}` stand for what the page fills in. */
type Words = Readonly<Record<string, string>>;
type Entry = string | ((...values: unknown[]) => string);

/** The language in which the pages speak when a study gives no words of its own. */
export function shippedLanguage(language: string): 'en' | 'zh' {
  return /^zh(-|$)/i.test(language) ? 'zh' : 'en';
}

export function dictionariesFor(language: string, words: Words): Dictionaries {
  return mapEntries(shippedLanguage(language) === 'zh' ? CHINESE : ENGLISH, '', (key, entry) => {
    const wording = words[key];
    if (wording === undefined) return entry;
    if (typeof entry === 'string') return wording;
    return (...values) => wording.replace(/\{(\d)\}/g, (mark, place) => String(values[Number(place) - 1] ?? mark));
  });
}

/** Every key that a study can replace, with the wording that ships. */
export function shippedWords(language: string): Words {
  const words: Record<string, string> = {};
  mapEntries(dictionariesFor(language, {}), '', (key, entry) => {
    words[key] =
      typeof entry === 'string' ? entry : entry(...Array.from({ length: entry.length }, (_, at) => `{${at + 1}}`));
    return entry;
  });
  return words;
}

function mapEntries<Tree extends object>(tree: Tree, path: string, change: (key: string, entry: Entry) => Entry): Tree {
  const entries = Object.entries(tree).map(([name, branch]: [string, Entry | object]) => {
    const key = path + name;
    return [name, typeof branch === 'object' ? mapEntries(branch, `${key}.`, change) : change(key, branch as Entry)];
  });
  return (Array.isArray(tree) ? entries.map(([, branch]) => branch) : Object.fromEntries(entries)) as Tree;
}
