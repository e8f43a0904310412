import { describe, expect, test } from 'vitest';
import { parsePlayer } from '../../../agent/player-spec.ts';
import { parseLog } from '../../../experiments/trial/read-log.ts';
import { HANDS_OFF_TICKS, WATCHING_TICKS } from '../../../experiments/turns/quiet-codes.ts';
import { turnsOf } from '../../../experiments/turns/turns.ts';
import { playOut } from '../../support/games.ts';
import { at, happened, instruct, played, TEAMMATES, teammateHolds } from './played.ts';

const prepare = (item) => ({ macro: 'prepare', item });
const passOn = (item) => ({ macro: 'passOn', item });
const say = (phrase) => ({ say: { phrase } });
const STOP = { direct: { kind: 'stop' } };
const restingFor = (ticks) => (t) => (t % (ticks + 1) === 0 ? 'down' : 'stay');

describe.each(Object.entries(TEAMMATES))('beside the %s teammate', (_, teammate) => {
  const play = (script, options = {}) => played(script, { teammate, ...options });
  /** Slow enough for the person to get there first. */
  const slow = { teammate: `${teammate}:pace=0.3`, gameTicks: 110 };

  test('full delegation is to go about other things for the whole turn', () => {
    const [turn] = play([]).turns;
    expect(turn).toMatchObject({ burger: 'BeefLettuceBurger', outcome: 'done', codes: ['fullDelegation'] });
    expect(turn.episodes).toMatchObject([{ from: turn.from, to: turn.to }]);
  });

  test('monitoring is to stand still, for longer than a pause between keys', () => {
    expect(play([], { idle: restingFor(WATCHING_TICKS) }).turns[0].codes).toEqual(['monitoring']);
    expect(play([], { idle: restingFor(WATCHING_TICKS - 1) }).turns[0].codes).toEqual(['fullDelegation']);
  });

  test("an intermediate result is the teammate's beef, and not one's own", () => {
    const options = { ...slow, burger: 'BeefBurger' };
    expect(play([happened('cookingStarted'), { macro: 'plateBeef' }], options).acts).toEqual(['intermediateResult']);
    const own = play([prepare('beef'), { macro: 'plateBeef' }], { ...options, burger: 'LettuceBurger' });
    expect(own.events()).toContainEqual(expect.objectContaining({ type: 'plated', seat: 1 }));
    expect(own.acts).toEqual([]);
  });

  test("a takeover is to serve the task's order, and not just to assemble it", () => {
    const options = { ...slow, burger: 'LettuceBurger' };
    const [assemble, serve] = ['assemble', 'serve'].map((macro) => ({ macro, burger: 'LettuceBurger' }));
    const { turns } = play([prepare('lettuce'), assemble, serve], options);
    const takenOver = turns.filter(({ codes }) => codes.includes('artifactTakeover'));
    expect(takenOver).toMatchObject([{ burger: 'LettuceBurger', outcome: 'overtaken' }]);
    expect(takenOver[0].codes).not.toContain('sameSubtask');
    const assembled = play([prepare('lettuce'), assemble], options);
    expect(assembled.reports.at(-1).kitchen.chefs[0].held.contents).toHaveLength(2);
    expect(assembled.allActs).not.toContain('artifactTakeover');
  });

  test('the same subtask is the one under way', () => {
    const options = { ...slow, burger: 'LettuceBurger' };
    expect(play([at(12), prepare('lettuce')], options).acts).toEqual(['sameSubtask']);
    expect(play([at(12), prepare('beef')], { ...options, gameTicks: 60 }).acts).toEqual([]);
  });

  test('a pending subtask is a later step of the plan, begun once there was a plan', () => {
    const script = [teammateHolds('beef'), prepare('lettuce')];
    expect(play(script, slow).acts).toEqual(['pendingSubtask']);
    expect(play(script, { ...slow, burger: 'BeefBurger' }).acts).toEqual([]);
    expect(play([prepare('lettuce')], slow).acts).toEqual([]);
  });

  test('a demonstration takes two examples', () => {
    expect(play([passOn('rawBeef'), passOn('rawBeef')], { ...slow, burger: 'LettuceBurger' }).acts).toEqual([
      'demonstration',
    ]);
    expect(play([passOn('rawBeef'), passOn('rawLettuce')], { ...slow, burger: 'LettuceBurger' }).acts).toEqual([]);
  });

  test('a request steers, one for another burger switches tasks, and praise does neither', () => {
    expect(play([at(12), say('needPlate')]).acts).toEqual(['steering']);
    expect(play([at(12), say('needBeefLettuceBurger')]).acts).toEqual(['steering']);
    expect(play([at(12), say('needLettuceBurger')]).acts).toEqual(['taskSwitch']);
    expect(play([at(12), say('praise'), say('criticism')]).acts).toEqual([]);
  });
});

