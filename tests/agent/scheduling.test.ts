import { describe, expect, test } from 'vitest';
import { thinkingSchema } from '../../agent/mind/settings.ts';
import { rulesSchema } from '../../env/rules-schema.ts';
import { loadLayout } from '../../experiments/layouts.ts';
import { playHeadless } from '../../experiments/trial/play-headless.ts';
import { startTrial } from '../../experiments/trial/start-trial.ts';
import { playOut, scripted } from '../support/games.ts';

const RESULTS = {
  theoryOfMind: { text: 'A belief' },
  reflection: { text: 'A guideline' },
  policy: { thought: 'Fine', tasks: [], dropped: [] },
  message: { text: null, intent: null },
};
const valid = (result) => ({ status: 'valid', result });

/** A mind that records its calls. `answer` may replace any module's reply. */
function spyMind(answer = () => undefined) {
  const calls = [];
  const modules = Object.keys(RESULTS).map((module) => [
    module,
    (briefing) => {
      calls.push({ module, t: briefing.view.kitchen.t, ...briefing });
      return answer(module, briefing) ?? valid(RESULTS[module]);
    },
  ]);
  const mind = { kind: 'spy', create: () => ({ observe() {}, ...Object.fromEntries(modules) }) };
  return { mind, calls, ticksOf: (module) => calls.filter((call) => call.module === module).map(({ t }) => t) };
}

const receiptOf = ({ seats }) => seats[1].receipt;
const every = (interval, from) =>
  Array.from({ length: Math.ceil((500 - from) / interval) }, (_, index) => from + index * interval);

test('each module runs on its schedule, and replies enter eight ticks later', () => {
  const { mind, ticksOf, calls } = spyMind();
  const game = playOut(['idle', 'tom'], { mind, communication: 'bi' });
  for (const module of ['theoryOfMind', 'reflection']) expect(ticksOf(module)).toEqual(every(75, 75));
  for (const module of ['policy', 'message']) expect(ticksOf(module)).toEqual(every(25, 0));
  expect(new Set(game.notes('call').map(({ askedTick, endedTick }) => endedTick - askedTick))).toEqual(new Set([8]));
  const seen = (t) =>
    calls.filter((call) => call.t === t).map(({ belief, guideline }) => [belief?.text, guideline?.text]);
  expect(seen(75)).toEqual(Array(4).fill([undefined, undefined]));
  expect(seen(150)).toEqual(Array(4).fill(['A belief', 'A guideline']));
  expect(receiptOf(game.metrics)).toMatchObject({ mind: 'spy', flagged: false, freshBeliefShare: (500 - 83) / 500 });
});

test('with theory of mind off and its direction closed, those two modules never run', () => {
  const { mind, calls } = spyMind();
  const { metrics } = playOut(['idle', 'no-tom'], { mind, communication: 'human' });
  expect(new Set(calls.map(({ module }) => module))).toEqual(new Set(['reflection', 'policy']));
  expect(calls.every(({ belief }) => belief === null)).toBe(true);
  expect(receiptOf(metrics)).toMatchObject({ freshBeliefShare: null, flagged: false });
});

test('a message triggers a call, and those that arrive during it are queued for the next', () => {
  const { mind, calls } = spyMind();
  const person = scripted('', { 10: 'needBeef', 12: 'fire', 14: 'praise' });
  const { metrics } = playOut([person, 'tom'], {
    mind,
    communication: 'bi',
    rules: rulesSchema.parse({ gameTicks: 45 }),
  });
  for (const module of ['policy', 'message']) {
    const asked = calls
      .filter((call) => call.module === module)
      .map(({ t, unanswered }) => [t, unanswered.map(({ phrase }) => phrase)]);
    expect(asked).toEqual([
      [0, []],
      [10, ['needBeef']],
      [18, ['fire', 'praise']],
      [26, []],
    ]);
    expect(receiptOf(metrics).modules[module]).toMatchObject({ due: 4, sent: 4, applied: 4 });
  }
});

