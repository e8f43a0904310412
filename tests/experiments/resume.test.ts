import fc from 'fast-check';
import { expect, test } from 'vitest';
import { llmMind } from '../../agent/llm/llm-mind.ts';
import { MODULES } from '../../agent/mind/mind.ts';
import { thinkingSchema } from '../../agent/mind/settings.ts';
import { PLAYER_NAMES, parsePlayer } from '../../agent/player-spec.ts';
import { PHRASES } from '../../env/messages.ts';
import { DEFAULT_RULES } from '../../env/rules.ts';
import { healthOf } from '../../experiments/metrics/health.ts';
import { COMMUNICATION_MODES } from '../../experiments/trial/communication.ts';
import { playHeadless } from '../../experiments/trial/play-headless.ts';
import { parseLog } from '../../experiments/trial/read-log.ts';
import { replay } from '../../experiments/trial/replay.ts';
import { caughtUp } from '../../experiments/trial/resume-trial.ts';
import type { Coach } from '../../experiments/tutorial/coaching.ts';
import { pupilAction } from '../../experiments/tutorial/pupil.ts';
import { resumeTutorial, startTutorial } from '../../experiments/tutorial/tutorial.ts';
import { botFor } from '../../server/rehearsal/bot.ts';
import { callsIn, playWith, promptOf, talker } from '../agent/llm/logged-game.ts';
import { scriptedModel } from '../agent/llm/scripted-model.ts';
import { playOut } from '../support/games.ts';
import { playOn, resumed, textOf, upTo } from '../support/resuming.ts';

/** A beginner who asks for something now and then. Like an outside player, it has no `recall`. */
function person(seed) {
  const bot = botFor({ name: 'novice' }, 1, seed);
  const sayAt = (t) => ((t + seed) % 37 === 0 ? { phrase: PHRASES[(t + seed) % PHRASES.length] } : undefined);
  return { act: (view) => ({ ...bot.act(view), say: sayAt(view.kitchen.t) }) };
}

test('a game that is cut twice, at any ticks, and resumed writes the very log of the uncut game', () => {
  const rules = { ...DEFAULT_RULES, gameTicks: 260 };
  const teammate = fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom('tom', 'no-tom', 'tom:skill=expert', 'tom:pace=0.7') },
    fc.constantFrom(...PLAYER_NAMES),
  );
  const games = fc.record({
    seed: fc.nat(1000),
    layout: fc.constantFrom('asymmetric-advantages', 'counter-circuit', 'forced-coordination'),
    teammates: fc.oneof({ weight: 9, arbitrary: fc.tuple(teammate) }, fc.constant([])),
    communication: fc.constantFrom('bi', ...COMMUNICATION_MODES),
    latency: fc.constantFrom(1, 8, 30, 'real'),
    cuts: fc.tuple(fc.nat(259), fc.nat(259)),
  });
  const property = fc.property(fc.noBias(games), ({ seed, teammates, latency, cuts, ...settings }) => {
    const players = [{ name: 'human', player: person(seed) }, ...teammates.map(parsePlayer)];
    const whole = playOut(players, { ...settings, seed, rules, thinking: thinkingSchema.parse({ latency }) });
    const records = upTo(whole.records, Math.min(...cuts));
    playOn(resumed(records, { guests: [person(seed)] }), Math.max(...cuts));
    const trial = playOn(resumed(records, { guests: [person(seed)] }));
    expect(textOf(records)).toBe(whole.text());
    expect(trial.metrics()).toEqual(whole.metrics);
  });
  fc.assert(property, { seed: 7, numRuns: 20, endOnFailure: true });
});

test('an announcement that waits for the hands is still made, and only once', () => {
  const whole = playOut(['novice', 'tom'], { communication: 'bi', seed: 2 });
  const waits = whole.records.flatMap(({ type, t }) => {
    const written = whole.notes('call').findLast((call) => call.module === 'message' && call.t <= t);
    return type === 'message' && written.t < t ? [[written.t, t]] : [];
  });
  expect(waits.length).toBeGreaterThan(0);
  for (const cut of waits[0]) {
    const records = upTo(whole.records, cut);
    playOn(resumed(records));
    expect(textOf(records)).toBe(whole.text());
  }
});

test('a tutorial resumes with the coach where it was', () => {
  let coach: Coach;
  const pupil = { act: ({ kitchen }) => ({ action: pupilAction(kitchen, coach.coaching) }) };
  function lessons(trial) {
    const coachings = [coach.coaching];
    while (!coach.coaching.isDone) coachings.push(coach.after(trial.advance()));
    return coachings;
  }
  const records = [];
  const first = startTutorial(pupil, (record) => records.push(record), DEFAULT_RULES);
  coach = first.coach;
  const whole = lessons(first.trial);
  for (let cut = 0; cut < whole.length - 1; cut += 13) {
    const tutorial = resumeTutorial(parseLog(textOf(upTo(records, cut))), pupil, () => {});
    coach = tutorial.coach;
    expect(lessons(caughtUp(tutorial.steps))).toEqual(whole.slice(cut));
  }
});

