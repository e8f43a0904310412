import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTION_EXAMPLES } from '../../../agent/builtin/directions/examples.ts';
import { llmMind } from '../../../agent/llm/llm-mind.ts';
import { PASSABLE } from '../../../agent/macros.ts';
import { thinkingSchema } from '../../../agent/mind/settings.ts';
import { parsePlayer } from '../../../agent/player-spec.ts';
import { PLAN_KINDS, WORK_SHARES } from '../../../agent/process/plan.ts';
import { isProgress } from '../../../env/events.ts';
import { BURGERS, PARTS } from '../../../env/items.ts';
import { DEFAULT_RULES } from '../../../env/rules.ts';
import { playHeadless } from '../../../experiments/trial/play-headless.ts';
import { botFor } from '../../../server/rehearsal/bot.ts';
import { playOut } from '../../support/games.ts';
import { playOn, resumed, textOf, upTo } from '../../support/resuming.ts';
import { callsIn, playWith, promptOf } from '../llm/logged-game.ts';
import { scriptedModel } from '../llm/scripted-model.ts';
import { CHOP, hand, literalMind, telling, valid } from './directed-game.ts';
import { tasksIn } from './task-history.ts';

const RUNS = 6;
const STOP = { kind: 'stop' };
const oneOf = (values) => fc.constantFrom(...values);
const saying = (text, pointing = []) => ({ kind: 'instruct', text, pointing, via: 'typed' });
const point = fc.record({ x: fc.nat(7), y: fc.nat(6) });
const macro = fc.oneof(
  fc.record({ macro: fc.constant('prepare'), item: oneOf(PARTS) }),
  fc.record({ macro: fc.constant('passOn'), item: oneOf(PASSABLE) }),
  fc.record({ macro: oneOf(['assemble', 'serve']), burger: oneOf(BURGERS) }),
  fc.record({ macro: oneOf(['plateBeef', 'putOutFire', 'clearPan', 'clearCounter']) }),
);
const item = fc.oneof(
  fc.record({ do: macro }),
  fc.record({ do: macro, at: point }),
  fc.record({ make: oneOf(BURGERS), serve: fc.boolean(), order: fc.nat(4) }, { requiredKeys: ['make', 'serve'] }),
  fc.oneof(
    ...['keepDoing', 'leave'].map((key) => fc.record({ [key]: oneOf(WORK_SHARES) })),
    fc.record({ leaveAlone: point }),
  ),
);
const anyPlan = fc.tuple(oneOf(['first', 'after', 'instead', ...PLAN_KINDS]), fc.array(item, { maxLength: 3 }));

/** Games in which the person gives such instructions, and stops, until tick `last`. */
const games = (instruction, last) =>
  fc.record({
    seed: fc.nat(1000),
    layout: oneOf(['counter-circuit', 'asymmetric-advantages', 'forced-coordination']),
    teammate: fc.tuple(oneOf(['tom', 'no-tom:skill=expert']), oneOf(['', ':aware=on'])),
    partner: oneOf(['novice', 'interferer']),
    latency: oneOf([1, 8, 'real']),
    directives: fc.array(fc.tuple(fc.nat(last), fc.oneof({ weight: 5, arbitrary: instruction }, fc.constant(STOP))), {
      minLength: 4,
      maxLength: 10,
    }),
  });

function person(name, seed, directives) {
  const [bot, byTick] = [botFor({ name }, 1, seed), new Map(directives)];
  return { act: (view) => ({ action: bot.act(view).action, direct: byTick.get(view.kitchen.t) }) };
}

function play({ teammate, partner, latency, directives, ...settings }, gameTicks, mind) {
  const players = [
    { name: 'human', player: person(partner, settings.seed, directives) },
    parsePlayer(`${teammate.join('')}:directions=on`),
  ];
  const thinking = thinkingSchema.parse({ latency });
  return playOut(players, { ...settings, rules: { ...DEFAULT_RULES, gameTicks }, thinking, mind });
}

