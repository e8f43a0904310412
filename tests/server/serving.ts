import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { builtinMind } from '../../agent/builtin/builtin-mind.ts';
import { readLog } from '../../experiments/trial/read-log.ts';
import type { LiveGame } from '../../server/live-game.ts';
import { type ServerOptions, startServer } from '../../server/start-server.ts';

export type TestServer = Awaited<ReturnType<typeof serve>>;

export function until<T>(condition: () => T | Promise<T>) {
  return vi.waitUntil(condition, { timeout: 45_000, interval: 5 });
}

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'mtom-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A real server for one test. Unless the test says otherwise, its ticks are quick and its games do not run out. */
export async function serve({ rules, limits, ...options }: Partial<ServerOptions> = {}) {
  const problems: string[] = [];
  const server = await startServer({
    port: 0,
    host: '127.0.0.1',
    dataFolder: temporaryFolder(),
    mind: { source: builtinMind, stopReason: () => null },
    report: (problem) => problems.push(problem),
    rules: { tickMs: 20, gameTicks: 100_000, ...rules },
    limits: { countdownBeatMs: 5, ...limits },
    ...options,
  });
  onTestFinished(() => server.close());
  return {
    ...server,
    problems,
    game(token: string): LiveGame {
      const game = server.lobby.find(token);
      if (!game) throw new Error('The lobby has no such game');
      return game;
    },
    logs: () => readdirSync(server.logFolder).map((name) => readLog(join(server.logFolder, name))),
  };
}

export async function ticksPass(game: LiveGame, count: number): Promise<void> {
  const last = game.state.t + count;
  await until(() => game.state.t >= last);
}

/** Ends a server's only game, and gives what its log holds. */
export async function finalEntries(server: TestServer, game: LiveGame) {
  game.end('abandoned');
  await game.closed;
  return server.logs().flatMap(({ entries }) => entries);
}

/** What the person did in a server's only game, less the ticks on which they stayed. It ends the game. */
export async function personsActions(server: TestServer, game: LiveGame): Promise<string[]> {
  const ticks = (await finalEntries(server, game)).filter((entry) => entry.type === 'tick');
  return ticks.flatMap(({ actions: [action] }) => (action && action !== 'stay' ? action : []));
}
