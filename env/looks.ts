// The names of things that the browser can draw. Study files choose among them, so both sides read this list.

/** Each hat has a shape of its own as well as a colour. The toque is the person's. */
export const TEAMMATE_HATS = ['cap', 'beret', 'cone', 'boat', 'bucket'] as const;
export const HATS = ['toque', ...TEAMMATE_HATS] as const;
export type Hat = (typeof HATS)[number];

/** Illustrations for a study's pages, made of the game's own art. */
export const PICTURES = [
  'kitchen',
  'you',
  'keys',
  'orders',
  'burgers',
  'chop',
  'cook',
  'plate',
  'serve',
  'pass',
  'fire',
  'bin',
  'sendMessages',
  'readMessages',
  'watch',
  'direct',
  'point',
  'stop',
  'teamLinks',
  'teamRoles',
  'teamTalk',
] as const;
export type PictureName = (typeof PICTURES)[number];