test('whatever it is told, every direction is answered or stopped, every task ends, and it cooks on', () => {
  const check = ({ round, items }) =>
    valid({ check: round < 2 ? 'again' : 'done', text: 'checked', items: items.slice(0, 1) });
  const told = anyPlan.map(([plan, items]) => telling(plan, ...items));
  const property = fc.property(fc.noBias(games(told, 150)), (settings) => {
    const directives = [...settings.directives, [180, telling('carryOn')]];
    const game = play({ ...settings, directives }, 700, literalMind({ check }));
    const notes = game.notes('process');
    const tasks = tasksIn(notes);
    const given = game.records.filter(({ type }) => type === 'directive');
    const answered = notes.flatMap(({ directed = [] }) => directed);
    const stops = given.filter(({ directive }) => directive.kind === 'stop').map(({ t }) => t);
    expect(given.filter(({ t }) => !answered.includes(t) && !stops.some((stop) => stop > t && stop < t + 20))).toEqual(
      [],
    );
    for (const stop of stops)
      expect(notes.findLast(({ t, event }) => t <= stop + 1 && /started|ended/.test(event))?.event).not.toBe('started');
    expect(notes.findLast(({ event }) => event === 'status').status).toBe('working');
    expect(tasks.at(-1).origin).not.toBe('directed');
    const progress = game.events().filter((event) => event.seat === 2 && isProgress(event));
    expect(progress.at(-1).t).toBeGreaterThan(550);
  });
  fc.assert(property, { seed: 9, numRuns: RUNS, endOnFailure: true });
});

test('with the built-in mind, a directed game that is cut twice and resumed writes the very log of the uncut one', () => {
  const tile = point.map((at) => [{ kind: 'tile', ...at }]);
  const said = fc.tuple(oneOf(DIRECTION_EXAMPLES.en), fc.oneof(tile, fc.constant([]))).map((words) => saying(...words));
  const property = fc.property(fc.noBias(games(said, 150)), fc.nat(3), fc.nat(40), (settings, soon, later) => {
    const whole = play(settings, 200);
    // The first cut falls within a direction's call.
    const cut = settings.directives[0][0] + 1 + soon;
    const resumption = () => ({ guests: [person(settings.partner, settings.seed, settings.directives)] });
    const records = upTo(whole.records, cut);
    playOn(resumed(records, resumption()), cut + later);
    playOn(resumed(records, resumption()));
    expect(textOf(records)).toBe(whole.text());
  });
  fc.assert(property, { seed: 9, numRuns: RUNS, endOnFailure: true });
});

async function directedByModel() {
  const { client, server } = await scriptedModel(({ module }) => {
    if (module === 'direction') return { reply: { plan: 'instead', text: 'On it.', items: [CHOP, hand('plate')] } };
    return module === 'check' ? { reply: { check: 'done', text: 'All there.', items: [] } } : undefined;
  });
  const guest = () => person('idle', 1, [[10, saying('some lettuce and a plate')]]);
  const players = [{ name: 'human', player: guest() }, parsePlayer('no-tom:directions=on')];
  const { log } = await playWith(llmMind(client), { gameTicks: 90 }, { players, communication: 'none' });
  const resume = async (cut) => {
    server.requests.length = 0;
    const records = upTo([log.header, ...log.entries], cut);
    await playHeadless(resumed(records, { mind: llmMind(client), guests: [guest()] }));
    return records;
  };
  return { server, log, resume };
}
const processIn = (records) => records.filter(({ note }) => note?.kind === 'process');

test('with a model, a game resumed in the middle of a direction asks only what the uncut game asked later', async () => {
  const { server, log, resume } = await directedByModel();
  const [planned, checked] = [callsIn(log, 'direction')[0], callsIn(log, 'check')[0]];
  expect([planned.verdict, checked.verdict]).toEqual(['applied', 'applied']);
  const records = await resume(planned.endedTick + 4);
  expect(processIn(records)).toEqual(processIn(log.entries));
  expect(server.requestsOf('direction')).toEqual([]);
  expect(server.requestsOf('check').map(({ prompt }) => prompt)).toEqual([promptOf(checked)]);
});

test.each(['direction', 'check'])(
  'a %s call that a crash cuts off is asked again, and is answered once',
  async (module) => {
    const { server, log, resume } = await directedByModel();
    const records = await resume(callsIn(log, module)[0].askedTick + 3);
    expect(server.requestsOf(module)).toHaveLength(1);
    expect(processIn(records).flatMap(({ note }) => note.text ?? [])).toEqual(['On it.', 'All there.']);
  },
);
