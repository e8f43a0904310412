import { expect, test } from 'vitest';
import { Awareness } from '../../../agent/awareness/awareness.ts';
import { DemonstrationWatch, LEFT_TICKS, PATTERN_TICKS } from '../../../agent/awareness/demonstrations.ts';
import { scenario } from '../../support/scenario.ts';

const COOK_BEEF = { macro: 'prepare', item: 'beef' };
const SHARED = `
  #MPPM##
  L1..2.S
  #=..=.C
  ##BD###`;

/** Seat 2 watches a game played by keys. */
function watched(picture = SHARED) {
  const game = scenario(picture);
  const [awareness, watch, shown] = [new Awareness(2), new DemonstrationWatch(1), []];
  function play(words) {
    for (const word of words.trim().split(/\s+/)) {
      game.play(word);
      awareness.observe({ seat: 2, kitchen: game.kitchen, events: game.lastEvents });
      shown.push(...[watch.observe(game.kitchen, game.lastEvents) ?? []].flat());
    }
  }
  return { awareness, shown, play, wait: (ticks) => play('stay '.repeat(ticks)) };
}
const told = (changes) => changes.map(({ type, item, food, wasOthers }) => [type, (item ?? food).id, wasOthers]);

test('two chefs who do the same on the same ticks are told apart by item', () => {
  const { awareness, play } = watched();
  play('up+up interact+interact right+left up+up interact+interact');
  const { own, partners, takenOver } = awareness.review('step', [COOK_BEEF]);
  expect(told(partners)).toEqual([
    ['took', 0, false],
    ['cookingStarted', 0, false],
  ]);
  expect(told(own)).toEqual([
    ['took', 1, false],
    ['cookingStarted', 1, false],
  ]);
  expect(takenOver).toEqual([COOK_BEEF]);
  expect(awareness.review('step', [COOK_BEEF])).toBeNull();
});

test("the partner's handling of the teammate's thing is marked as that", () => {
  const { awareness, play } = watched();
  play('stay+up stay+interact stay+down stay+interact stay+right');
  expect(awareness.review('step', [])).toBeNull();
  play('right right right down interact');
  const { own, partners } = awareness.review('step', []);
  expect([told(own), told(partners)]).toEqual([[], [['pickedUp', 0, true]]]);
});

test('independent work is no cause to think after a step, but a new task starts from it', () => {
  const review = (moment) => {
    const { awareness, play } = watched();
    play('interact down interact');
    return awareness.review(moment, [COOK_BEEF]);
  };
  expect(review('step')).toBeNull();
  expect(told(review('task').partners)).toEqual([
    ['took', 0, false],
    ['putDown', 0, false],
  ]);
});

const LEAVE_ONE = 'left interact down interact';
const LEAVE_ANOTHER = 'left interact right right down right interact';

test.each([
  ['twice', 0, 'stay', [{ way: 'passOn', item: 'rawLettuce' }]],
  ['twice, but long apart', PATTERN_TICKS, 'stay', []],
  ['twice, but taking one up again', 0, 'interact', []],
])('leaving lettuce on a centre counter %s', (_, gap, then, expected) => {
  const { shown, play, wait } = watched();
  play(LEAVE_ONE);
  wait(LEFT_TICKS + gap);
  expect(shown).toEqual([]);
  play(`${LEAVE_ANOTHER} ${then}`);
  wait(LEFT_TICKS);
  expect(shown).toMatchObject(expected);
});

test('handing things across to another room demonstrates nothing', () => {
  const { shown, play, wait } = watched(`
    ##P#S##
    L1.=.2M
    B..=..C
    ##D####`);
  play('interact right interact left interact right down right interact');
  wait(LEFT_TICKS);
  expect(shown).toEqual([]);
});
