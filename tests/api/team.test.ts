import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runMatch } from '../../api/index.ts';
import { readLog } from '../../experiments/trial/read-log.ts';
import { userFolder } from './user-folder.ts';

const team = {
  members: [
    { name: 'Sam', roles: ['serve', 'request', 'feedback'] },
    { name: 'Pico', roles: ['beef', 'lettuce', 'assemble'] },
    { name: 'Juno', roles: ['assemble', 'serve'] },
  ],
  links: ['Sam > Pico'],
};

async function logOf(options) {
  const out = userFolder({});
  const result = await runMatch({ team, games: 1, jobs: 1, rules: { gameTicks: 60 }, out, ...options });
  const { header, entries } = readLog(join(out, 'seed-1.jsonl'));
  return { result, header, ofType: (wanted) => entries.filter(({ type }) => type === wanted) };
}

const addressing = (told) => () => ({ act: ({ kitchen }) => ({ address: told[kitchen.t] }) });

test("a match takes a team's file, with a team's layout and order flow", async () => {
  const { result, header } = await logOf({ team: 'examples/teams/flat-four.yaml', players: ['rules'] });
  expect(result).toMatchObject({ layout: 'brigade', team: { size: 4 }, players: Array(4).fill('rules') });
  expect(header.rules).toMatchObject({ maxOrders: 8, gameTicks: 60 });
});

test.each([
  [{ team: { ...team, links: ['Sam > Nobody'] } }, /team: .*Nobody/],
  [{ team: { members: team.members.slice(0, 1).concat(team.members[2]) } }, /nobody cooks beef/],
  [{ team: 4 }, /team file's path/],
  [{ players: Array(4).fill('rules') }, /4 players, but the team has 3 seats/],
  [{ team: 'examples/teams/hierarchy-six.yaml', layout: 'examples/small-kitchen.txt' }, /has starts for/],
  [
    {
      layout: 'forced-coordination',
      team: {
        members: [
          { name: 'A', roles: ['beef', 'lettuce', 'serve'] },
          { name: 'B', roles: ['beef', 'lettuce', 'assemble'] },
        ],
      },
    },
    /nobody with the role serve can reach a serving window/,
  ],
])('a match refuses %j', async (options, reason) => {
  await expect(runMatch({ team, players: ['rules'], ...options })).rejects.toThrow(reason);
});

test('a module is told its team, addresses it along its links, and hears the answers', async () => {
  const [seen, heard] = [[], []];
  const ask = (to) => ({ kind: 'request', to, work: 'beef', text: 'Beef, please' });
  const head = (seating) => {
    seen.push(seating.team);
    const { act } = addressing({ 1: ask(2), 2: ask(3), 3: { kind: 'shout' } })();
    return {
      act(view) {
        heard.push(...(view.acts ?? []));
        return act(view);
      },
    };
  };
  const { result, ofType } = await logOf({ players: [head, 'tom'] });
  expect(seen.at(-1).members[0]).toMatchObject({ name: 'Sam', roles: expect.arrayContaining(['request']) });
  expect(heard).toContainEqual(expect.objectContaining({ kind: 'answer', seat: 2, status: 'accepted' }));
  expect(ofType('teamAct').flatMap(({ refused }) => refused ?? [])).toEqual(['noLink']);
  expect(JSON.stringify(ofType('note'))).toMatch(/address\\" is no act/);
  expect(result.failures ?? []).toEqual([]);
});

test("a user's mind may supply a member's modules, and its results are checked", async () => {
  const mind = () => ({
    teamReply: ({ topic }) => ({ text: `You said\n${topic.turns.at(-1).text}`, work: null, closes: false }),
    teamReflection: () => ({ text: '', knowledge: ['x'.repeat(201)], strategies: [], beliefs: [], prefers: null }),
  });
  const say = (text) => ({ kind: 'feedback', to: 2, text, closes: false });
  const { ofType } = await logOf({ players: [addressing({ 1: say('Hello'), 25: say('Again') }), 'tom'], mind });
  expect(ofType('teamAct').map(({ act }) => act.text)).toEqual(['Hello', 'You said Hello', 'Again', 'You said Again']);
  expect(
    ofType('note').find(({ note }) => note.kind === 'call' && note.module === 'teamReflection').note,
  ).toMatchObject({
    verdict: 'invalid',
    reason: expect.stringContaining('over 200 characters'),
  });
});

test('a program is told its team and its roles, and is held to them', async () => {
  const script = `
    import { createInterface } from 'node:readline';
    for await (const line of createInterface({ input: process.stdin })) {
      const { type, t, team, roles } = JSON.parse(line);
      if (type === 'start' && team.members[1].name === 'Pico' && roles.includes('serve')) console.log('{"protocol":1}');
      else if (type === 'tick') console.log(JSON.stringify({ t, macro: 'prepare', item: 'beef' }));
      else process.exit();
    }`;
  const path = join(userFolder({ 'cook.mjs': script }), 'cook.mjs');
  const { ofType } = await logOf({ players: [`exec:"${process.execPath}" "${path}"`, 'idle'] });
  expect(ofType('outsideRole')[0]).toMatchObject({ seat: 1 });
});
