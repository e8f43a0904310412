import { expect, test } from 'vitest';
import { CrewHands } from '../../../agent/crew/crew-hands.ts';
import { pointOf } from '../../../env/layout.ts';
import { randomStream } from '../../../env/random.ts';
import { reachFrom } from '../../../env/reach.ts';
import { scenario } from '../../support/scenario.ts';
import { teamOf } from '../../support/teams.ts';

const KITCHEN = `
  #MPP#CL##
  D.......E
  #.1...2.#
  #..===..X
  #.3.....#
  ##B#S####`;

/** Seats with null roles stand still. The rest have a crew's hands, and no gate holds them to their roles. */
function crewIn(roles, scene = {}) {
  const game = scenario(KITCHEN, { chefs: roles.length, rules: { maxOrders: 1 }, ...scene });
  const team = teamOf(roles.map((list) => list ?? 'beef lettuce assemble serve'));
  const hands = roles.map((list, index) => list && new CrewHands(team, index + 1, randomStream(1, `seat ${index}`)));
  const view = (seat) => ({ seat, kitchen: game.kitchen, events: game.lastEvents, messages: [] });
  const run = (ticks, isOver = () => false) => {
    for (let tick = 0; tick < ticks && !isOver(); tick++)
      game.tick(hands.map((own, index) => own?.act(view(index + 1)).action ?? 'stay'));
  };
  const deeds = (seat) => game.events.filter((event) => event.seat === seat).map(({ type }) => type);
  const lying = () => game.snapshot().tiles.flatMap(({ item, y }) => (y === 3 ? (item ?? []) : []));
  return { game, hands, run, deeds, lying };
}

test('a lone beef cook plates the beef, leaves it on the pass, and stops when there is enough', () => {
  const { run, deeds, lying, game, hands } = crewIn(['beef']);
  run(200);
  expect(lying().filter((item) => item === 'plate:beef')).toHaveLength(2);
  expect(deeds(1).filter((type) => type === 'cookingStarted')).toHaveLength(2);
  expect(game.eventTypes()).not.toContain('fireStarted');
  expect(hands[0].macro).toBeNull();
  expect(hands[0].lacking).toEqual(['assemble']);
});

test('an assembler who may not serve leaves the burger, and a server only carries it', () => {
  const { run, deeds, game } = crewIn(['assemble', 'serve'], {
    tiles: [{ x: 4, y: 3, kind: 'counter', item: 'plate:beef' }],
  });
  run(60);
  expect(game.kitchen.score).toBe(20);
  expect(deeds(1)).toContain('plated');
  expect(deeds(2)).toContain('served');
  expect(deeds(2)).not.toContain('plated');
});

test('a member with only social roles fights the fire, clears the pan, and brings bread and a plate', () => {
  const { run, game, lying } = crewIn(['feedback'], { tiles: [{ x: 2, y: 0, kind: 'pan', cook: 70, fire: 5 }] });
  run(100);
  expect(game.tile(2, 0)).toBeUndefined();
  expect(lying().sort()).toEqual(['bread', 'plate']);
});

test('only one of three runs for a burger', () => {
  const { run, hands, game } = crewIn(['serve', 'serve', 'serve'], {
    tiles: [{ x: 5, y: 3, kind: 'counter', item: 'plate:beef+bread' }],
  });
  run(1);
  expect(hands.filter(({ macro }) => macro?.macro === 'serve')).toHaveLength(1);
  run(15);
  expect(game.kitchen.score).toBe(20);
});

test('nobody waits long for a nearer chef who does nothing, and what that chef holds counts for nothing', () => {
  const { run, game } = crewIn([null, 'beef assemble serve'], { held: ['plate:beef+bread'] });
  run(90, () => game.kitchen.score > 0);
  expect(game.kitchen.score).toBe(20);
});

test.each([
  ['lettuce', 'chopped'],
  ['beef', 'cookingStarted'],
  ['bread', 'putDown'],
  ['plate', 'putDown'],
  ['assemble', 'plated'],
  ['clear', 'discarded'],
])('a request for %s comes before a burger that waits, and is done once it is %s', (work, deed) => {
  const { run, hands, deeds, game } = crewIn(['beef lettuce assemble serve'], {
    rules: { maxOrders: 2 },
    open: [1, 2].map(() => ({ type: 'BeefBurger', left: 200 })),
    tiles: [
      { x: 3, y: 3, kind: 'counter', item: 'plate:beef+bread' },
      { x: 4, y: 3, kind: 'counter', item: 'plate:beef' },
      { x: 8, y: 4, kind: 'counter', item: 'beef_raw' },
    ],
  });
  hands[0].request(work);
  run(1);
  expect(hands[0].progress).toBe('working');
  run(40, () => hands[0].progress === 'done');
  expect(hands[0].progress).toBe('done');
  expect(deeds(1).slice(-2)).toContain(deed);
  expect(game.kitchen.score).toBe(0);
});

test.each([
  ['outside its roles', 'beef', 0],
  ['with no fire', 'fire', 1],
  ['with no burger in time', 'serve', 46],
])('a request %s is impossible', (_, work, ticks) => {
  const { run, hands, game } = crewIn(['serve']);
  hands[0].request(work);
  run(60, () => hands[0].progress === 'impossible');
  expect(game.kitchen.t).toBe(ticks);
});

test.each(['beef', 'lettuce'])('a liking for %s decides between two needs', (liked) => {
  const { run, hands } = crewIn(['beef lettuce'], { orders: ['BeefLettuceBurger'] });
  hands[0].leaning = { likes: [liked], dislikes: [liked === 'beef' ? 'lettuce' : 'beef'] };
  run(1);
  expect(hands[0].macro).toEqual({ macro: 'prepare', item: liked });
});

test('at half pace the same work takes twice as long', () => {
  const [full, half] = [1, 0.5].map((pace) => {
    const { run, hands, deeds, game } = crewIn(['beef']);
    hands[0].pace = pace;
    run(60, () => deeds(1).includes('cookingStarted'));
    return game.kitchen.t;
  });
  expect(half).toBe(2 * full);
});

test('with the counters nearly full, what is lifted to make room goes in the bin and not back', () => {
  const { layout } = scenario(KITCHEN).kitchen;
  const counters = [...reachFrom(layout, layout.starts[0])].filter(
    (cell) => layout.tiles[cell] === 'counter' && !layout.extinguishers.includes(cell),
  );
  const tiles = counters.slice(1).map((cell) => ({ ...pointOf(layout, cell), kind: 'counter', item: 'bread' }));
  const { run, deeds } = crewIn(['feedback'], { tiles });
  run(40);
  expect(deeds(1)).toEqual(['pickedUp', 'discarded']);
});