describe('the receipt', () => {
  test.each([
    [4, false],
    [5, true],
  ])('with %i of 20 calls unusable, flagged is %s', (bad, flagged) => {
    const { mind } = spyMind((module, { view }) =>
      module === 'policy' && view.kitchen.t < 25 * bad
        ? { status: view.kitchen.t ? 'failed' : 'invalid', reason: 'No' }
        : undefined,
    );
    const receipt = receiptOf(playOut(['idle', 'tom'], { mind }).metrics);
    expect(receipt.modules.policy).toMatchObject({
      due: 20,
      sent: 20,
      answered: 21 - bad,
      valid: 20 - bad,
      failed: bad,
    });
    expect(receipt.flagged).toBe(flagged);
  });

  test('a mind too slow for its schedule is flagged, though every reply is valid', () => {
    const { mind } = spyMind();
    const receipt = receiptOf(
      playOut(['idle', 'tom'], { mind, thinking: thinkingSchema.parse({ latency: 50 }) }).metrics,
    );
    expect(receipt.modules.policy).toMatchObject({ due: 20, sent: 10, valid: 9, dropped: 2 });
    expect(receipt.flagged).toBe(true);
  });

  test('a belief goes stale after two intervals, and a mind that throws only fails its call', () => {
    const { mind } = spyMind((module, { view }) => {
      if (module === 'theoryOfMind' && view.kitchen.t > 75) throw new Error('lost');
    });
    const game = playOut(['idle', 'tom'], { mind });
    expect(receiptOf(game.metrics)).toMatchObject({ freshBeliefShare: 150 / 500, flagged: true });
    expect(game.notes('call').find(({ verdict }) => verdict === 'failed').reason).toBe('the mind threw: lost');
    expect(game.metrics.score).toBeGreaterThan(100);
  });
});

describe('latency', () => {
  const later = (module) => new Promise((resolve) => setTimeout(resolve, 3, valid(RESULTS[module])));

  async function callsWith(answer, latency, rules) {
    const notes = [];
    const { mind, calls } = spyMind(answer);
    const thinking = thinkingSchema.parse({ latency });
    const settings = { layout: loadLayout('counter-circuit'), seed: 1, players: ['idle', 'tom'], mind, thinking };
    const trial = startTrial(
      { ...settings, rules: rulesSchema.parse(rules) },
      ({ note }) => note?.kind === 'call' && notes.push(note),
    );
    return { metrics: await playHeadless(trial), notes, calls };
  }

  test('a fixed latency waits for a slow reply at exactly that tick', async () => {
    const { notes } = await callsWith(later, 5, { gameTicks: 100 });
    expect(notes.map(({ verdict, askedTick, endedTick }) => [verdict, endedTick - askedTick])).toEqual(
      Array(6).fill(['applied', 5]),
    );
  });

  test('real latency never waits: calls still out at the end are aborted and dropped', async () => {
    const { metrics, notes, calls } = await callsWith(() => new Promise(() => {}), 'real', {
      gameTicks: 60,
      tickMs: 5,
    });
    expect(metrics.ticks).toBe(60);
    expect(notes.map(({ verdict }) => verdict)).toEqual(['dropped', 'dropped']);
    expect(calls.map(({ signal }) => signal.aborted)).toEqual([true]);
    expect(receiptOf(metrics).flagged).toBe(true);
  });
});

describe('an announcement', () => {
  function announce(intent) {
    const { mind } = spyMind((module, { view }) =>
      module === 'message' && view.kitchen.t === 0 ? valid({ text: 'Mine', intent }) : undefined,
    );
    return playOut(['idle', 'no-tom'], {
      mind,
      communication: 'agent',
      seed: 3,
      rules: rulesSchema.parse({ gameTicks: 60 }),
    });
  }

  test('waits until the hands take up that work', () => {
    const game = announce('assemble');
    const began = game.notes('macro').find(({ macro }) => macro?.macro === 'assemble').t;
    expect(began).toBeGreaterThan(9);
    expect(game.reports.flatMap(({ messages }) => messages)).toEqual([
      { t: began, seat: 2, text: 'Mine', intent: 'assemble' },
    ]);
  });

  test('is withheld, and logged, if they never do', () => {
    const game = announce('fire');
    expect(game.reports.flatMap(({ messages }) => messages)).toEqual([]);
    expect(game.notes('withheld')).toMatchObject([{ text: 'Mine', intent: 'fire' }]);
    expect(receiptOf(game.metrics).modules.message).toMatchObject({ valid: 3, applied: 2 });
  });
});
