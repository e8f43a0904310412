import { readdirSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { findProgram, splitCommand } from '../../../agent/outside/command.ts';
import type { ProgramSpec } from '../../../agent/player-spec.ts';
import { InputError } from '../../../env/input-error.ts';
import { type Finding, mistake, type Path, warning } from '../findings.ts';
import { isOurMind, isOurPlayer } from '../options.ts';
import { isFile, ownSpecOf } from '../own-code.ts';
import { layersOf } from '../places.ts';
import { ownCodeIn } from '../plan.ts';
import type { StudyFile } from '../study.ts';
import { nearest, quoted } from '../suggestions.ts';

const SCRIPT = /^[^-].*\.(py|[mc]?[jt]s|sh|r|jl|rb|lua|jar)$/i;
const WEIGHTS = /\.(pt|pth|ckpt|onnx|safetensors|npz|pkl|zip|h5)$/i;

/** Looks for the files of the researcher's own players and minds, and runs none of them. */
export function* ownCodeFindings(study: StudyFile, folder: string): Generator<Finding> {
  for (const { layer, path } of layersOf(study)) {
    const { player, mind } = layer.agent ?? {};
    if (typeof player === 'string' && !isOurPlayer(player)) yield* on(player, [...path, 'agent', 'player'], folder);
    if (typeof mind !== 'string' || isOurMind(mind)) continue;
    const at = [...path, 'agent', 'mind'];
    if (/^exec\s*:/i.test(mind)) yield mistake(at, 'a program cannot be a mind.', 'Give it as "player".');
    else if (ownCodeIn(study).minds.includes(mind)) yield* on(mind, at, folder);
    else yield warning(at, `no teammate thinks with ${quoted(mind)}.`, 'Only tom and no-tom have a mind.');
  }
}

function* on(name: string, path: Path, folder: string): Generator<Finding> {
  try {
    const spec = ownSpecOf(name, folder);
    if (!spec) yield mistake(path, `${quoted(name)} is no module.`, 'Give "player" and "mind" as keys of their own.');
    else if (spec.name === 'exec') yield* onCommand(spec, path);
    else if (!isFile(spec.path, folder)) {
      const isCommand = /^\w+ /.test(name);
      const advice = isCommand ? `For a program, write ${quoted(`exec:${name}`)}.` : adviceOnFile(spec.path, folder);
      yield mistake(path, `there is no file ${quoted(spec.path)}.`, advice);
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    yield mistake(
      path,
      `${quoted(name)} cannot be used.`,
      error.problem.replace(/^./, (first) => first.toUpperCase()),
    );
  }
}

/** Only the program and its first word must be here: `docker run image python agent.py` names a file elsewhere. */
function* onCommand({ command, folder }: ProgramSpec, path: Path): Generator<Finding> {
  const [program = '', ...words] = splitCommand(command);
  if (/[\\/]/.test(program)) findProgram(command, folder);
  else if (!isInstalled(command, folder))
    yield warning(path, `there is no program ${quoted(program)} on this PATH.`, 'The server must have it.');
  const first = words.find((word) => !word.startsWith('-'));
  for (const word of words.map((whole) => whole.slice(whole.indexOf('=') + 1))) {
    if (!(SCRIPT.test(word) || WEIGHTS.test(word)) || isFile(word, folder)) continue;
    const finding = word === first && SCRIPT.test(word) ? mistake : warning;
    yield finding(path, `there is no file ${quoted(word)}.`, adviceOnFile(word, folder));
  }
}

function isInstalled(command: string, folder: string): boolean {
  try {
    findProgram(command, folder);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function adviceOnFile(written: string, folder: string): string {
  const name = basename(written);
  const meant = nearest(name, filesIn(dirname(resolve(folder, written))));
  if (meant === undefined || meant === name) return "Give its path from the study's folder.";
  return `Did you mean ${quoted(written.slice(0, -name.length) + meant)}?`;
}

function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
