import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { sentenceOf } from '../../../experiments/design/findings.ts';
import { packageFile } from '../../../experiments/package-files.ts';
import { inspectTeam, isTeamText } from '../../../experiments/teams/team-file.ts';
import { readUserFile } from '../../../experiments/user-files.ts';
import { tinyStudyText } from '../../support/studies.ts';

const TEAM = `name: Trio
members:
  - { name: Player, roles: [serve, assemble, request] }
  - { name: Pico, roles: [beef], persona: { age: 30 } }
  - { name: Juno-2, roles: [lettuce] }
links:
  - Player > Pico
  - Pico - Juno-2
`;

test('a written team becomes a formation, with its links by seat', () => {
  expect(inspectTeam(TEAM).team).toEqual({
    name: 'Trio',
    members: [
      { name: 'Player', roles: ['assemble', 'serve', 'request'], persona: {} },
      { name: 'Pico', roles: ['beef'], persona: { age: '30' } },
      { name: 'Juno-2', roles: ['lettuce'], persona: {} },
    ],
    links: [
      { kind: 'superior', from: 1, to: 2 },
      { kind: 'peer', from: 2, to: 3 },
    ],
    sharedModel: { task: '', team: '' },
  });
});

test.for([
  ['as JSON', JSON.stringify(parse(TEAM), null, '\t')],
  ['from Windows', `\uFEFF${TEAM.replaceAll('\n', '\r\n\r\n')}`],
  ['in other letter case', TEAM.replace('members', 'Members').replace('[beef', '[BEEF').replace('> Pico', '> pico')],
  ['with other signs', TEAM.replace('Player > Pico', 'Pico＜Player').replace('Pico - ', 'Pico – ')],
  ['with a role twice', TEAM.replace('[beef', '[beef, beef')],
])('it reads the same %s', ([, text]) => {
  expect([isTeamText(text), inspectTeam(text)]).toEqual([true, inspectTeam(TEAM)]);
});

test.for([
  ['> Pico', '> Pcio', 7, 'there is no member "Pcio". Did you mean "Pico"?'],
  ['> Pico', '-> Pico', 7, 'is no link between two members. Write "A > B"'],
  ['> Pico', '> Pico > Juno-2', 7, 'one pair in each link'],
  ['> Pico', '> Player', 7, 'link 1 does not join two different members'],
  ['- Juno-2', '- Player', 8, 'linked already'],
  ['- Juno-2', '> Juno-2\n  - Juno-2 > Player', 6, 'the superiors go round in a circle, back to "Player"'],
  ['[beef]', '[beaf]', 4, 'Did you mean "beef"?'],
  ['[beef]', '[]', 4, 'Give at least 1'],
  ['[beef]', '[serve]', 2, 'nobody cooks beef, so no burger with beef could be finished. Give somebody the role beef'],
  ['age', 'mood', 4, 'there is no key "mood" in "persona"'],
  ['links:', '  - { name: PICO, roles: [beef] }\nlinks:', 6, 'two members are called "PICO"'],
  ['members', 'member', 2, 'there is no key "member" in the team. Did you mean "members"?'],
  ['name: Trio', '// Trio', 1, '// begins no comment'],
  [TEAM, tinyStudyText(), 1, 'this is no team'],
])('%j as %j is one mistake, on its line', ([right, wrong, line, words]) => {
  const { team, mistakes } = inspectTeam(TEAM.replace(right, wrong));
  expect([team, mistakes.map((mistake) => mistake.line)]).toEqual([null, [line]]);
  expect(sentenceOf(mistakes[0], 'team.yaml')).toContain(words);
});

test('a social role with no link to use it on is only a warning', () => {
  const { team, warnings } = inspectTeam(TEAM.replace('  - Player > Pico\n', ''));
  expect([team?.name, warnings]).toMatchObject(['Trio', [{ line: 3, problem: expect.stringContaining('no link') }]]);
});

test('the example teams have no mistake and no warning', () => {
  const names = readdirSync(packageFile('examples/teams'));
  expect(names.length).toBeGreaterThanOrEqual(3);
  for (const name of names) {
    const { mistakes, warnings } = inspectTeam(readUserFile(packageFile(`examples/teams/${name}`), 10_000));
    expect([...mistakes, ...warnings], name).toEqual([]);
  }
});