test('where the hands of today would have played differently, the log wins and they cook on', () => {
  const earlier = playOut(['idle', 'tom:skill=expert:pace=0.6'].map(parsePlayer), { communication: 'bi' });
  const records = structuredClone(upTo(earlier.records, 230));
  records[0].seats[1].player = 'tom';
  const trial = resumed(records);
  expect(trial.kitchen).toEqual(earlier.reports[229].kitchen);
  const servedBefore = trial.metrics().served;
  expect(playOn(trial).metrics().served).toBeGreaterThan(servedBefore);
  expect(replay(parseLog(textOf(records)))).toMatchObject({ ending: 'finished', metrics: trial.metrics() });
});

test('a player that can recall is told its logged moves, and is not asked for them', () => {
  const whole = playOut(['random']);
  const calls = [];
  const guest = {
    recall: ({ kitchen }, { action }) => calls.push([kitchen.t, action]),
    act: () => calls.push('act') && { action: 'stay' },
  };
  resumed(upTo(whole.records, 3), { guests: [guest] }).advance();
  expect(calls).toEqual([...whole.reports.slice(0, 3).map(({ actions }, t) => [t, actions[0]]), 'act']);
});

test('a log that is over, damaged, cut within a tick or of another mind is refused', () => {
  const { records } = playOut(['rules', 'tom'], { rules: { ...DEFAULT_RULES, gameTicks: 60 } });
  expect(() => resumed(records)).toThrow('this game is over');
  expect(() => resumed(upTo(records, 60))).toThrow('this game is over');
  expect(() => resumed(upTo(records, 26).slice(0, -1))).toThrow('in the middle of tick 26');
  const edited = upTo(records, 30).map((record) => (record.checksum ? { ...record, checksum: '0' } : record));
  expect(() => resumed(edited)).toThrow('differs from the recorded game by tick 25');
  expect(() => resumed(upTo(records, 30), { mind: { kind: 'llm' } })).toThrow('began with the builtin mind');
});

async function withModel() {
  const { client, server } = await scriptedModel(({ module, prompt }) => {
    const mark = `mark ${prompt.length}`;
    const tasks = [{ when: [{ fact: 'fires', is: '>', value: 0 }], do: { macro: 'passOn', item: 'extinguisher' } }];
    if (module === 'theoryOfMind') return { reply: { belief: `My partner idles, ${mark}.` } };
    if (module === 'reflection') return { reply: { guideline: `Start beef early, ${mark}.` } };
    return module === 'policy' ? { reply: { thought: mark, tasks } } : undefined;
  });
  const asker = talker((t) => (t === 110 ? { phrase: 'needBread' } : undefined));
  const { log, metrics } = await playWith(llmMind(client), { gameTicks: 170 }, { players: [asker, 'tom'] });
  server.requests.length = 0;
  const resumption = { mind: llmMind(client), guests: [asker.player] };
  return { server, metrics, log, records: [log.header, ...log.entries], resumption };
}

test('with a model, a catch-up asks nothing, and the later prompts are those of the uncut game', async () => {
  const { server, metrics, log, resumption, ...whole } = await withModel();
  const records = upTo(whole.records, 95);
  const trial = resumed(records, resumption);
  const { score } = await playHeadless(trial);
  const later = callsIn(log).filter(({ askedTick }) => askedTick >= 95);
  expect(server.requests.map(({ prompt }) => prompt).sort()).toEqual(later.map(promptOf).sort());
  const [belief, guideline] = [callsIn(log, 'theoryOfMind')[0], callsIn(log, 'reflection')[0]];
  for (const words of [belief.result.text, guideline.result.text, 'tick 8', 'extinguisher'])
    expect(server.requestsOf('policy')[0].prompt).toContain(words);
  expect(score).toBe(metrics.score);
});

test('calls that two crashes cut off are written off and asked again, and the receipt adds up', async () => {
  const { resumption, ...whole } = await withModel();
  const records = upTo(whole.records, 114);
  for (const by of ['second', 'third']) {
    records.push({ type: 'takeover', t: records.at(-1).t, by });
    const trial = resumed(records, resumption);
    if (by === 'second') playOn(trial, 117).halt();
    else await playHeadless(trial);
  }
  const log = parseLog(textOf(records));
  const about = callsIn(log, 'message').filter(({ askedTick }) => askedTick > 110 && askedTick < 125);
  expect(about.map(({ askedTick, verdict }) => [askedTick, verdict])).toEqual([
    [111, 'dropped'],
    [114, 'dropped'],
    [117, 'applied'],
  ]);
  expect(promptOf(about[2])).toMatch(/New messages, to respond to now\n.*bread/i);
  const { ending, metrics } = replay(log);
  const { receipt } = metrics.seats[1];
  for (const { due, sent, valid, dropped } of MODULES.map((module) => receipt.modules[module]))
    expect([due, sent]).toEqual([valid + dropped, valid + dropped]);
  expect([ending, receipt.flagged]).toEqual(['finished', false]);
  expect(healthOf(log)).toMatchObject({ restarts: 2, disconnects: 0, hiddenMs: 0 });
});
