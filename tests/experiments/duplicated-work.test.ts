import { expect, test } from 'vitest';
import { parsePlayer } from '../../agent/player-spec.ts';
import { isProgress } from '../../env/events.ts';
import { DuplicatedWorkTally } from '../../experiments/metrics/duplicated-work.ts';
import { replay } from '../../experiments/trial/replay.ts';
import { order } from '../support/cooking.ts';
import { playOut } from '../support/games.ts';
import { scenario } from '../support/scenario.ts';
import { at, instruct, played } from './turns/played.ts';

/** Each chef has beef above, a pan below and a bin to the side. They share the counter between them. */
const PICTURE = `
  #M#M#
  X1#2X
  #P#P#`;
const COOK = 'up interact down interact';

/** Each part is a seat and its keys, played one after another. */
function counted(open, ...parts) {
  const game = scenario(PICTURE, { open: open.map((type) => order(type)), rules: { orderRampTicks: 10_000 } });
  const tally = new DuplicatedWorkTally(['human', 'agent']);
  for (const [seat, keys] of parts) {
    for (const key of keys.split(' ')) {
      game.tick(seat === 1 ? [key] : ['stay', key]);
      tally.add({ kitchen: game.kitchen, events: game.lastEvents });
    }
  }
  return tally.counts();
}

test("beef is a duplicate only if the other chef's already met the orders", () => {
  expect(counted(['BeefBurger'], [1, COOK], [2, COOK])).toMatchObject({ duplicatedWork: 1, agentDuplicatedWork: 1 });
  expect(counted(['BeefBurger'], [2, COOK], [1, COOK])).toMatchObject({ duplicatedWork: 1, agentDuplicatedWork: 0 });
  expect(counted(['BeefBurger', 'BeefLettuceBurger'], [1, COOK], [2, COOK]).duplicatedWork).toBe(0);
  expect(counted(['LettuceBurger'], [2, COOK]).duplicatedWork).toBe(0);
});

test('beef that has burnt is wasted, and meets no order', () => {
  const counts = counted(['BeefBurger'], [1, `${COOK}${' stay'.repeat(70)}`], [2, COOK]);
  expect(counts).toEqual({ duplicatedWork: 0, agentDuplicatedWork: 0, wastedWork: 1, undoneWork: 0 });
});

test('a trip is for nothing if the other chef does the job meanwhile, unless it ends in a handover', () => {
  const [fetch, setAside] = [
    [2, 'up interact'],
    [2, 'left interact'],
  ];
  expect(counted(['BeefBurger'], fetch, [1, COOK], setAside).agentDuplicatedWork).toBe(1);
  expect(counted(['BeefBurger'], [1, COOK], fetch, setAside).duplicatedWork).toBe(0);
  expect(counted(['BeefBurger'], fetch, [1, COOK], setAside, [1, 'right interact']).duplicatedWork).toBe(0);
});

test('a second burger for one order is a duplicate, and binning it undoes the work', () => {
  const rules = { orderRampTicks: 10_000 };
  const tiles = [1, 3].map((x) => ({ x, y: 0, kind: 'counter', item: 'plate:lettuce' }));
  const game = scenario('#####\nX1#2X\n#####', {
    rules,
    tiles,
    held: ['bread', 'bread'],
    open: [order('LettuceBurger')],
  });
  const tally = new DuplicatedWorkTally(['human', 'agent']);
  for (const word of 'up+up interact+stay stay+interact stay+interact stay+left stay+interact right interact left interact'.split(
    ' ',
  )) {
    game.play(word);
    tally.add({ kitchen: game.kitchen, events: game.lastEvents });
  }
  expect(tally.counts()).toEqual({ duplicatedWork: 1, agentDuplicatedWork: 1, wastedWork: 1, undoneWork: 1 });
});

test('directions are counted, a replay agrees, and a game without a process has none of these keys', () => {
  const script = [
    at(12),
    instruct('sing a song'),
    at(30),
    instruct('chop lettuce'),
    at(60),
    { direct: { kind: 'stop' } },
  ];
  const { metrics, log } = played(script);
  expect(metrics.directions).toEqual({ given: 2, notUnderstood: 1, stops: 1 });
  expect(replay(log).metrics).toEqual(metrics);
  const keysWith = (teammate) => Object.keys(playOut(['rules', parsePlayer(teammate)]).metrics);
  const plain = keysWith('tom');
  expect(keysWith('tom:process=logged').filter((key) => !plain.includes(key))).toEqual([
    'duplicatedWork',
    'agentDuplicatedWork',
    'wastedWork',
    'undoneWork',
  ]);
});

test('a teammate that is kept stopped has not stalled', () => {
  const stops = Array.from({ length: 7 }, (_, index) => [at(12 + 18 * index), { direct: { kind: 'stop' } }]);
  const { metrics, events } = played(stops.flat());
  expect(events().filter((event) => event.seat === 2 && isProgress(event))).toEqual([]);
  expect(metrics.seats[1].stalled).toBe(false);
});
