import { expect, onTestFinished, test } from 'vitest';
import { chooseMind } from '../../cli/mind-options.ts';
import { SCRIPTED_MODEL, startModelServer } from '../support/model-server.ts';
import { serve, until } from './serving.ts';
import { play } from './visitor.ts';

const GAME_TICKS = 200;

async function serveWithModel() {
  const model = await startModelServer();
  onTestFinished(() => model.close());
  const mind = await chooseMind({ baseUrl: model.url, model: SCRIPTED_MODEL }, 'model-if-set-up');
  return { model, server: await serve({ mind, rules: { tickMs: 10, gameTicks: GAME_TICKS } }) };
}

test('with a model server that hangs, every tick is played and the game is flagged', async () => {
  const { model, server } = await serveWithModel();
  model.script = () => ({ fault: 'hang' });
  const visitor = await play(server.url);
  await until(() => visitor.state.ending);
  expect(visitor.state).toMatchObject({ ending: 'finished', t: GAME_TICKS });
  expect(visitor.news.result?.calls).toMatchObject({ valid: 0, flagged: true });
  expect(model.requestsOf('policy')).not.toEqual([]);
  await until(() => model.requests.every(({ state }) => state !== 'waiting'));
});

test('with a model server that has died, the teammate cooks on and the game is flagged', async () => {
  const { model, server } = await serveWithModel();
  await model.close();
  const visitor = await play(server.url);
  await until(() => visitor.state.ending);
  expect(visitor.state).toMatchObject({ ending: 'finished', t: GAME_TICKS });
  expect(visitor.state.chefs[1]?.reaches).toBeGreaterThan(0);
  expect(visitor.news.result?.calls).toMatchObject({ valid: 0, flagged: true });
  expect(server.problems).toEqual([]);
});
