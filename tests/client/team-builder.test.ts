import { expect, test } from 'vitest';
import { holdsIdea, toggled } from '../../client/participant/builder/ideas.ts';
import { pairsOf, SHAPES } from '../../client/participant/builder/structure/shapes.ts';
import { makesCircle, resized } from '../../client/participant/builder/team-edits.ts';
import { GRAPH, placesOf, seatsOf } from '../../client/team/graph-places.ts';
import { routesOf } from '../../client/team/graph-routes.ts';
import { randomStream } from '../../env/random.ts';
import { flawsOf } from '../../env/team/flaws.ts';
import type { Formation, Link } from '../../env/team/formation.ts';
import { structureOf } from '../../env/team/structure.ts';
import { teamOf } from '../support/teams.ts';

const NOBODY = { members: [], links: [] };
const ROLES = ['beef lettuce', 'assemble serve', 'beef', 'lettuce', 'serve', 'request'];
const nameOf = (seat: number) => `New ${seat}`;

test('shrinking in steps and growing again brings back each member and link', () => {
  const six = teamOf(ROLES, '1>2 2>4 4-5 6>5');
  const five = resized(six, NOBODY, 5, nameOf);
  const three = resized(five.team, five.bench, 3, nameOf);
  expect(flawsOf({ ...six, ...three.team })).toEqual([]);
  expect(resized(three.team, three.bench, 6, nameOf)).toEqual({
    team: { members: six.members, links: six.links },
    bench: NOBODY,
  });
  expect(resized(three.team, NOBODY, 4, nameOf).team.members[3]).toEqual({ name: 'New 4', roles: [], persona: {} });
});

test('a returning link that would now close a circle becomes one of peers', () => {
  const { team, bench } = resized(teamOf(ROLES.slice(0, 4), '1>4 4>2'), NOBODY, 3, nameOf);
  const turned = { ...team, links: teamOf([], '2>1').links };
  expect(resized(turned, bench, 4, nameOf).team.links).toEqual(teamOf([], '2>1 1>4 4-2').links);
});

test.each([3, 4, 5, 6])('the starting shapes of %i chefs are the three structures', (size) => {
  const team = teamOf(ROLES.slice(0, size));
  const shaped = Object.values(SHAPES).map((shape) => ({ ...team, links: shape(seatsOf(team)) }));
  expect(shaped.map(structureOf)).toEqual(['flat', 'singleTier', 'multiTier', 'flat']);
  expect(shaped.flatMap((one) => flawsOf(one))).toEqual([]);
});

/** Linked as the editor allows, which must refuse just what the server would. */
function randomTeam(seed: number): Formation {
  const random = randomStream(seed, 'links');
  const team = teamOf(ROLES.slice(0, 3 + (seed % 4)));
  const links: Link[] = [];
  for (const pair of pairsOf(seatsOf(team)).filter(() => random() < 0.6)) {
    const [from, to] = random() < 0.5 ? pair : pair.toReversed();
    const link: Link = { kind: random() < 0.7 ? 'superior' : 'peer', from, to };
    const isRefused = flawsOf({ ...team, links: [...links, link] }).length > 0;
    expect(makesCircle(links, link)).toBe(isRefused);
    if (!isRefused) links.push(link);
  }
  return { ...team, links };
}

test('in any team, chefs stand apart, superiors stand above, and each link has its line and its tag', () => {
  for (let seed = 0; seed < 80; seed++) {
    const team = randomTeam(seed);
    const places = placesOf(team);
    for (const [one, other] of pairsOf(seatsOf(team)).map((pair) => pair.map((seat) => places[seat - 1]))) {
      expect(Math.hypot(one.x - other.x, one.y - other.y), `seed ${seed}`).toBeGreaterThan(85);
    }
    for (const [index, { path, head, tag }] of routesOf(team.links, places).entries()) {
      const { kind, from, to } = team.links[index];
      if (kind === 'superior') expect(places[from - 1].y).toBeLessThan(places[to - 1].y);
      expect(path + head, `seed ${seed}`).toMatch(/^M[\d. L]+M[\d. L]+z$/);
      expect(tag.x > 0 && tag.x < GRAPH.width && tag.y > 0 && tag.y < GRAPH.height).toBe(true);
      for (const { x, y } of places) expect(Math.hypot(tag.x - x, tag.y - y), `seed ${seed}`).toBeGreaterThan(35);
    }
  }
});

test.each([
  ['', ', ', 'shy'],
  ['calm, ', ', ', 'calm, shy'],
  ['not shy', ', ', 'not shy, shy'],
  ['calm, Shy, tall', ', ', 'calm, tall'],
  ['shy、tall', '、', 'tall'],
  ['First, this.\nshy\nLast.', '\n', 'First, this.\nLast.'],
  ['bold', null, 'shy'],
])('a click on the idea "shy" with %j in the box', (words, joint, after) => {
  expect(toggled(words, 'shy', joint)).toBe(after);
  expect(holdsIdea(after, 'shy')).toBe(!holdsIdea(words, 'shy'));
});
