import { describe, expect, test, vi } from 'vitest';
import { rulesSchema } from '../../env/rules-schema.ts';
import { loadLayout } from '../../experiments/layouts.ts';
import { startDeadlineClock } from '../../experiments/trial/deadline-clock.ts';
import { playHeadless } from '../../experiments/trial/play-headless.ts';
import { startTrial } from '../../experiments/trial/start-trial.ts';
import { playOut } from '../support/games.ts';

const rules = rulesSchema.parse({ gameTicks: 3 });

function talker(say) {
  const views = [];
  const act = (view) => {
    views.push(view);
    return { action: 'up', say: view.kitchen.t === 0 ? say : undefined };
  };
  return { views, entrant: { name: 'talker', player: { act } } };
}

describe('communication', () => {
  test.each([
    ['bi', [1, 2], 1],
    ['human', [1], 1],
    ['agent', [2], null],
    ['none', [], null],
  ])('in mode %s only seats %j are heard', (communication, heard, messageCount) => {
    const [person, agent] = [talker({ phrase: 'needBeef' }), talker({ text: 'Hello' })];
    const { records, metrics } = playOut([person.entrant, agent.entrant], { communication, rules });
    const seatsOf = (type) => records.filter((record) => record.type === type).map(({ seat }) => seat);
    for (const { views } of [person, agent])
      expect(views.flatMap(({ messages }) => messages.map(({ seat }) => seat))).toEqual(heard);
    expect(seatsOf('message')).toEqual(heard);
    expect(seatsOf('refused')).toEqual([1, 2].filter((seat) => !heard.includes(seat)));
    expect(agent.views[0]).toMatchObject({ maySpeak: heard.includes(2), mayHear: heard.includes(1) });
    expect(metrics.messageCount).toBe(messageCount);
  });

  test('sending costs no move, and long text is cut between characters', () => {
    const { reports } = playOut(['idle', talker({ text: '🍔'.repeat(500) }).entrant], { communication: 'bi', rules });
    expect(reports[0].actions[1]).toBe('up');
    expect(reports[0].messages[0].text).toBe('🍔'.repeat(200));
  });
});

test('one seed gives one order sequence, whatever the players do', () => {
  const opened = (players) =>
    playOut(players, { seed: 5 })
      .events()
      .filter(({ type }) => type === 'orderOpened')
      .map(({ order }) => order.type);
  const [slow, fast] = [opened(['idle', 'random']), opened(['rules', 'rules'])];
  expect(fast.length).toBeGreaterThan(slow.length);
  expect(fast.slice(0, slow.length)).toEqual(slow);
});

test("a player's view does not hold the seed or future orders", () => {
  const spy = talker(undefined);
  playOut([spy.entrant], { seed: 987654321, rules });
  expect(JSON.stringify(spy.views)).not.toMatch(/987654321|seed/);
  expect(spy.views[0].kitchen.orders).toHaveLength(1);
});

test('a player that throws ends the log as an error and stops the others', async () => {
  const records = [];
  const finish = vi.fn(() => []);
  const act = ({ kitchen }) => {
    if (kitchen.t === 2) throw new Error('broken');
    return { action: 'stay' };
  };
  const players = [
    { name: 'broken', player: { act } },
    { name: 'sound', player: { act: () => ({ action: 'stay' }), finish } },
  ];
  const trial = startTrial({ layout: loadLayout('counter-circuit'), seed: 1, players }, (record) =>
    records.push(record),
  );
  await expect(playHeadless(trial)).rejects.toThrow('broken');
  expect(records.at(-1)).toMatchObject({ type: 'end', ending: 'error', t: 2 });
  expect(finish).toHaveBeenCalledOnce();
});

describe('the deadline clock', () => {
  function tickTimes(workMs, totalMs) {
    vi.useFakeTimers();
    const stallMs = { total: 0 };
    const now = vi.spyOn(performance, 'now').mockImplementation(() => Date.now() + stallMs.total);
    const start = performance.now();
    const times = [];
    const stop = startDeadlineClock(250, () => {
      times.push(performance.now() - start);
      stallMs.total += workMs(times.length);
    });
    vi.advanceTimersByTime(totalMs);
    stop();
    now.mockRestore();
    vi.useRealTimers();
    return times;
  }

  test('a late tick does not shift the later ones', () => {
    expect(tickTimes((tick) => (tick === 2 ? 40 : 0), 1300)).toEqual([250, 500, 790, 1000, 1250]);
  });

  test('after a long freeze the game does not fast-forward', () => {
    expect(tickTimes((tick) => (tick === 1 ? 5000 : 0), 1000)).toEqual([250, 5500, 5750, 6000]);
  });
});
