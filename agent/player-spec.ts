import { InputError } from '../env/input-error.ts';

export const PLAYER_NAMES = [
  'idle',
  'random',
  'rules',
  'expert',
  'novice',
  'beef',
  'lettuce',
  'assembler',
  'switcher',
  'no-tom',
  'tom',
] as const;
export type PlayerName = (typeof PLAYER_NAMES)[number];

export const SKILLS = ['standard', 'expert'] as const;
export type Skill = (typeof SKILLS)[number];

export interface PlayerSpec {
  readonly name: PlayerName;
  /** For `tom` and `no-tom`. The default is `standard`. */
  readonly skill?: Skill;
  /** The share of ticks on which the player acts, from 0 to 1. The default is 1. */
  readonly pace?: number;
}

export function hasMind({ name }: PlayerSpec): boolean {
  return name === 'tom' || name === 'no-tom';
}

/** Reads a name with optional settings, such as `rules` or `tom:skill=expert:pace=0.8`. */
export function parsePlayer(text: string): PlayerSpec {
  const [written, ...settings] = text
    .toLowerCase()
    .split(':')
    .map((part) => part.trim());
  const name = PLAYER_NAMES.find((known) => known === written);
  if (!name)
    throw new InputError(`there is no player ${JSON.stringify(written)}. Use one of: ${PLAYER_NAMES.join(', ')}.`);
  return Object.assign({ name }, ...settings.map((setting) => parseSetting(name, setting)));
}

function parseSetting(name: PlayerName, setting: string): Omit<PlayerSpec, 'name'> {
  const [key, value = ''] = setting.split('=').map((part) => part.trim());
  const skill = SKILLS.find((known) => known === value);
  const pace = value === '' ? Number.NaN : Number(value);
  if (key === 'skill' && skill && hasMind({ name })) return { skill };
  if (key === 'pace' && pace >= 0 && pace <= 1 && name !== 'idle' && name !== 'random') return { pace };
  throw new InputError(
    `${JSON.stringify(setting)} is no setting for ${name}. A player that cooks takes pace=0 to 1, ` +
      'and tom and no-tom also take skill=standard or skill=expert.',
  );
}

/** The inverse of `parsePlayer`. Logs name players this way. */
export function nameOfPlayer({ name, skill, pace }: PlayerSpec): string {
  return [name, skill && `skill=${skill}`, pace !== undefined && `pace=${pace}`].filter(Boolean).join(':');
}
