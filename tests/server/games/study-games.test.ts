import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, onTestFinished, test, vi } from 'vitest';
import { streamKey } from '../../../env/random.ts';
import { healthOf } from '../../../experiments/metrics/health.ts';
import { replay } from '../../../experiments/trial/replay.ts';
import type { Coaching } from '../../../experiments/tutorial/coaching.ts';
import { pupilAction } from '../../../experiments/tutorial/pupil.ts';
import { startNetwork } from '../network.ts';
import { ticksPass, until } from '../serving.ts';
import { enter, play } from '../visitor.ts';
import { ENDLESS, hosting } from './hosting.ts';

const titled = (step: object) => ({ title: { en: 'Cook', zh: '做菜' }, ...step });
const REPEAT = { type: 'repeat', times: 1, conditions: 'blocked', steps: [titled({ type: 'game', id: 'game' })] };
const CONSENT = titled({ type: 'consent', id: 'consent', body: { en: 'We record.', zh: '我们会记录。' } });
const before = (...steps: object[]) => ({ timeline: [CONSENT, ...steps.map(titled), REPEAT] });

test('a game is stored as it is played, and its stored log replays to its stored figures', async () => {
  const host = await hosting({ study: { game: { rules: { gameTicks: 260, tickMs: 10 } } } });
  const [turn] = await host.enrol('p1');
  expect(await host.status(turn)).toEqual({ status: 'ready', result: null });
  const ticket = await host.ticket(turn);
  expect(await host.rows(turn)).toMatchObject([{ attempt: 1, kind: 'team', condition: 'on', ending: null }]);
  const visitor = await play(host.url, ticket);
  visitor.room.send('roundTrip', 42);
  visitor.room.send('presence', 'hidden');
  await until(async () => (await host.log(turn)).entries.some(({ type }) => type === 'tick'));
  expect(await host.status(turn)).toEqual({ status: 'running', result: null });

  visitor.room.send('presence', 'here');
  const { result } = await until(async () => {
    const status = await host.status(turn);
    return status.status === 'over' && status;
  });
  const [[row], log] = [await host.rows(turn), await host.log(turn)];
  const { metrics, ending } = replay(log);
  expect(metrics.served).toBeGreaterThan(0);
  expect(result).toEqual({ score: metrics.score, served: metrics.served, isFinished: true });
  expect(row).toMatchObject({ ending, score: metrics.score, metrics: JSON.stringify(metrics) });
  expect(JSON.parse(row?.health ?? '')).toEqual(healthOf(log));
  expect(healthOf(log)).toMatchObject({ pauses: { hidden: 1 }, roundTripMs: { p50: 42 } });
  expect(Object.values(healthOf(log)?.latenessMs?.histogram ?? {}).reduce((a, b) => a + b)).toBe(260);
  expect(await host.games.play(turn)).toBeNull();
});

test("games follow the study's options, and the teammate speaks the person's language", async () => {
  const host = await hosting({
    study: {
      ...before({ type: 'game', id: 'practice', scored: false }, { type: 'game', id: 'solo', solo: true, seeds: [7] }),
      game: { layout: 'asymmetric-advantages' },
      agent: { skill: 'expert', pace: 0.5 },
    },
  });
  const turns = await host.enrol('p1', { language: 'zh' });
  const games = [];
  for (const turn of turns) {
    await host.ticket(turn);
    await host.games.stop('p1');
    games.push({ ...(await host.rows(turn))[0], ...(await host.log(turn)).header });
  }
  const teammate = (player: string) => [
    { player: 'human' },
    { player: `${player}:skill=expert:pace=0.5`, mind: { thinking: { language: 'zh', latency: 'real' } } },
  ];
  const seed = streamKey(1, 'orders game 1');
  expect(games).toMatchObject([
    { kind: 'practice', layout: { name: 'asymmetric-advantages' } },
    { kind: 'solo', teammate: null, seed: 7, communication: 'none', seats: [{ player: 'human' }] },
    { kind: 'team', teammate: 'kit', seed, communication: 'bi', seats: teammate('tom') },
    { kind: 'team', teammate: 'lou', seed, communication: 'bi', seats: teammate('no-tom') },
  ]);
});

test('two requests at once give one game, and a full server leaves no row', async () => {
  const host = await hosting({ limits: { maxGames: 1 } });
  const [[first], [second]] = [await host.enrol('p1'), await host.enrol('p2')];
  const [one, two, third] = await Promise.allSettled([host.ticket(first), host.ticket(first), host.ticket(second)]);
  expect(one).toMatchObject({ value: { token: (two as PromiseFulfilledResult<{ token: string }>).value.token } });
  expect(third).toMatchObject({ reason: { code: 'full' } });
  expect([(await host.rows(first)).length, (await host.rows(second)).length, host.faults]).toEqual([1, 0, []]);
});