test('what the teammate was asked to hand over is no intermediate result', () => {
  const isHandedOver = ({ events, kitchen }) =>
    events.some(({ type, seat, cell }) => type === 'putDown' && seat === 2 && kitchen.layout.centres.includes(cell));
  const script = [instruct('bring me chopped lettuce'), isHandedOver, { macro: 'assemble', burger: 'LettuceBurger' }];
  const { allActs, metrics } = played(script, {
    burger: 'LettuceBurger',
    teammate: `${TEAMMATES.transparent}:pace=0.5`,
  });
  expect(metrics.directions).toMatchObject({ given: 1, notUnderstood: 0 });
  expect(allActs).not.toContain('intermediateResult');
});

test("a takeover is also to pick up the teammate's whole burger, before it is served", () => {
  const burgerLies = ({ kitchen }) => kitchen.surfaces.some((surface) => surface?.item.contents?.length === 2);
  const holdsBurger = ({ kitchen }) => kitchen.chefs[1].held?.contents?.length === 2;
  const script = [
    holdsBurger,
    STOP,
    burgerLies,
    instruct('chop two lettuces'),
    teammateHolds('lettuce'),
    { macro: 'serve', burger: 'LettuceBurger' },
  ];
  const { turns, reports } = played(script, { burger: 'LettuceBurger' });
  const tickOf = (type) =>
    reports.find(({ events }) => events.some((one) => one.seat === 1 && one.type === type)).kitchen.t;
  const takeover = turns.flatMap(({ episodes }) => episodes).find(({ code }) => code === 'artifactTakeover');
  expect(takeover.from).toBe(tickOf('pickedUp'));
  expect(takeover.from).toBeLessThan(tickOf('served'));
});

test('an instruction that joins the task steers it, understood or not', () => {
  for (const text of ['bring me a plate', 'sing a song'])
    expect(played([at(12), instruct(text)]).allActs).toEqual(['steering']);
});

test('an instruction that replaces the task switches tasks, and the turn that it starts has no part in that', () => {
  const { turns, allActs } = played([at(12), instruct('make a lettuce burger instead')]);
  expect(turns[0]).toMatchObject({ outcome: 'replaced', codes: ['taskSwitch'] });
  expect(turns[1]).toMatchObject({ origin: 'directed', burger: 'LettuceBurger' });
  expect(allActs).toEqual(['taskSwitch']);
});

test('a stop is by button or in words, and a press between two tasks stops none', () => {
  for (const stop of [STOP, instruct('stop')])
    expect(played([at(12), stop]).turns[0]).toMatchObject({ outcome: 'stopped', codes: ['stop'] });
  expect(played([at(12), STOP, at(16), STOP]).allActs).toEqual(['stop']);
  expect(played([at(12), STOP], { teammate: TEAMMATES.opaque }).allActs).toEqual([]);
});

test('a long stretch before an act is delegation too, and a shorter one is not', () => {
  const { from } = played([]).turns[0];
  expect(played([at(from + HANDS_OFF_TICKS), STOP]).turns[0].codes).toEqual(['fullDelegation', 'stop']);
  expect(played([at(from + HANDS_OFF_TICKS - 1), STOP]).turns[0].codes).toEqual(['stop']);
});

test('someone who types, or whose tab is hidden, is not taken to watch', () => {
  const { log, turns } = played([], { idle: () => 'stay' });
  expect(turns[0].codes).toEqual(['monitoring']);
  for (const record of [{ type: 'typing' }, { type: 'absence', reason: 'hidden' }]) {
    const entries = [{ ...record, from: 0, t: turns[0].to, ms: 1 }, ...log.entries];
    expect(turnsOf({ ...log, entries })[0].codes).toEqual(['fullDelegation']);
  }
});

test('no code rests on what only an aware teammate logs, and a log that stops short keeps its last turn', () => {
  const text = playOut(['interferer', parsePlayer(TEAMMATES.aware)], { seed: 3 }).text();
  expect(text).toContain('"byPartner"');
  const turns = turnsOf(parseLog(text));
  const blind = turnsOf(parseLog(text.replaceAll('"byPartner"', '"dropped"').replaceAll('"demonstrated"', '"own"')));
  expect(blind.map(({ episodes }) => episodes)).toEqual(turns.map(({ episodes }) => episodes));
  for (const { from, to, episodes } of turns) {
    expect(episodes.length).toBeGreaterThan(0);
    expect(episodes.filter((one) => one.from < from || one.to > to || one.from > one.to)).toEqual([]);
  }
  const cut = text.slice(0, text.indexOf(`{"type":"tick","t":${turns[1].from + 2},`));
  expect(turnsOf(parseLog(cut))).toMatchObject([{ to: turns[0].to }, { to: turns[1].from + 1, outcome: null }]);
  expect(turnsOf(parseLog(playOut(['rules', 'tom']).text()))).toEqual([]);
});
