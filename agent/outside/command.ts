import { accessSync, constants, statSync } from 'node:fs';
import { basename, delimiter, resolve } from 'node:path';
import { InputError } from '../../env/input-error.ts';

const WORD = /(?:"[^"]*"|'[^']*'|[^\s"']+)+/g;
const QUOTED = /"([^"]*)"|'([^']*)'/g;
const STAND_INS: Readonly<Record<string, string>> = { python: 'python3', python3: 'python' };

/** Splits at spaces outside quotes. Nothing else is special, so a Windows path keeps its backslashes. */
export function splitCommand(command: string): string[] {
  if (/["']/.test(command.replace(QUOTED, ''))) throw new InputError(`exec:${command} has a quote that is not closed.`);
  const words = (command.match(WORD) ?? []).map((word) => word.replace(QUOTED, '$1$2'));
  if (!words[0]) throw new InputError('exec: needs a command after it, such as exec:python my_agent.py.');
  return words;
}

/** The command's words, with the program's full path first. It starts nothing. */
export function findProgram(command: string, folder: string): [string, ...string[]] {
  const [name = '', ...words] = splitCommand(command);
  const path = placesOf(name, folder).find(isRunnable);
  if (path) return [path, ...words];
  throw new InputError(`exec:${command} cannot start: ${whyMissing(name, folder)}`);
}

function whyMissing(name: string, folder: string): string {
  const here = resolve(folder, name);
  const standIn = Object.hasOwn(STAND_INS, name) ? STAND_INS[name] : undefined;
  if (standIn && placesOf(standIn, folder).some(isRunnable))
    return `there is no ${name} on the PATH, but there is a ${standIn}. Write that, or activate your environment.`;
  if (/^\w+=/.test(name))
    return 'no shell reads the command. Set the variable for mtom, or write exec:env NAME=value ...';
  if (isRunnable(here)) return `there is no ${name} on the PATH. For the file of that name, write ./${name}.`;
  if (isFile(here)) return `${name} is not executable. Put its interpreter first, as in exec:python my_agent.py.`;
  return basename(name) === name ? `there is no ${name} on the PATH.` : `there is no file ${name}.`;
}

function placesOf(name: string, folder: string): string[] {
  const folders = basename(name) === name ? (process.env.PATH ?? '').split(delimiter).filter(Boolean) : ['.'];
  const endings = process.platform === 'win32' ? ['.exe', '.com', ''] : [''];
  return folders.flatMap((place) => endings.map((ending) => resolve(folder, place, name + ending)));
}

function isFile(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
  } catch {
    return false;
  }
}

function isRunnable(path: string): boolean {
  if (!isFile(path)) return false;
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
