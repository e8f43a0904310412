import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findProgram } from '../../agent/outside/command.ts';
import { Program } from '../../agent/outside/program.ts';
import { packageFile } from '../../experiments/package-files.ts';
import { program, until } from '../support/programs.ts';

const HOST = packageFile('tests/agent/programs/host.ts');

function inProcess(signal) {
  return (spec) => {
    const host = spawn(process.execPath, ['--import', 'tsx', HOST, JSON.stringify(spec)], { stdio: 'ignore' });
    return () => host.kill(signal);
  };
}

function inThread(spec) {
  const url = JSON.stringify(pathToFileURL(HOST));
  const load = `import('tsx/esm/api').then(({ tsImport }) => tsImport(${url}, ${url}))`;
  const host = new Worker(load, { eval: true, workerData: spec });
  return () => host.terminate();
}

function dismissed(spec) {
  const running = new Program(spec);
  return () => running.dismiss();
}

test('a program that hangs and ignores SIGTERM goes with its child, however its host ends', async () => {
  const hosts = [inProcess('SIGKILL'), inProcess('SIGINT'), inThread, dismissed];
  await Promise.all(
    hosts.map(async (host) => {
      const deaf = program('deaf', 'child stubborn');
      const end = host(deaf.spec);
      try {
        await until(() => expect(deaf.pids()).toHaveLength(2));
        expect(deaf.running()).toHaveLength(2);
      } finally {
        await end();
      }
      await deaf.expectGone();
    }),
  );
});

test('a program that never reads is ended before its input piles up', async () => {
  const running = new Program(program('deaf').spec);
  const onGone = vi.fn();
  running.listener = { onLine() {}, onGone };
  for (let line = 0; line < 100; line++) running.send('x'.repeat(50_000));
  await running.gone;
  expect(onGone).toHaveBeenCalledWith('does not read its input', '');
});

test('where there is only python3, the message says so', () => {
  const folder = mkdtempSync(join(tmpdir(), 'mtom-path-'));
  symlinkSync(process.execPath, join(folder, 'python3'));
  vi.stubEnv('PATH', folder);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  expect(() => findProgram('python agent.py', '.')).toThrow(/no python on the PATH, but there is a python3/);
});
