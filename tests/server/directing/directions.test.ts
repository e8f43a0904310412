import { expect, test } from 'vitest';
import { replay } from '../../../experiments/trial/replay.ts';
import { MAX_WAITING } from '../../../server/desk.ts';
import { finalEntries, serve, until } from '../serving.ts';
import { enter, newTicket, play, rejoinTicket } from '../visitor.ts';
import { attend, delivered, directedGame, overhear, recordsOf, STOP, told } from './director.ts';

test('directions given before the start, in a pause or by a lost connection are played on the next ticks', async () => {
  const server = await serve();
  const first = await enter(server.url, await newTicket(server.url, { openness: 'transparent' }));
  const game = server.game(first.ticket.token);
  first.room.send('direct', told('cook beef'));
  first.room.send('presence', 'here');
  first.room.send('direct', told(' chop\u0000\n\u202Ethis ', { kind: 'tile', x: 0, y: 1 }));
  await until(() => first.state.t >= 2);
  await attend(first, 'paused', 'paused');
  const { t } = first.state;
  first.room.send('direct', told('', { kind: 'order', id: 0 }));
  await delivered(first);

  const second = await enter(server.url, await rejoinTicket(server.url, first.ticket));
  expect(second.news).toMatchObject({ process: game.news.process, waiting: [told('', { kind: 'order', id: 0 })] });
  second.room.send('presence', 'here');
  await until(() => second.state.t > t);
  expect(second.news.waiting).toEqual([]);
  const said = second.news.process?.exchange.filter(({ from }) => from === 'person');
  expect(said).toMatchObject([{ text: 'cook beef' }, { text: 'chop this' }, { text: '' }]);
  expect(recordsOf(await finalEntries(server, game), 'directive').map(({ t }) => t)).toEqual([1, 2, t + 1]);
  expect(server.logs().map((log) => replay(log).metrics)).toEqual([game.trial.metrics()]);
});

test('a stop is taken when no instruction is, and clears those that wait', async () => {
  const { server, visitor, game } = await directedGame('continue');
  await attend(visitor, 'paused', 'paused');
  const { t } = visitor.state;
  for (let count = 0; count <= MAX_WAITING; count++) visitor.room.send('direct', told(`task ${count}`));
  expect(await until(() => visitor.news.refused)).toEqual({ reason: 'tooMany', text: 'task 5' });
  for (const directive of [STOP, STOP, STOP, told('serve')]) visitor.room.send('direct', directive);
  visitor.room.send('presence', 'here');
  await until(() => visitor.state.t >= t + 3);
  const entries = await finalEntries(server, game);
  expect(recordsOf(entries, 'directive')).toMatchObject([
    { t: t + 1, directive: STOP },
    { t: t + 2, directive: told('serve') },
  ]);
  expect(recordsOf(entries, 'waiting')).toHaveLength(MAX_WAITING + 2);
});

test('each refusal names its cause, and is told to that connection only', async () => {
  const { server, visitor, game } = await directedGame('continue', { directionBurst: 1, directionsPerMinute: 0.01 });
  const heard = overhear(visitor);
  const order = { kind: 'order', id: 0 } as const;
  const refused = [
    ['empty', told(' \u0007')],
    ['tooLong', told('a'.repeat(201))],
    ['tooLong', told('these', order, order, order, order)],
    ['notInKitchen', told('this', { kind: 'tile', x: 39, y: 0 })],
    ['notInKitchen', told('this', { kind: 'chef', seat: 3 })],
    ['notInKitchen', told('this', { kind: 'order', id: 9999 })],
    ['invalid', 'serve'],
    ['invalid', null],
  ] as const;
  for (const [, directive] of refused) visitor.room.send('direct', directive);
  for (const directive of [told('菜'.repeat(200)), told('serve')]) visitor.room.send('direct', directive);
  await delivered(visitor);
  expect(heard.filter(({ type }) => type === 'refused').map(({ body }) => body)).toMatchObject([
    ...refused.map(([reason]) => ({ reason })),
    { reason: 'tooFast', text: 'serve' },
  ]);
  const next = await play(server.url, await rejoinTicket(server.url, visitor.ticket));
  expect(next.news.refused).toBeUndefined();
  next.room.send('direct', STOP);
  await delivered(next);
  await until(() => next.news.waiting?.length === 0);
  const played = recordsOf(await finalEntries(server, game), 'directive');
  expect(played.map(({ directive }) => directive)).toEqual([told('菜'.repeat(200)), STOP]);
});

test('in lockstep a step carries its direction, and neither typing nor the rate holds it up', async () => {
  const server = await serve({ limits: { lockstep: true, directionBurst: 1 } });
  const choice = { openness: 'aware', directing: { whileTyping: 'pause' } } as const;
  const visitor = await enter(server.url, await newTicket(server.url, choice));
  await attend(visitor, 'here', 'playing');
  visitor.room.send('typing', true);
  for (const direct of [undefined, told('cook beef'), told('serve'), told(''), STOP])
    visitor.room.send('step', { direct });
  await until(() => visitor.state.t === 5);
  expect(visitor.news).toMatchObject({ pace: { tickMs: 20 }, refused: { reason: 'empty' } });
  const entries = await finalEntries(server, server.game(visitor.ticket.token));
  expect(recordsOf(entries, 'directive').map(({ t }) => t)).toEqual([2, 3, 5]);
});
