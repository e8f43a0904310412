/** The most telling first: "go get and chop" is about chopping. */
export const VERBS = [
  'putOut',
  'clear',
  'serve',
  'chop',
  'assemble',
  'takeOut',
  'cook',
  'make',
  'leave',
  'bring',
  'put',
  'handle',
  'fetch',
  'use',
  'want',
] as const;
export type Verb = (typeof VERBS)[number];

export const GOODS = ['burger', 'beef', 'lettuce', 'bread', 'extinguisher', 'fire', 'order'] as const;
/** These are what a clause is about only if it names nothing else. */
export const PLACES = ['plate', 'pan', 'board', 'counter'] as const;
export type Noun = (typeof GOODS)[number] | (typeof PLACES)[number];

export const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'many'] as const;

/** What a word or phrase does in a direction. */
export type Sense =
  | Verb
  | Noun
  | (typeof NUMBERS)[number]
  // The state of a thing, and which one.
  | ('raw' | 'ready' | 'burnt' | 'burning' | 'full' | 'with' | 'without' | 'the' | 'this' | 'these' | 'here' | 'it')
  // Whose work it is.
  | ('i' | 'you' | 'toMe' | 'toYou' | 'is')
  // Whether, and when.
  | ('not' | 'no' | 'stop' | 'cancel' | 'carryOn' | 'keep' | 'first' | 'later' | 'after' | 'before' | 'instead' | 'if')
  // Between clauses.
  | ('pause' | 'and' | 'or' | 'next')
  | ('thanks' | 'filler');

/** Each sense's phrases, between commas. Apostrophes are left out. */
export type Lexicon = Readonly<Partial<Record<Sense, string>>>;
