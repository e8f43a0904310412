import { expect, test } from 'vitest';
import { boundedAct } from '../../env/team/bounded-act.ts';
import { describeFlaw, flawsOf } from '../../env/team/flaws.ts';
import { linkedTo, relationOf, structureOf } from '../../env/team/structure.ts';
import { teamOf } from '../support/teams.ts';

const ROLES = ['assemble serve', 'beef', 'lettuce', 'request'];
const named = (...names) => {
  const team = teamOf(ROLES);
  return { ...team, members: team.members.map((member, index) => ({ ...member, name: names[index] })) };
};

test.for([
  ['a sound team', teamOf(ROLES, '1>2 1>3 2>4 3>4 2-3'), []],
  ['a team with no links', teamOf(ROLES), []],
  ['a blank name', { ...teamOf(ROLES), name: ' \u0000' }, [{ flaw: 'noName' }]],
  ['a pair', teamOf(['beef lettuce', 'assemble serve']), [{ flaw: 'size', least: 3, most: 6 }]],
  ['seven', teamOf([...ROLES, 'beef', 'beef', 'beef']), [{ flaw: 'size', least: 3, most: 6 }]],
  ['an unnamed member', named('A', '\t', 'C', 'D'), [{ flaw: 'unnamed', seat: 2 }]],
  ['one name twice', named('Pico', 'B', ' PICO', 'D'), [{ flaw: 'sameName', seat: 3 }]],
  ['a member with no role', teamOf([...ROLES, '']), [{ flaw: 'noRole', seat: 5 }]],
  ['nobody for beef', teamOf(['assemble serve', 'lettuce', 'request']), [{ flaw: 'nobodyFor', role: 'beef' }]],
  ['a link to an empty seat', teamOf(ROLES, '1-2 1>5'), [{ flaw: 'badLink', link: 1 }]],
  ['a link to oneself', teamOf(ROLES, '2-2'), [{ flaw: 'badLink', link: 0 }]],
  ['a pair linked twice', teamOf(ROLES, '1>2 2-1'), [{ flaw: 'doubleLink', link: 1 }]],
  ['a circle of superiors', teamOf(ROLES, '1>2 2>3 3>4 4>2'), [{ flaw: 'ownSuperior', seat: 2 }]],
])('the flaws of %s', ([, team, flaws]) => {
  expect(flawsOf(team)).toEqual(flaws);
  for (const flaw of flaws) expect(describeFlaw(flaw, team).join(' ')).toMatch(/^[^.]+\. [A-Z][^.]+\.$/);
});

test('a file may fix a pair', () => {
  expect(flawsOf(teamOf(['beef lettuce', 'assemble serve']), 2)).toEqual([]);
});

test.for([
  ['', 'flat'],
  ['1-2 2-3 3-4', 'flat'],
  ['1>2 1>3 3-4', 'singleTier'],
  ['1>2 3>4 2-3', 'singleTier'],
  ['4>1 1>2', 'multiTier'],
  ['1>2 2>3 3>1', 'multiTier'],
])('the links "%s" make a team %s', ([links, structure]) => {
  expect(structureOf(teamOf(ROLES, links))).toBe(structure);
});

test('a link is seen from both of its ends', () => {
  const team = teamOf(ROLES, '3-2 1>2');
  expect([1, 3, 4].map((other) => relationOf(team, 2, other))).toEqual(['superior', 'peer', null]);
  expect([relationOf(team, 1, 2), linkedTo(team, 2)]).toEqual(['subordinate', [1, 3]]);
});

test("an act's words are cleaned and cut, and a shared model keeps its lines", () => {
  const text = `\u0000${'a'.repeat(199)}🍔`;
  expect(boundedAct({ kind: 'broadcast', text, to: 2 })).toEqual({ kind: 'broadcast', text: 'a'.repeat(199) });
  expect(boundedAct({ kind: 'sharedModel', task: 'one \r\n\u202Etwo\n', team: 'x'.repeat(1001) })).toEqual({
    kind: 'sharedModel',
    task: 'one\ntwo',
    team: 'x'.repeat(1000),
  });
});
