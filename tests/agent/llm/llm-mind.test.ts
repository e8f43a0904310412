import { describe, expect, test, vi } from 'vitest';
import { llmMind } from '../../../agent/llm/llm-mind.ts';
import { MODULES } from '../../../agent/mind/mind.ts';
import type { GameLog } from '../../../experiments/trial/log-format.ts';
import { replay } from '../../../experiments/trial/replay.ts';
import { apiError, DEFAULT_REPLIES, type Script, type Scripted } from '../../support/model-server.ts';
import { callsIn, eventsIn, playWith, promptOf, startWith } from './logged-game.ts';
import { scriptedModel } from './scripted-model.ts';

const messagesIn = ({ entries }: GameLog) => entries.flatMap((entry) => (entry.type === 'message' ? entry.say : []));
const actionsIn = ({ entries }: GameLog) => entries.flatMap((entry) => (entry.type === 'tick' ? [entry.actions] : []));

test('a healthy game has a clean receipt, with tokens and cost', async () => {
  const { client } = await scriptedModel(undefined, { MTOM_MODEL_PRICES: '1,20' });
  const { receipt, log } = await playWith(llmMind(client), {});
  expect(receipt).toMatchObject({ mind: 'llm', flagged: false, models: ['scripted-model'] });
  expect(MODULES.map((module) => receipt?.modules[module]?.valid)).toEqual([6, 6, 20, 20]);
  expect(receipt?.modules.policy).toMatchObject({ inputTokens: 20_000, outputTokens: 1000 });
  expect(receipt?.modules.policy?.costUsd).toBeCloseTo(0.04);
  expect(messagesIn(log)).toContainEqual({ text: DEFAULT_REPLIES.message.message });
});

test('a guideline that only gives back the question is not counted as one', async () => {
  const { client } = await scriptedModel(({ module }) =>
    module === 'reflection' ? { reply: { guideline: 'what should you change?' } } : undefined,
  );
  const { receipt } = await playWith(llmMind(client), { gameTicks: 90 });
  expect(receipt).toMatchObject({ flagged: true, modules: { reflection: { answered: 1, valid: 0 } } });
});

test('a task changes what the chef does, if its condition holds', async () => {
  async function fetchesExtinguisher(is: '==' | '>'): Promise<boolean> {
    const tasks = [{ when: [{ fact: 'fires', is, value: 0 }], do: { macro: 'passOn', item: 'extinguisher' } }];
    const { client } = await scriptedModel(({ module }) => (module === 'policy' ? { reply: { tasks } } : undefined));
    const { log } = await playWith(llmMind(client), { gameTicks: 70 }, { players: ['idle', 'tom'] });
    return eventsIn(log).some((event) => event.type === 'pickedUp' && event.item.kind === 'extinguisher');
  }
  expect([await fetchesExtinguisher('=='), await fetchesExtinguisher('>')]).toEqual([true, false]);
});

test('the teammate speaks Chinese to a Chinese speaker, and announces only work that it does', async () => {
  const { client } = await scriptedModel(({ module, prompt }) => {
    if (module !== 'message' || !prompt.includes('Simplified Chinese')) return undefined;
    const isCooking = prompt.includes('current job: put beef in a pan');
    return {
      reply: isCooking ? { message: '我来煎牛肉。', intent: 'beef' } : { message: '我来灭火。', intent: 'fire' },
    };
  });
  const thinking = { language: 'zh', latency: 1 } as const;
  const { log } = await playWith(llmMind(client), {}, { players: ['idle', 'tom'], thinking });
  expect(new Set(messagesIn(log).map((say) => JSON.stringify(say)))).toEqual(
    new Set(['{"text":"我来煎牛肉。","intent":"beef"}']),
  );
});

test('every tick is played while no call is answered, and the hands cook as they would with no mind', async () => {
  const { client, server } = await scriptedModel(() => ({ fault: 'hang' }), { MTOM_MODEL_TIMEOUT_SECONDS: '3600' });
  const { trial, readLog } = startWith(llmMind(client), {}, { thinking: { latency: 'real' } });
  while (trial.kitchen.t < 499) {
    expect(trial.ready()).toBeUndefined();
    trial.advance();
  }
  await vi.waitFor(() => expect(server.requests.map(({ state }) => state)).toEqual(Array(4).fill('waiting')), 10_000);
  trial.advance();
  expect(trial.ending).toBe('finished');
  expect(trial.metrics().seats[1]?.receipt).toMatchObject({ flagged: true, freshBeliefShare: 0 });
  const mindless = await playWith(llmMind(client), {}, { players: ['rules', 'rules'] });
  expect(actionsIn(readLog())).toEqual(actionsIn(mindless.log));
  await vi.waitFor(() => expect(server.requests.map(({ state }) => state)).toEqual(Array(4).fill('abandoned')), 10_000);
});

