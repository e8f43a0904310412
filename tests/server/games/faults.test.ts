import { expect, test } from 'vitest';
import type { MindSource } from '../../../agent/mind/mind.ts';
import { ticksPass, until } from '../serving.ts';
import { ENDLESS, hosting } from './hosting.ts';

const fault = (): never => {
  throw new Error('a fault of ours');
};

test("a throw in one game's ending is that person's fault report, and nobody else notices", async () => {
  const host = await hosting({ study: { game: ENDLESS } });
  const [[victim], [bystander]] = [await host.enrol('victim'), await host.enrol('bystander')];
  const [lost, other] = [await host.play(victim), await host.play(bystander)];
  lost.game.trial.end = fault;
  lost.game.end('finished');
  await until(() => host.faults.length > 0);
  await ticksPass(other.game, 3);
  expect(host.faults).toEqual(['victim']);
  expect(await host.rows(victim)).toMatchObject([{ ending: 'error' }]);
  expect((await host.status(victim)).status).not.toBe('over');
  expect(other).toMatchObject({ closeCode: null, state: { phase: 'playing' } });
});

test.each<[string, MindSource | undefined, string]>([
  ['throws', { kind: 'llm', create: fault }, 'a fault of ours'],
  ['is missing', undefined, 'started without it'],
])('a game whose mind %s is a fault, with no ticket', async (_, llm, problem) => {
  const host = await hosting({ study: { agent: { mind: 'llm' } }, minds: { llm } });
  const [turn] = await host.enrol('p1');
  expect(await host.games.play(turn)).toBeNull();
  await until(() => host.faults.length > 0);
  expect(await host.rows(turn)).toMatchObject([{ ending: 'error', score: null }]);
  expect(host.problems).toEqual([expect.stringContaining(problem)]);
});

test('a game whose log cannot be stored is never over', async () => {
  const host = await hosting();
  const [turn] = await host.enrol('p1');
  const mend = await host.refuse('INSERT ON log_chunks');
  // It would stand still before its end, since none of it is being stored.
  host.game((await host.ticket(turn)).token).end('finished');
  const seen = new Set<string>();
  await until(async () => seen.add((await host.status(turn)).status) && host.faults.length > 0);
  expect(seen).not.toContain('over');
  expect(await host.rows(turn)).toMatchObject([{ ending: 'error', score: null, metrics: null }]);
  await mend();
});

test('a row that cannot be stored at first is tried again', async () => {
  const host = await hosting();
  const [turn] = await host.enrol('p1');
  const mend = await host.refuse('UPDATE ON games');
  const { game } = await host.play(turn);
  await game.closed;
  await mend();
  await host.stored(turn);
  expect([(await host.status(turn)).status, host.faults]).toEqual(['over', []]);
});

test('a finished game whose row was never stored is a fault, and the next start takes its ending from its log', async () => {
  const host = await hosting();
  const [turn] = await host.enrol('p1');
  const mend = await host.refuse('UPDATE ON games');
  await host.play(turn);
  await until(() => host.faults.length > 0);
  expect((await host.status(turn)).status).toBe('running');
  await mend();
  const restarted = host.newGames();
  await restarted.recover();
  expect(await host.status(turn, restarted)).toMatchObject({ status: 'over', result: { isFinished: true } });
  expect(await restarted.play(turn)).toBeNull();
});
