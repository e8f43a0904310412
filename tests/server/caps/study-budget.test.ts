import { expect, onTestFinished, test, vi } from 'vitest';
import { chooseStudyMinds } from '../../../cli/mind-options.ts';
import { StudyBudget, spentOn } from '../../../experiments/run/study-budget.ts';
import { scriptedModel, serverFor, settingsFor } from '../../agent/llm/scripted-model.ts';
import { newFolder, opened } from '../../experiments/store/stores.ts';
import { SCRIPTED_MODEL } from '../../support/model-server.ts';
import { tinyStudy } from '../../support/studies.ts';
import { until } from '../serving.ts';
import { servingStudy } from '../study/serving-study.ts';

// A scripted reply costs 5 cents, and one that fills its token cap would cost a dollar.
const PRICES = '0,1000';
const REPLY_USD = 0.05;

async function studyWithCap(capUsd: number) {
  const store = await opened(newFolder());
  const server = await serverFor();
  async function startProcess() {
    const environment = { MTOM_MODEL_PRICES: PRICES, MTOM_MODEL_BUDGET_USD: `${capUsd}` };
    const model = await scriptedModel(undefined, environment, { endpoint: settingsFor(server).endpoint });
    const budget = new StudyBudget({ store, study: 'tiny', capUsd, setting: 'model.budgetUsd' });
    onTestFinished(() => budget.close());
    model.client.share({ budget });
    async function askUntilStopped() {
      while (!model.client.stopReason()) await model.ask();
    }
    return { ...model, budget, askUntilStopped };
  }
  return { store, server, startProcess, spent: () => spentOn(store.db, 'tiny') };
}

test('two processes stop before they pass one cap, and leave the exact total', async () => {
  const { server, startProcess, spent } = await studyWithCap(3.42);
  const both = [await startProcess(), await startProcess()];
  await Promise.all(both.map(({ askUntilStopped }) => askUntilStopped()));
  for (const { budget } of both) await budget.close();
  // Each needs room for one worst case.
  expect(server.requests.length * REPLY_USD).toBeGreaterThan(3.42 - 2.1);
  expect(server.requests.length * REPLY_USD).toBeLessThan(3.42);
  expect(await spent()).toBeCloseTo(server.requests.length * REPLY_USD, 9);
  expect(both[0].client.stopReason()).toBe("the study's spending cap of $3.42 (model.budgetUsd) is reached");
});

test('the stored total covers every request as it arrives, so a crash at any moment forgets nothing', async () => {
  const { server, startProcess, spent } = await studyWithCap(6.5);
  const totals = [];
  server.script = async () => {
    totals.push([server.requests.length, await spent()]);
    return { status: 200, body: { choices: [{ message: { content: '{}' } }] } };
  };
  await (await startProcess()).askMany(4);
  await (await startProcess()).askMany(10);
  expect(server.requests).toHaveLength(6);
  for (const [requests, totalUsd] of totals) expect(totalUsd).toBeGreaterThanOrEqual(requests);
});

test('a reply that costs more than its estimate is stored in full', async () => {
  const { server, startProcess, spent } = await studyWithCap(2);
  const usage = { prompt_tokens: 1, completion_tokens: 3000 };
  server.script = () => ({ status: 200, body: { choices: [{ message: { content: '{}' } }], usage } });
  const { askUntilStopped, budget } = await startProcess();
  await askUntilStopped();
  await budget.close();
  expect([server.requests.length, await spent()]).toEqual([1, expect.closeTo(3, 9)]);
});

test('nothing is sent that the database has not counted, and calls go on once it is back', async () => {
  const { store, server, startProcess } = await studyWithCap(10);
  const { ask, client } = await startProcess();
  await store.transact((trx) => trx.schema.alterTable('settings').renameTo('away').execute());
  expect((await ask()).answer).toMatchObject({ reason: expect.stringContaining('database did not take') });
  expect([server.requests.length, client.stopReason()]).toEqual([0, null]);
  await store.transact((trx) => trx.schema.alterTable('away').renameTo('settings').execute());

  let release: (() => void) | undefined;
  const busy = store.transact(() => new Promise((resolve) => (release = resolve)));
  await until(() => release);
  expect((await ask(AbortSignal.timeout(20))).exchange.attempts).toBe(0);
  release();
  await busy;
  expect((await ask()).exchange.attempts).toBe(1);
});

test.each([
  ["a study file's cap goes on after a restart", { budgetUsd: 1.12 }, 1],
  ["the variable's cap starts from zero with each run", {}, 4],
])('%s', async (_, stated, requestsInSecondRun) => {
  vi.stubEnv('MTOM_MODEL_BUDGET_USD', '1.17');
  vi.stubEnv('MTOM_MODEL_PRICES', PRICES);
  onTestFinished(() => void vi.unstubAllEnvs());
  const model = await serverFor();
  const study = tinyStudy({ agent: { mind: 'llm' }, model: { name: SCRIPTED_MODEL, baseUrl: model.url, ...stated } });
  const dataFolder = newFolder();
  async function runUntilStopped() {
    const { loaded, minds } = await chooseStudyMinds({}, study, 'study');
    const server = await servingStudy(loaded, { minds, dataFolder });
    while (!minds.model.stopReason()) await minds.model.probe(new AbortController().signal);
    await server.close();
    return { requests: model.requests.splice(0).length, problems: server.problems };
  }
  const [first, second] = [await runUntilStopped(), await runUntilStopped()];
  expect([first.requests, second.requests]).toEqual([stated.budgetUsd ? 3 : 4, requestsInSecondRun]);
  const told = ['This study has used $0.15 of its spending cap of $1.12 (model.budgetUsd).'];
  expect(second.problems).toEqual(stated.budgetUsd ? told : []);
});
