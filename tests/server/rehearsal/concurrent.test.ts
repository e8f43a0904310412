import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { DEFAULT_LAYOUT, loadLayout } from '../../../experiments/layouts.ts';
import { playHeadless } from '../../../experiments/trial/play-headless.ts';
import { startTrial } from '../../../experiments/trial/start-trial.ts';
import { directionsOf } from '../../../experiments/turns/directions.ts';
import { turnsOf } from '../../../experiments/turns/turns.ts';
import { CODES } from '../../../experiments/turns/vocabulary.ts';
import { alongside } from '../../../server/rehearsal/alongside.ts';
import { estimatedUse } from '../../../server/rehearsal/model-use.ts';
import { serverFor } from '../../agent/llm/scripted-model.ts';
import { workspace } from '../../cli/mtom.ts';
import { tinyStudy } from '../../support/studies.ts';

const SLOW = { timeout: 240_000 };

async function logBeside(seed, directsIn) {
  const player = alongside({ player: 'novice', pace: 1 }, { seat: 1, seed, directsIn });
  const teammate = { name: 'tom', process: 'shown', directions: true, aware: seed % 2 === 0 } as const;
  const [records, layout] = [[], loadLayout(DEFAULT_LAYOUT)];
  const players = [{ name: 'simulated', player }, teammate];
  await playHeadless(startTrial({ layout, seed, players }, (record) => records.push(record)));
  return { header: records[0], entries: records.slice(1) };
}

test('simulated participants earn all ten codes, and are understood unless they type nonsense', SLOW, async () => {
  const logs = await Promise.all(['en', 'en', 'zh', 'zh'].map((language, index) => logBeside(index + 1, language)));
  const codes = logs.flatMap((log) => turnsOf(log)).flatMap((turn) => turn.codes);
  expect(new Set(codes)).toEqual(new Set(CODES));
  const puzzling = logs.flatMap(directionsOf).filter(({ answer }) => answer?.topic === 'notUnderstood');
  expect(puzzling.length).toBeGreaterThan(0);
  expect(puzzling.map(({ text }) => text).filter((text) => !/simulated|模拟/i.test(text))).toEqual([]);
});

/** The bundled study with no tutorial, warm-up or game alone, and one short game with each teammate. */
function shortened() {
  const study = parse(readFileSync('experiments/studies/concurrent.yaml', 'utf8'));
  const repeat = study.timeline.find(({ type }) => type === 'repeat');
  Object.assign(repeat, { times: 1, steps: repeat.steps.filter(({ scored }) => scored !== false) });
  study.timeline = study.timeline.filter(({ type }) => type !== 'tutorial' && type !== 'game');
  study.game.rules = { gameTicks: 120 };
  return stringify(study);
}

test.each(['builtin', 'llm'])('on the %s mind, a rehearsal leads to an export and a report', SLOW, async (mind) => {
  const [mtom, model] = [workspace(), await serverFor()];
  writeFileSync(mtom.path('study.yaml'), shortened());
  const flags = mind === 'llm' ? `--mind llm --base-url ${model.url}` : '--mind builtin';
  const report = JSON.parse((await mtom.run(`rehearse study.yaml --participants 2 --fast --json ${flags}`)).stdout);
  expect(report).toMatchObject({ completed: 2, games: 6, flaggedGames: 0, lostRecords: 0, problems: [] });
  expect(report.directions).toBeGreaterThan(0);
  expect(report.forecast.model.basis).toBe(mind === 'llm' ? 'measured' : 'estimated');

  if (mind === 'llm')
    for (const module of ['direction', 'check', 'awareness']) expect(model.requestsOf(module)).not.toEqual([]);

  await mtom.succeeds('export --include-test --out dataset');
  const turns = readdirSync(mtom.path('dataset', 'data')).find((name) => name.includes('turns'));
  const table = readFileSync(mtom.path('dataset', 'data', turns), 'utf8');
  for (const level of ['opaque', 'transparent', 'aware']) expect(table).toContain(level);
  await mtom.succeeds('analyze --include-test --refits 0 --out report.html');
  expect(readFileSync(mtom.path('report.html'), 'utf8')).toContain('Hands-off');
});

test('the estimate of model use counts the calls that directions and awareness add', SLOW, async () => {
  const callsWith = async (agent) => {
    const changes = { agent: { mind: 'llm', ...agent }, factors: { communication: null, tom: null }, teammates: null };
    const timeline = [{ type: 'game', id: 'game', title: 'Cook' }];
    const { study } = tinyStudy({ ...changes, timeline, game: { rules: { gameTicks: 300 } } });
    return (await estimatedUse(study, null)).calls;
  };
  const shown = await callsWith({ process: 'shown' });
  expect(await callsWith({ process: 'shown', directions: true })).toBeGreaterThan(shown);
  expect(await callsWith({ process: 'shown', aware: true })).toBeGreaterThan(shown);
});