test('the socket cannot skip, pause or hurry a game, or speak in a closed direction', async () => {
  const host = await hosting({ study: { game: { rules: { gameTicks: 1000, tickMs: 100 } } } });
  const [turn] = await host.enrol('p1', { group: 'agent' });
  const { room, game, ...visitor } = await host.play(turn);
  expect(visitor.ticket.setup).toMatchObject({ maySpeak: false, mayHear: true });
  room.send('quit');
  room.send('presence', 'paused');
  for (let sent = 0; sent < 20; sent++) room.send('step', { action: 'up' });
  for (const ms of [-1, 60_001, 'fast', Number.NaN]) room.send('roundTrip', ms);
  room.send('say', 'fire');
  room.send('input', { seq: 1, action: 'left' });
  await until(() => game.state.ack === 1);
  await ticksPass(game, 1);
  await host.games.stop('p1');

  const log = await host.log(turn);
  expect(log.entries.flatMap((entry) => (entry.type === 'tick' ? entry.actions[0] : []))).not.toContain('up');
  expect(log.entries.filter((entry) => 'say' in entry && entry.seat === 1)).toMatchObject([{ type: 'refused' }]);
  expect(healthOf(log)).toMatchObject({ pauses: {}, pausedMs: 0, roundTripMs: null });
  expect(await host.status(turn)).toMatchObject({ status: 'over', result: { isFinished: false } });
});

test('with the pause button on, the person can pause', async () => {
  const host = await hosting({ study: { game: { ...ENDLESS, pauseButton: true } } });
  const { room, game } = await host.play((await host.enrol('p1'))[0]);
  room.send('presence', 'paused');
  await until(() => game.phase !== 'playing');
  expect(game.phase).toBe('paused');
});

test('nothing that a game sends tells the two teammates apart by name, or names its log', async () => {
  const host = await hosting({ study: { game: { rules: { gameTicks: 100, tickMs: 10 } } } });
  const network = await startNetwork(host.url);
  onTestFinished(network.close);
  const [setups, ids] = [[] as unknown[], [] as string[]];
  for (const turn of await host.enrol('p1')) {
    const visitor = await play(network.url, await host.ticket(turn));
    await until(() => visitor.state.ending);
    await host.stored(turn);
    expect(visitor.news).toEqual({});
    setups.push(visitor.ticket.setup);
    ids.push((await host.row(turn)).id);
    expect(JSON.stringify(visitor.ticket)).not.toContain(ids.at(-1));
  }
  expect(setups[0]).toEqual(setups[1]);
  expect(network.received()).toContain('chefs');
  expect(network.received()).not.toMatch(new RegExp(['no-tom', 'belief', 'theory', 'builtin', ...ids].join('|'), 'i'));
});

test('in lockstep each step plays one tick, and a pupil who follows the coach finishes the tutorial', async () => {
  const limits = { lockstep: true, countdownBeatMs: 60_000 };
  const host = await hosting({ study: before({ type: 'tutorial', id: 'tutorial' }), limits });
  const [tutorial, team] = await host.enrol('p1');
  const pupil = await enter(host.url, await host.ticket(tutorial));
  const { trial } = host.game(pupil.ticket.token);
  pupil.room.send('presence', 'here');
  await until(() => pupil.state.phase === 'playing');
  expect(pupil.news.coaching).toMatchObject({ lesson: 'move', isDone: false });
  while (!pupil.state.ending) {
    const { t } = pupil.state;
    pupil.room.send('step', { action: pupilAction(trial.kitchen, pupil.news.coaching as Coaching) });
    await new Promise((resolve) => pupil.room.onStateChange.once(resolve));
    expect(pupil.state.t).toBe(t + 1);
  }
  await host.stored(tutorial);
  expect(pupil.news.coaching?.isDone).toBe(true);
  expect(await host.rows(tutorial)).toMatchObject([{ kind: 'tutorial', ending: 'finished' }]);

  const { room } = await enter(host.url, await host.ticket(team));
  room.send('presence', 'here');
  for (let sent = 0; sent < 300; sent++) room.send('step', sent === 0 ? { say: 'praise' } : {});
  await host.stored(team);
  const log = await host.log(team);
  expect(log.header.seats[1]?.mind?.thinking.latency).toBe(8);
  expect(replay(log)).toMatchObject({ ending: 'finished', metrics: { ticks: 20, messageCount: 1 } });
});

test('a stored game lets go of its trial at once, and of the rest when its room closes', async () => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const isCollected = (held: WeakRef<object>) =>
    vi.waitUntil(() => collect() ?? !held.deref(), { timeout: 45_000, interval: 200 });
  const host = await hosting({ limits: { lingerMs: 50 } });
  const [turn] = await host.enrol('p1');
  const { token } = await host.ticket(turn);
  const [game, trial] = [new WeakRef(host.game(token)), new WeakRef(host.game(token).trial)];
  const lingering = [host.game(token)];
  await host.games.stop('p1');
  await isCollected(trial);
  expect(lingering[0].state.ending).toBe('abandoned');
  lingering.pop();
  await isCollected(game);
});

test('a game that is over is forgotten, room and all', async () => {
  const host = await hosting({ limits: { lingerMs: 50 } });
  const [turn] = await host.enrol('p1');
  const { ticket: first } = await enter(host.url, await host.ticket(turn));
  host.games.evict('p1');
  const visitor = await play(host.url, await host.ticket(turn));
  await until(() => visitor.closeCode);
  expect([host.lobby.find(first.token), host.lobby.find(visitor.ticket.token)]).toEqual([undefined, undefined]);
  await host.stored(turn);
});
