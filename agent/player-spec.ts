import { InputError } from '../env/input-error.ts';
import { type Concurrency, PROCESS_MODES } from './process/concurrency.ts';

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
  'interferer',
  'no-tom',
  'tom',
] as const;
export type PlayerName = (typeof PLAYER_NAMES)[number];

export const SKILLS = ['standard', 'expert'] as const;
export type Skill = (typeof SKILLS)[number];

/** `path` is as the experimenter wrote it, and is all that logs hold. It is relative to `folder`. */
export interface ModuleSpec {
  readonly name: 'module';
  readonly path: string;
  readonly folder: string;
}

/** `command` is as the experimenter wrote it, and is all that logs hold. It runs in `folder`. */
export interface ProgramSpec {
  readonly name: 'exec';
  readonly command: string;
  readonly folder: string;
  /** For the log's header, where a study has hashed the files that the command names. */
  readonly hash?: string;
}

export type MindSpec = { readonly name: 'builtin' | 'llm' } | ModuleSpec;

/** The keys of `Concurrency` are for `tom` and `no-tom`. */
export interface OurSpec extends Partial<Concurrency> {
  readonly name: PlayerName;
  /** For `tom` and `no-tom`. The default is `standard`. */
  readonly skill?: Skill;
  /** The share of ticks on which the player acts, from 0 to 1. The default is 1. */
  readonly pace?: number;
  /** For `tom` and `no-tom`, in place of the game's mind. */
  readonly mind?: MindSpec;
}

/** Plain data, so that it can be sent to a worker. */
export type PlayerSpec = OurSpec | ModuleSpec | ProgramSpec;

const MODULE_PATH = /\.m?[jt]s$/i;
const PROGRAM = /^exec\s*:/i;
/** A path may hold colons, so a mind's runs to its extension. */
const SETTING = /:(\s*mind\s*=.*?\.m?[jt]s["']?\s*(?=:|$)|[^:]*)/gi;

export function hasMind(spec: PlayerSpec): spec is OurSpec & { readonly name: 'tom' | 'no-tom' } {
  return spec.name === 'tom' || spec.name === 'no-tom';
}

export function isOutside(spec: PlayerSpec): spec is ModuleSpec | ProgramSpec {
  return spec.name === 'module' || spec.name === 'exec';
}

/** Splits at the commas and semicolons that are outside quotes. */
export function splitPlayers(list: string): string[] {
  const players = [''];
  for (const [piece] of list.matchAll(/"(?:\\.|[^"\\])*"|'[^']*'|./gs)) {
    if (piece === ',' || piece === ';') players.push('');
    else players[players.length - 1] += piece;
  }
  return players;
}

/** Reads `rules`, `tom:skill=expert:pace=0.8`, `./agent.ts` or `exec:python agent.py`. It loads and starts nothing. */
export function parsePlayer(text: string, folder: string = process.cwd()): PlayerSpec {
  const written = text.trim();
  if (PROGRAM.test(written)) {
    const command = written.replace(PROGRAM, '').trim();
    if (!command) throw new InputError('exec: needs a command after it, as in "exec:python my_agent.py".');
    return { name: 'exec', command, folder };
  }
  const first = written.replace(/:.*/s, '').trim().toLowerCase();
  const name = PLAYER_NAMES.find((known) => known === first);
  if (name) {
    const settings = [...written.matchAll(SETTING)].map(([, setting = '']) => parseSetting(name, setting, folder));
    return Object.assign({ name }, ...settings);
  }
  const module = moduleIn(written, folder);
  if (module) return module;
  if (/^\S+\.py$/i.test(written))
    throw new InputError(`a Python file is run as a program. Write "exec:python ${written}".`);
  throw new InputError(
    `there is no player ${JSON.stringify(first)}. Use one of: ${PLAYER_NAMES.join(', ')}. ` +
      'Your own is a module, as in ./agent.ts, or a program, as in "exec:python my_agent.py".',
  );
}

/** Reads `builtin`, `llm` or a module's path. It loads nothing. */
export function parseMind(text: string, folder: string = process.cwd()): MindSpec {
  const name = text.trim().toLowerCase();
  const spec = name === 'builtin' || name === 'llm' ? ({ name } as const) : moduleIn(text.trim(), folder);
  if (spec) return spec;
  throw new InputError(`there is no mind ${JSON.stringify(text)}. Use builtin, llm or a module, as in ./my-tom.ts.`);
}

function moduleIn(text: string, folder: string): ModuleSpec | null {
  const path = text.replace(/^(["'])(.*)\1$/s, '$2');
  return MODULE_PATH.test(path) ? { name: 'module', path, folder } : null;
}

function parseSetting(name: PlayerName, written: string, folder: string): Omit<OurSpec, 'name'> {
  const setting = written.trim().toLowerCase();
  const [key, value = ''] = setting.split('=').map((part) => part.trim());
  const skill = SKILLS.find((known) => known === value);
  const pace = value === '' ? Number.NaN : Number(value);
  if (key === 'skill' && skill && hasMind({ name })) return { skill };
  if (key === 'mind' && value && hasMind({ name })) return { mind: parseMind(written.replace(/^[^=]*=/, ''), folder) };
  const process = PROCESS_MODES.find((known) => known === value);
  if (key === 'process' && process && hasMind({ name })) return { process };
  if ((key === 'directions' || key === 'aware') && (value === 'on' || value === 'off') && hasMind({ name }))
    return { [key]: value === 'on' };
  if (key === 'pace' && pace >= 0 && pace <= 1 && name !== 'idle' && name !== 'random') return { pace };
  throw new InputError(
    `${JSON.stringify(setting)} is no setting for ${name}. A player that cooks takes pace=0 to 1, ` +
      'and tom and no-tom also take skill=standard or skill=expert; mind=builtin, mind=llm or mind=./my-tom.ts; ' +
      'process=logged or process=shown; directions=on; and aware=on.',
  );
}

export function nameOfMind(spec: MindSpec): string {
  return spec.name === 'module' ? spec.path : spec.name;
}

/** The inverse of `parsePlayer`. Logs name players this way. */
export function nameOfPlayer(spec: PlayerSpec): string {
  if (spec.name === 'module') return spec.path;
  if (spec.name === 'exec') return `exec:${spec.command}`;
  const { name, skill, pace, mind, process = 'off', directions, aware } = spec;
  return [
    name,
    skill && `skill=${skill}`,
    pace !== undefined && `pace=${pace}`,
    process !== 'off' && `process=${process}`,
    directions && 'directions=on',
    aware && 'aware=on',
    mind && `mind=${nameOfMind(mind)}`,
  ]
    .filter(Boolean)
    .join(':');
}

/** The player that a log names. A log alone never names code: that must be among the experimenter's own `named`. */
export function loggedPlayer(name: string, named: readonly PlayerSpec[]): PlayerSpec {
  const known = named.find((spec) => nameOfPlayer(spec) === name);
  if (known) return known;
  const spec = parsePlayer(name);
  if (!isOutside(spec) && spec.mind?.name !== 'module') return spec;
  throw new InputError(`this game began with ${JSON.stringify(name)}, which today's settings do not name.`);
}
