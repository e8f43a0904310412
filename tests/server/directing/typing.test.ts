import { expect, test } from 'vitest';
import { healthOf } from '../../../experiments/metrics/health.ts';
import { finalEntries, ticksPass, until } from '../serving.ts';
import { play, rejoinTicket } from '../visitor.ts';
import { attend, delivered, directedGame, overhear, recordsOf, STOP, told, type Visitor } from './director.ts';

async function type(visitor: Visitor, isTyping = true) {
  visitor.room.send('typing', isTyping);
  await delivered(visitor);
  return visitor.news.pace;
}

test('typing stops the clock with no pause, and sending starts it again with no countdown', async () => {
  const { server, visitor, game } = await directedGame('pause');
  const bystander = server.game((await play(server.url)).ticket.token);
  const phases = new Set<string>();
  visitor.room.onStateChange(() => phases.add(visitor.state.phase));
  expect(await type(visitor)).toEqual({ tickMs: null, forMs: 30_000 });
  const { t } = visitor.state;
  await ticksPass(bystander, 5);
  expect(game.state.t).toBe(t);

  visitor.room.send('direct', told('cook beef'));
  await until(() => visitor.state.t > t);
  expect([visitor.news.pace, [...phases]]).toEqual([{ tickMs: 20 }, ['playing']]);
  game.end('abandoned');
  await game.closed;
  const [log] = server.logs().filter(({ header }) => header.directing);
  expect(log.header.directing).toEqual({ whileTyping: 'pause', speech: false });
  expect(recordsOf(log.entries, 'directive')).toMatchObject([{ t: t + 1 }]);
  const [{ ms }] = recordsOf(log.entries, 'typing');
  expect(healthOf(log)).toEqual(game.health);
  expect(game.health).toMatchObject({ pausedMs: 0, hiddenMs: 0, typing: { spells: 1, ms, heldMs: ms, ticks: 0 } });
});

test.for([
  ['slow', { tickMs: 80, forMs: 30_000 }, true],
  ['continue', { tickMs: 20 }, false],
] as const)(
  'under %s the game goes on, and a spell that the end cuts short is logged',
  async ([mode, pace, isHeld]) => {
    const { server, visitor, game } = await directedGame(mode);
    expect(await type(visitor)).toEqual(pace);
    await ticksPass(game, 2);
    const [spell] = recordsOf(await finalEntries(server, game), 'typing');
    expect(spell).toMatchObject({ t: game.state.t, heldMs: isHeld ? spell.ms : 0 });
    expect(game.health?.typing?.ticks).toBeGreaterThanOrEqual(2);
  },
);

test('past the cap of a spell, and then of the game, the clock runs on and the page is told', async () => {
  const { visitor, game } = await directedGame('pause', { typingSpellMs: 60, typingGameMs: 100 });
  const heard = overhear(visitor);
  for (let spell = 0; spell < 3; spell++) {
    await type(visitor);
    await until(() => visitor.news.pace?.capped);
    await type(visitor);
    await ticksPass(game, 1);
    await type(visitor, false);
  }
  expect(heard.filter(({ type }) => type === 'pace').map(({ body }) => body)).toEqual([
    ...[{ tickMs: null, forMs: 60 }, { tickMs: 20, capped: 'spell' }, { tickMs: 20 }],
    ...[{ tickMs: null, forMs: 40 }, { tickMs: 20, capped: 'game' }, { tickMs: 20 }],
    ...[{ tickMs: 20, capped: 'game' }, { tickMs: 20 }],
  ]);
  expect(game.health?.typing).toMatchObject({ spells: 3, heldMs: 100 });
});

test('typing outlasts a hidden tab but not a connection, and never overlaps a pause', async () => {
  const { server, visitor, game } = await directedGame('pause');
  await type(visitor);
  await attend(visitor, 'hidden', 'paused');
  expect(visitor.news.pace).toEqual({ tickMs: 20 });
  await attend(visitor, 'here', 'playing');
  expect(visitor.news.pace?.tickMs).toBeNull();
  const next = await play(server.url, await rejoinTicket(server.url, visitor.ticket));
  expect(next.news.pace).toEqual({ tickMs: 20 });
  const types = (await finalEntries(server, game)).map(({ type }) => type);
  expect(types.filter((type) => /typing|pause|resume/.test(type)).join(' ')).toBe(
    'typing pause resume typing pause resume',
  );
});

test('typing on does not hold up a stop, and an outage uses none of the allowance', async () => {
  const { visitor, game } = await directedGame('pause');
  await type(visitor);
  const { t } = visitor.state;
  game.setOutage(true);
  await until(() => visitor.state.phase === 'stalled');
  const heldMs = game.health?.typing?.heldMs;
  visitor.room.send('direct', STOP);
  await type(visitor);
  game.setOutage(false);
  await until(() => visitor.news.pace?.tickMs === null);
  expect(visitor.state).toMatchObject({ phase: 'playing', t: t + 1 });
  expect(visitor.news.process?.exchange).toContainEqual(expect.objectContaining({ isStop: true }));
  expect(game.health?.typing).toMatchObject({ spells: 1, heldMs });
});
