import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { MindSource } from '../../agent/mind/mind.ts';
import type { Thinking } from '../../agent/mind/settings.ts';
import type { PlayerSpec } from '../../agent/player-spec.ts';
import { InputError } from '../../env/input-error.ts';
import type { Rules } from '../../env/rules.ts';
import type { NamedLayout } from '../layouts.ts';
import type { Communication } from '../trial/communication.ts';
import { type LogHeader, logLine } from '../trial/log-format.ts';
import { playHeadless } from '../trial/play-headless.ts';
import { readLog } from '../trial/read-log.ts';
import { replay } from '../trial/replay.ts';
import { startTrial } from '../trial/start-trial.ts';
import { explainFileError } from '../user-files.ts';
import { type GameResult, resultOf } from './game-result.ts';

/** All that a match's games share. It is plain data, so that it can be sent to a worker. */
export interface MatchSettings {
  readonly layout: NamedLayout;
  readonly players: readonly PlayerSpec[];
  readonly rules: Rules;
  readonly communication: Communication;
  readonly thinking: Thinking;
  /** A folder for one log per game. */
  readonly out?: string | undefined;
}

/** A mind, and why it can answer no more calls, if that has happened. */
export interface Thinker {
  readonly source: MindSource;
  stopReason(): string | null;
}

/** Plays one seed, unless an earlier run with the same settings has left its finished log. */
export async function playGame(settings: MatchSettings, seed: number, thinker?: Thinker): Promise<GameResult> {
  const { out } = settings;
  const lines: string[] = [];
  const trial = startTrial(
    { ...settings, seed, mind: thinker?.source },
    out ? (record) => lines.push(logLine(record)) : undefined,
  );
  const path = out && join(out, `seed-${seed}.jsonl`);
  if (path && existsSync(path)) return resume(path, trial.header);
  const metrics = await playHeadless(trial);
  const stopReason = thinker?.stopReason();
  // A game that lost its mind on the way is kept to look at, under a name that a later run will not take as done.
  if (out && path) save(out, stopReason ? `${path}.stopped` : path, lines.join(''));
  if (!stopReason) return resultOf(seed, metrics, false);
  const advice = out
    ? 'Finished games are kept: run the same command to go on.'
    : 'With --out, a run can be picked up again.';
  throw new InputError(`the run stopped: ${stopReason.replace(/\.?$/, '.')} ${advice}`);
}

function resume(file: string, header: LogHeader): GameResult {
  const log = readLog(file);
  const expected: Record<string, unknown> = JSON.parse(JSON.stringify(header));
  const different = Object.entries(log.header).find(([key, value]) => !isDeepStrictEqual(value, expected[key]));
  const advice = 'Move it away, or choose another --out folder.';
  if (different)
    throw new InputError(`this log is from a run with other settings (${different[0]}). ${advice}`, { file });
  const { ending, metrics } = replay(log, file);
  if (ending !== 'finished') throw new InputError(`this log is of an unfinished game. ${advice}`, { file });
  return resultOf(header.seed, metrics, true);
}

/** Written under another name first, so that an interrupted run never leaves half a log. */
export function save(folder: string, path: string, text: string): void {
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${path}.part`, text);
    renameSync(`${path}.part`, path);
  } catch (error) {
    throw explainFileError(error, folder);
  }
}