test('a replay needs no model, and gives the same metrics and receipt', async () => {
  const tasks = [
    { prioritise: 'BeefBurger' },
    { when: [], do: { macro: 'prepare', item: 'lettuce' } },
    { do: 'dance' },
  ];
  const answers: Scripted[] = [{ reply: { tasks } }, { reply: 'No JSON here.' }, apiError(400, 'Bad request')];
  let calls = 0;
  const script: Script = ({ module }) => (module === 'policy' ? answers[calls++ % answers.length] : undefined);
  const { client, server } = await scriptedModel(script, { MTOM_MODEL_PRICES: '1,20' });
  const { log, metrics } = await playWith(llmMind(client), {});
  await server.close();
  expect(callsIn(log, 'policy').slice(0, 3)).toMatchObject([
    { verdict: 'applied', result: { dropped: [expect.stringContaining('task 3')] } },
    { verdict: 'invalid', exchange: { reply: 'No JSON here.' } },
    { verdict: 'failed', exchange: { reply: null, attempts: 1, prompt: [{ role: 'system' }, { role: 'user' }] } },
  ]);
  expect(replay(log).metrics).toEqual(metrics);
});

describe('a server that limits, hangs, sends broken JSON and then answers after the end', () => {
  test('flags that game, sees no storm, and leaks nothing into the next', async () => {
    const late = { belief: 'LATE', guideline: 'LATE', thought: 'LATE', message: 'LATE', tasks: [] };
    let release = (): void => {};
    const released = new Promise<Scripted>((resolve) => {
      release = () => resolve({ reply: late });
    });
    const { client, server } = await scriptedModel(undefined, { MTOM_MODEL_TIMEOUT_SECONDS: '1' });
    const mind = llmMind(client);
    const { trial, readLog } = startWith(mind, { gameTicks: 103 });
    const playUntil = async (tick: number, script: Script): Promise<void> => {
      server.script = script;
      while (trial.kitchen.t < tick) {
        await trial.ready();
        trial.advance();
      }
    };
    await playUntil(50, () => apiError(429, 'Slow down'));
    await playUntil(75, () => ({ fault: 'hang' }));
    await playUntil(100, () => ({ status: 200, body: '{"choices": [{' }));
    const before = server.requests.length;
    await playUntil(101, () => released);
    await vi.waitFor(() => expect(server.requests.length).toBeGreaterThan(before), 10_000);
    await playUntil(103, () => released);

    const calls = callsIn(readLog());
    expect(new Set(calls.map(({ verdict }) => verdict))).toEqual(new Set(['failed', 'dropped']));
    expect(server.requests.length).toBeLessThanOrEqual(3 * calls.length);
    expect(trial.metrics().seats[1]?.receipt?.flagged).toBe(true);

    server.script = () => void release();
    const next = await playWith(mind, { gameTicks: 160 });
    expect(next.receipt?.flagged).toBe(false);
    expect(JSON.stringify([readLog(), next.log])).not.toContain('LATE');
    expect(client.stopReason()).toBeNull();
  });
});

test('games that share a model at once share no history or belief', async () => {
  const { client } = await scriptedModel(({ module, prompt }) =>
    module === 'theoryOfMind'
      ? { reply: { belief: `From the game of ${/lasts (\d+)/.exec(prompt)?.[1]}.` } }
      : undefined,
  );
  const mind = llmMind(client);
  const alone = await playWith(mind, { gameTicks: 160 });
  const [together] = await Promise.all([
    playWith(mind, { gameTicks: 160 }),
    playWith(mind, { gameTicks: 170 }, { players: ['beef', 'tom'] }),
  ]);
  expect(callsIn(together.log).map(promptOf)).toEqual(callsIn(alone.log).map(promptOf));
  expect(callsIn(together.log).map(promptOf).at(-1)).toContain('From the game of 160.');
});
