import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { MindSource } from '../../agent/mind/mind.ts';
import type { Thinking } from '../../agent/mind/settings.ts';
import { isAgentNote } from '../../agent/notes.ts';
import type { PlayerSpec } from '../../agent/player-spec.ts';
import { InputError } from '../../env/input-error.ts';
import type { Rules } from '../../env/rules.ts';
import type { Formation } from '../../env/team/formation.ts';
import type { NamedLayout } from '../layouts.ts';
import type { Communication } from '../trial/communication.ts';
import { type LogHeader, type LogRecord, logLine } from '../trial/log-format.ts';
import { playHeadless } from '../trial/play-headless.ts';
import { readLog } from '../trial/read-log.ts';
import { replay } from '../trial/replay.ts';
import { startTrial } from '../trial/start-trial.ts';
import { explainFileError } from '../user-files.ts';
import { type FailedGame, failureIn } from './failed-games.ts';
import { type GameResult, resultOf } from './game-result.ts';
import { isTeamRecord, teamResultOf } from './team-result.ts';

/** All that a match's games share. It is plain data, so that it can be sent to a worker. */
export interface MatchSettings {
  readonly layout: NamedLayout;
  readonly players: readonly PlayerSpec[];
  readonly rules: Rules;
  readonly communication: Communication;
  readonly thinking: Thinking;
  readonly team?: Formation | undefined;
  /** A folder for one log per game. */
  readonly out?: string | undefined;
  /** How long a game waits for a program's answer. */
  readonly waitMs?: number | undefined;
}

export type Played = GameResult | FailedGame;

/** A mind, and why it can answer no more calls, if that has happened. */
export interface Thinker {
  readonly source: MindSource;
  /** The model's own mind, for a player whose `mind=` needs one. */
  readonly llm?: MindSource | undefined;
  stopReason(): string | null;
}

/** Plays one seed, unless an earlier run with the same settings has left its finished log. */
export async function playGame(settings: MatchSettings, seed: number, thinker?: Thinker): Promise<Played> {
  const { out, players, team } = settings;
  const hasOwnMind = thinker?.source.module || players.some((spec) => 'mind' in spec && spec.mind?.name === 'module');
  const lines: string[] = [];
  const teamRecords: LogRecord[] = [];
  let callProblem: string | undefined;
  const sink = (record: LogRecord): void => {
    if (out) lines.push(logLine(record));
    if (isTeamRecord(record)) teamRecords.push(record);
    if (record.type === 'note') callProblem ??= callProblemIn(record, trial.header);
  };
  const mind = { mind: thinker?.source, llm: thinker?.llm };
  const trial = startTrial({ ...settings, seed, ...mind }, out || hasOwnMind || team ? sink : undefined);
  const path = out && join(out, `seed-${seed}.jsonl`);
  if (path && existsSync(path)) return resume(path, trial.header);
  const metrics = await playHeadless(trial);
  const [failure, stopReason] = [failureIn(seed, metrics), thinker?.stopReason()];
  if (out && path) {
    rmSync(`${path}.failed`, { force: true });
    // A game that lost a player or its mind is kept to look at, under a name that a later run will not take as done.
    save(out, path + (stopReason ? '.stopped' : failure ? '.failed' : ''), lines.join(''));
  }
  if (!stopReason)
    return failure ?? { ...resultOf(seed, metrics, false), callProblem, ...teamResultOf(metrics, teamRecords) };
  const advice = out
    ? 'Finished games are kept: run the same command to go on.'
    : 'With --out, a run can be picked up again.';
  throw new InputError(`the run stopped: ${stopReason.replace(/\.?$/, '.')} ${advice}`);
}

function callProblemIn(record: LogRecord, { seats }: LogHeader): string | undefined {
  if (record.type !== 'note' || !seats[record.seat - 1]?.mind?.base) return undefined;
  const { note } = record;
  const isProblem = isAgentNote(note) && note.kind === 'call' && ['failed', 'invalid'].includes(note.verdict);
  return isProblem ? note.reason : undefined;
}

function resume(file: string, header: LogHeader): GameResult {
  const log = readLog(file);
  const expected: Record<string, unknown> = JSON.parse(JSON.stringify(header));
  const different = Object.entries({ team: undefined, ...log.header }).find(
    ([key, value]) => !isDeepStrictEqual(value, expected[key]),
  );
  const advice = 'Move it away, or choose another --out folder.';
  const changed = header.seats.find(({ player, hash, mind }, index) => {
    const logged = log.header.seats[index];
    const isSameName = logged?.player === player && logged.mind?.kind === mind?.kind;
    return isSameName && (logged.hash !== hash || logged.mind?.hash !== mind?.hash);
  });
  if (changed) {
    const name = changed.mind?.kind ?? changed.player;
    throw new InputError(`${name} has changed since this game was played. Choose another --out folder.`, { file });
  }
  if (different)
    throw new InputError(`this log is from a run with other settings (${different[0]}). ${advice}`, { file });
  const { ending, metrics } = replay(log, file);
  if (ending !== 'finished') throw new InputError(`this log is of an unfinished game. ${advice}`, { file });
  const callProblem = log.entries.map((entry) => callProblemIn(entry, header)).find(Boolean);
  return { ...resultOf(header.seed, metrics, true), callProblem, ...teamResultOf(metrics, log.entries) };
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
