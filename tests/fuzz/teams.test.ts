import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { flawsOf } from '../../env/team/flaws.ts';
import { formationSchema } from '../../env/team/formation-schema.ts';
import { packageFile } from '../../experiments/package-files.ts';
import { inspectTeam } from '../../experiments/teams/team-file.ts';
import { replay } from '../../experiments/trial/replay.ts';
import { delivered } from '../server/directing/director.ts';
import { until } from '../server/serving.ts';
import { broadcast, request, teamGame } from '../server/teams/team-game.ts';
import { mangled, mutated, oddValue } from './mutations.ts';
import { PATIENCE, runs } from './runs.ts';

const ACTS = [
  request(2, 'Beef, please'),
  { kind: 'answer', to: 2, request: 1, status: 'done', text: '' },
  { kind: 'feedback', to: 3, text: 'Faster', closes: false },
  { kind: 'rating', to: 3, rating: 7, text: 'Good' },
  broadcast('Beef first'),
  { kind: 'sharedModel', task: 'Work ahead', team: 'Be kind' },
];

test('no act harms a live team, and its log reads back as it was played', PATIENCE, async () => {
  const { host, turn, visitor } = await teamGame({}, { directionBurst: 1e6 });
  const worded = fc
    .tuple(fc.constantFrom(...ACTS), fc.string({ unit: 'binary', maxLength: 150, size: 'max' }))
    .map(([act, text]) => ({ ...act, text, task: text }));
  // A message over the limit only closes its socket, which another test covers.
  const body = fc
    .oneof(...ACTS.map(mutated), worded, oddValue)
    .filter((value) => Buffer.byteLength(JSON.stringify(value) ?? '') < 7000);
  const property = fc.asyncProperty(fc.array(body, { minLength: 3, maxLength: 3 }), async (bodies) => {
    for (const one of bodies) visitor.room.send('address', one);
    const { t } = visitor.state;
    await delivered(visitor);
    // At this pace, the test stays under the limit of messages a second.
    await until(() => visitor.state.t >= t + 4 || visitor.closeCode);
    expect([visitor.closeCode, host.problems]).toEqual([null, []]);
  });
  await fc.assert(property, runs(25));
  await host.games.stop('p1');
  const replayed = [];
  replay(await host.log(turn), undefined, ({ team }) => replayed.push(...(team?.acts ?? [])));
  expect(replayed).toEqual(visitor.game.news.acts);
  expect(replayed.some(({ seat }) => seat === 1)).toBe(true);
});

test('a damaged team file gives a team that may play, or its mistakes', PATIENCE, () => {
  const text = readFileSync(packageFile('examples/teams/hierarchy-six.yaml'), 'utf8');
  const damaged = fc.oneof(
    mangled(text, ['>', '-', ':', '[', '{', ',', '\n', '&a', '*a']),
    mutated(parse(text)).map((value) => JSON.stringify(value) ?? ''),
  );
  const outcomes = new Set();
  const property = fc.property(damaged, (written) => {
    const { team, mistakes } = inspectTeam(written);
    outcomes.add(team === null);
    if (team) expect(flawsOf(formationSchema.parse(team), 2)).toEqual([]);
    else expect(mistakes[0].suggestion).not.toBe('');
  });
  fc.assert(property, runs(60));
  expect(outcomes.size).toBe(2);
});
