import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { randomStream } from '../../../env/random.ts';
import { flawsOf } from '../../../env/team/flaws.ts';
import { STRUCTURES, structureOf } from '../../../env/team/structure.ts';
import { starterTeam } from '../../../experiments/flow/starter-team.ts';
import { loadLayout } from '../../../experiments/layouts.ts';
import { playHeadless } from '../../../experiments/trial/play-headless.ts';
import { startTrial } from '../../../experiments/trial/start-trial.ts';
import { teamLogLoss } from '../../../server/rehearsal/team-audit.ts';
import { TeamCook } from '../../../server/rehearsal/team-cook.ts';
import { designTeam } from '../../../server/rehearsal/team-designs.ts';
import { serverFor } from '../../agent/llm/scripted-model.ts';
import { workspace } from '../../cli/mtom.ts';
import { teamOf } from '../../support/teams.ts';

const SLOW = { timeout: 240_000 };

test('simulated participants design valid teams of every size and structure', () => {
  const teams = [...Array(60).keys()].flatMap((seed) => {
    const [language, random] = [seed % 2 ? 'zh' : 'en', randomStream(seed, 'test')];
    const first = designTeam(starterTeam(language), false, language, random);
    return [first, designTeam(first, true, language, random)];
  });
  expect(teams.flatMap((team) => flawsOf(team))).toEqual([]);
  expect(new Set(teams.map(({ members }) => members.length))).toEqual(new Set([3, 4, 5, 6]));
  expect(new Set(teams.map(structureOf))).toEqual(new Set(STRUCTURES));
});

test('they use every kind of act, are refused nothing, and the audit notices a log that differs', SLOW, async () => {
  const team = teamOf(['beef request feedback evaluate', 'assemble serve request', 'lettuce'], '1>2 1-3');
  const player = new TeamCook({ player: 'rules', pace: 1 }, { team, seat: 1, seed: 1, language: 'en' });
  const records = [];
  const players = [{ name: 'simulated', player }, 'tom', 'tom'];
  await playHeadless(startTrial({ layout: loadLayout('brigade'), seed: 1, team, players }, (one) => records.push(one)));
  const [header, ...entries] = records;
  const own = entries.filter(({ type, seat }) => seat === 1 && (type === 'teamAct' || type === 'outsideRole'));
  expect(own.filter(({ act, refused }) => !act || refused)).toEqual([]);
  const kinds = ['request', 'feedback', 'rating', 'broadcast', 'sharedModel'];
  expect(own.map(({ act }) => act.kind)).toEqual(expect.arrayContaining(kinds));

  const acts = entries.filter(({ type }) => type === 'teamAct').map(({ act, t, seat }) => ({ ...act, t, seat }));
  expect(teamLogLoss({ header, entries }, { team, acts })).toBeNull();
  const cut = entries.filter((entry) => entry !== own[0]);
  expect(teamLogLoss({ header, entries: cut }, { team, acts })).toContain('lacks an act');
  expect(teamLogLoss({ header, entries }, { team: { ...team, links: [] }, acts })).toContain('another team');
});

/** The bundled study with no tutorial or practice, and short games. */
function shortened() {
  const study = parse(readFileSync('experiments/studies/teams.yaml', 'utf8'));
  study.timeline = study.timeline.filter(({ type }) => type !== 'tutorial' && type !== 'game');
  study.game.rules = { gameTicks: 60 };
  return stringify(study);
}

test.each(['builtin', 'llm'])('on the %s mind, a rehearsal leads to an export and a report', SLOW, async (mind) => {
  const [mtom, model] = [workspace(), await serverFor()];
  writeFileSync(mtom.path('study.yaml'), shortened());
  const flags = mind === 'llm' ? `--mind llm --base-url ${model.url}` : '--mind builtin';
  const report = JSON.parse((await mtom.run(`rehearse study.yaml --participants 1 --fast --json ${flags}`)).stdout);
  expect(report).toMatchObject({ completed: 1, teams: 3, games: 3, flaggedGames: 0, lostRecords: 0, problems: [] });
  expect(report.teamActs).toBeGreaterThan(0);
  expect(report.forecast.model.basis).toBe(mind === 'llm' ? 'measured' : 'estimated');

  await mtom.succeeds('export --include-test --out dataset');
  const files = readdirSync(mtom.path('dataset', 'data')).join();
  for (const table of ['formations', 'requests', 'feedback', 'ratings']) expect(files).toContain(table);
  await mtom.succeeds('analyze --include-test --refits 0 --out report.html');
  expect(readFileSync(mtom.path('report.html'), 'utf8')).toMatch(/roles per member/i);
});
