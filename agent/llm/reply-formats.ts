import { BURGERS, PARTS } from '../../env/items.ts';
import { INTENTS } from '../../env/messages.ts';
import { COUNT_FACTS, HOLDING_FACTS, HOLDINGS } from '../facts.ts';
import { type Macro, PASSABLE } from '../macros.ts';
import type { Language, ScheduledModule } from '../mind/mind.ts';
import type { Task } from '../tasks.ts';
import { ASKED_COMPARISONS, ASKED_TASKS } from './reply-schemas.ts';
import { WORD_LIMITS } from './word-limits.ts';

const LANGUAGE_WORDS: Readonly<Record<Language, string>> = {
  en: 'English',
  zh: 'Simplified Chinese (at most 12 characters), with Chinese names for the food',
};

/** Each macro's other key, if it has one, and what the hands do. */
const MACROS: Readonly<Record<Macro['macro'], readonly [string, string]>> = {
  prepare: ['item', `ITEM is ${PARTS.join(', ')}: put raw beef in a pan, fetch bread, or chop a lettuce`],
  plateBeef: ['', 'take done beef onto a plate'],
  assemble: ['burger', 'gather parts that are ready or cooking onto a plate'],
  serve: ['burger', 'deliver a made burger that is on order'],
  passOn: ['item', `put it on a centre counter (beef goes cooked, on a plate); ITEM is ${PASSABLE.join(', ')}`],
  putOutFire: ['', 'use the extinguisher'],
  clearPan: ['', 'bin burnt beef'],
  clearCounter: ['', 'free a counter'],
};

export const MACRO_LINES = Object.entries(MACROS).map(
  ([macro, [key, meaning]]) => `- {"macro":"${macro}"${key && `,"${key}":${key.toUpperCase()}`}}: ${meaning}`,
);

const EXAMPLE_TASKS: readonly Task[] = [
  { when: [{ fact: 'beefMissing', is: '>', value: 0 }], do: { macro: 'prepare', item: 'beef' } },
];

export const JSON_ONLY = 'Reply with one JSON object on one line, and nothing else, in this form:';

const POLICY_FORMAT = [
  'A task has one of two forms:',
  '- {"prioritise":BURGER}: work on that order first, until it is served.',
  '- {"when":[COMPARISON],"do":MACRO}: do it once, when your hands are free and every comparison holds.',
  `"when" has 0 to ${ASKED_COMPARISONS} comparisons. BURGER is ${BURGERS.join(', ')}.`,
  'MACRO is one of:',
  ...MACRO_LINES,
  'COMPARISON is {"fact":FACT,"is":"<" | "<=" | "==" | "!=" | ">=" | ">","value":whole number}. FACT is one of:',
  ...Object.entries(COUNT_FACTS).map(([fact, meaning]) => `- ${fact}: ${meaning}`),
  `Those leave out what chefs hold. The facts ${HOLDING_FACTS.join(' and ')} take "==" or "!=", and one of:`,
  `${HOLDINGS.join(', ')}.`,
  `Give at most ${ASKED_TASKS} tasks, the most important first. They replace your current tasks, and soon expire.`,
  'An empty list changes nothing.',
  `"thought" is your reason, in under ${WORD_LIMITS.thought} words.`,
  JSON_ONLY,
  JSON.stringify({ thought: 'Nobody has started the beef.', tasks: EXAMPLE_TASKS }),
  'Or, if all is well: {"thought":"We are on track.","tasks":[]}',
];

/** Last in the prompt, where a small model still has it in mind. Given words to start with, it writes only those. */
export const CUES: Readonly<Record<ScheduledModule, string>> = {
  theoryOfMind: 'In a few full sentences: how does your partner play, and what should you take on? Reply in JSON.',
  reflection: 'In a few full sentences: what should you keep doing, and what should you change? Reply in JSON.',
  policy: 'Which tasks, if any, do you give your hands? Reply in JSON.',
  message: 'What, if anything, do you say to your partner? Reply in JSON.',
};

/** For servers that take no schema. The other two modules' formats show whole replies already. */
export const EXAMPLES: Readonly<Partial<Record<ScheduledModule, string>>> = {
  theoryOfMind: 'Like this, in your own words: {"belief": "..."}',
  reflection: 'Like this, in your own words: {"guideline": "..."}',
};

/** The forms hold no sample text, not even dots: small models send it back as their answer. */
function proseFormat(key: 'belief' | 'guideline'): string[] {
  return [`Write a few plain sentences, under ${WORD_LIMITS[key]} words.`, JSON_ONLY, `{"${key}": STRING}`];
}

/** The reply that a module must give, in words. JSON modes need the word "JSON" in the prompt. */
export function formatLines(module: ScheduledModule, language: Language): readonly string[] {
  switch (module) {
    case 'theoryOfMind':
      return proseFormat('belief');
    case 'reflection':
      return proseFormat('guideline');
    case 'policy':
      return POLICY_FORMAT;
    case 'message':
      return [
        `"message" is one sentence of under ${WORD_LIMITS.message} words in ${LANGUAGE_WORDS[language]}.`,
        `"intent" is the work that it says you yourself will do: ${INTENTS.join(', ')}.`,
        'For a request, a warning or thanks, "intent" is null.',
        JSON_ONLY,
        '{"message": STRING, "intent": STRING}',
        'Or, to stay silent: {"message": null, "intent": null}',
      ];
  }
}
