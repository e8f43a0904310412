import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { TEAM_ORDER_FLOW } from '../../env/team/team-rules.ts';
import { pairedDifference } from '../../experiments/analysis/descriptives.ts';
import { packageFile } from '../../experiments/package-files.ts';
import { readLog } from '../../experiments/trial/read-log.ts';
import { workspace } from './mtom.ts';

const SHORT = '--games 2 --rules {"gameTicks":300}';

function withTeams() {
  const mtom = workspace();
  cpSync(packageFile('examples/teams'), mtom.path(), { recursive: true });
  return mtom;
}

test('teams are compared on the same seeds, in threads, and their logs are taken up and replayed', async () => {
  const mtom = withTeams();
  const line = `match --team pair.yaml --team flat-four.yaml --players rules,tom --out logs ${SHORT}`;
  const { layout, teams } = await mtom.json(`${line} --jobs 2`);
  const [pair, four] = teams;
  expect([layout, pair.players, pair.difference]).toEqual(['brigade', ['rules', 'tom'], null]);
  expect(four).toMatchObject({
    label: 'flat-four',
    team: { name: 'The round table', size: 4, structure: 'flat' },
    players: ['rules', ...Array(3).fill('tom')],
    difference: pairedDifference(four.scores, pair.scores),
  });
  const logs = [1, 2].map((seed) => readLog(mtom.path(four.out, `seed-${seed}.jsonl`)));
  expect(logs[0].header.rules).toMatchObject({ ...TEAM_ORDER_FLOW, gameTicks: 300 });
  const said = logs.flatMap(({ entries }) => entries.filter(({ type, refused }) => type === 'teamAct' && !refused));
  const count = (kind) => said.filter(({ act }) => act.kind === kind).length;
  expect(said).not.toEqual([]);
  expect(four.teamCounts).toMatchObject({
    requests: count('request'),
    feedbackTurns: count('feedback'),
    ratings: count('rating'),
  });

  const [alone, table, replayed, other] = await Promise.all([
    mtom.json(`match --team flat-four.yaml --players rules,tom --out ${four.out} ${SHORT}`),
    mtom.succeeds(line),
    mtom.succeeds(`replay ${four.out}/seed-1.jsonl`),
    mtom.refusal(`match --team pair.yaml --out ${four.out} ${SHORT}`),
  ]);
  expect(alone).toMatchObject({ resumed: 2, scores: four.scores, teamCounts: four.teamCounts });
  expect(table).toMatch(/\nflat-four +4 +flat +[-\d.]+ ± [\d.]+ +\S+ +\S+ to \S+ +\d\n/);
  expect(replayed).toMatch(/as the team "The round table".*\n2 +Pico .* beside Player, Juno, Miso\n/s);
  expect(other).toContain('this log is from a run with other settings (team)');
});

test('a team is checked, and one that cannot play is refused with the reason', async () => {
  const mtom = withTeams();
  writeFileSync(mtom.path('raw.yaml'), readFileSync(mtom.path('pair.yaml'), 'utf8').replaceAll('beef, ', ''));
  const walled = 'members: [{ name: A, roles: [beef, lettuce] }, { name: B, roles: [assemble, serve] }]';
  writeFileSync(mtom.path('walled.yaml'), walled);
  const [checked, ...refusals] = await Promise.all([
    mtom.json('check flat-four.yaml'),
    mtom.refusal('check raw.yaml'),
    mtom.refusal('match --team flat-four.yaml --layout counter-circuit'),
    mtom.refusal('match --team pair.yaml --players tom,tom,tom'),
    mtom.refusal('match --team walled.yaml --layout forced-coordination'),
  ]);
  expect(checked).toMatchObject({ kind: 'team', valid: true, size: 4, structure: 'flat' });
  expect(refusals).toEqual(
    [
      'raw.yaml, line 3, column 1: nobody cooks beef',
      'has starts for 2',
      'only 2 seats',
      'walled.yaml: nobody with the role beef can reach the beef',
    ].map((words) => expect.stringContaining(words)),
  );
});
