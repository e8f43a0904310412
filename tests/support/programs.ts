import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { parsePlayer } from '../../agent/player-spec.ts';
import { packageFile } from '../../experiments/package-files.ts';

export const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });

/** A zombie runs no code, and only its parent can make it go. */
function isRunning(pid: number): boolean {
  const { stdout, error } = spawnSync('ps', ['-o', 'stat=', '-p', `${pid}`], { encoding: 'utf8' });
  if (!error) return /^\s*[^Z\s]/.test(stdout);
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

/** tests/agent/programs/player.mjs in one of its modes, with what it has written in its diary. */
export function program(mode: string, words = '') {
  const folder = mkdtempSync(join(tmpdir(), 'mtom-program-'));
  const diary = join(folder, 'diary');
  writeFileSync(diary, '');
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const entries = () =>
    readFileSync(diary, 'utf8')
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  const pids = () => entries().flatMap((entry) => entry.pids ?? []);
  const command = `exec:"${process.execPath}" player.mjs ${mode} '${diary}' ${words}`;
  return {
    spec: parsePlayer(command, packageFile('tests/agent/programs')),
    entries,
    pids,
    running: () => pids().filter(isRunning),
    told: (type: string) => entries().filter((entry) => entry.type === type),
    async expectGone() {
      expect(pids()).not.toEqual([]);
      await until(() => expect(pids().filter(isRunning)).toEqual([]));
    },
  };
}
