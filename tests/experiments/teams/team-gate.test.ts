import { expect, test } from 'vitest';
import { parseLayout } from '../../../env/parse-layout.ts';
import { rulesSchema } from '../../../env/rules-schema.ts';
import { snapshotOf } from '../../../env/snapshot.ts';
import { KITCHEN_ROLES } from '../../../env/team/formation.ts';
import { MAX_AGENT_TURNS, REST_TICKS } from '../../../env/team/talk.ts';
import { parseLog } from '../../../experiments/trial/read-log.ts';
import { replay } from '../../../experiments/trial/replay.ts';
import { playScript, scriptOf } from '../../../experiments/trial/script.ts';
import { playOut } from '../../support/games.ts';
import { teamOf } from '../../support/teams.ts';

const ALL = KITCHEN_ROLES.join(' ');
const SOCIAL = 'request feedback evaluate';

/** Seats 1 and 2 each reach every station, and share the counter between them. */
const LAYOUT = {
  name: 'custom',
  layout: parseLayout('#MPLC#BD#\nE.......S\n#.1=2.3.X\n#.......#\n#########'),
};
const RULES = { cookTicks: 2, burnTicks: 30, chopsPerLettuce: 2, firePresses: 1 };

/** Plays `keys` and says `acts`, by tick. It keeps every act that it was shown. */
function chef(keys = [], acts = {}) {
  const heard = [];
  const act = (view) => {
    heard.push(...(view.acts ?? []));
    return { action: keys[view.kitchen.t] ?? 'stay', address: acts[view.kitchen.t + 1] };
  };
  return { name: 'scripted', player: { act }, heard };
}

function play(team, players, gameTicks) {
  const game = playOut(players, { layout: LAYOUT, team, rules: rulesSchema.parse({ ...RULES, gameTicks }) });
  return { ...game, refused: game.reports.flatMap(({ team }) => team?.refused ?? []) };
}

/** For each act, in the order of time: why it was refused, or `ok`. */
function verdicts(team, actsBySeat, ticks = 10) {
  const chefs = team.members.map((_, index) => chef([], actsBySeat[index]));
  const { records } = play(team, chefs, ticks);
  return records.filter(({ type }) => type === 'teamAct').map(({ refused = 'ok' }) => refused);
}

const request = (to) => ({ kind: 'request', to, work: 'beef', text: '' });
const feedback = (to, closes = false) => ({ kind: 'feedback', to, text: 'Faster', closes });
const rating = (to) => ({ kind: 'rating', to, rating: 5, text: '' });
const answer = (to, request, status = 'accepted') => ({ kind: 'answer', to, request, status, text: '' });
const BROADCAST = { kind: 'broadcast', text: 'Beef first' };
const SHARED_MODEL = { kind: 'sharedModel', task: 'Beef first', team: '' };

test.for([request, feedback, rating])('%o needs a link, from either end, and its own role', (act) => {
  const team = teamOf([SOCIAL, SOCIAL, SOCIAL], '1>2');
  const tried = [{ 1: act(2), 2: act(3), 3: act(1), 4: act(6) }, { 5: act(1), 6: act(3) }, { 7: act(1) }];
  expect(verdicts(team, tried)).toEqual(['ok', 'noLink', 'noLink', 'noLink', 'ok', 'noLink', 'noLink']);
  const own = { request: 'request', feedback: 'feedback', rating: 'evaluate' }[act(2).kind];
  expect(verdicts(teamOf([`${ALL} ${SOCIAL.replace(own, '')}`, SOCIAL], '1>2'), [{ 1: act(2) }])).toEqual(['noRole']);
});

test('an answer needs no role, but an open request to the one who gives it', () => {
  const team = teamOf(['request', 'beef', 'beef'], '1-2 1-3');
  const second = { 1: answer(1, 1), 3: answer(1, 9), 5: answer(1, 2), 6: answer(1, 2, 'done'), 7: answer(1, 2) };
  const said = verdicts(team, [{ 2: request(2) }, second, { 4: answer(1, 2) }]);
  expect(said).toEqual(['notAsked', 'ok', 'notAsked', 'notAsked', 'ok', 'ok', 'notAsked']);
});

test('a member without the role may reply to feedback until it is closed', () => {
  const tried = [
    { 1: feedback(2), 3: feedback(2, true) },
    { 2: feedback(1), 4: feedback(1) },
  ];
  expect(verdicts(teamOf(['feedback', 'beef'], '1-2'), tried)).toEqual(['ok', 'ok', 'ok', 'noRole']);
});

test("two agents' talk is cut off and must rest, while the person's goes on", () => {
  const team = teamOf([SOCIAL, SOCIAL, SOCIAL], '1-2 2-3');
  const ticks = MAX_AGENT_TURNS + REST_TICKS;
  const every = (act, parity) =>
    Object.fromEntries(Array.from({ length: ticks }, (_, t) => [t + 1, t % 2 === parity ? act : undefined]));
  const cutOff = [...Array(MAX_AGENT_TURNS).fill('ok'), ...Array(REST_TICKS - 1).fill('tooLong'), 'ok'];
  expect(verdicts(team, [{}, every(feedback(3), 0), every(feedback(2), 1)], ticks)).toEqual(cutOff);
  expect(verdicts(team, [every(feedback(2), 0), every(feedback(1), 1)], ticks)).toEqual(Array(ticks).fill('ok'));
});

test("a member hears its own talk and the person's words to all, and nothing else", () => {
  const chefs = [
    chef([], { 1: request(2), 2: BROADCAST, 3: SHARED_MODEL, 4: request(3) }),
    chef([], { 5: feedback(3), 6: BROADCAST, 7: SHARED_MODEL }),
    chef([], { 8: rating(2) }),
  ];
  const { refused } = play(teamOf([SOCIAL, SOCIAL, SOCIAL], '1>2 2-3'), chefs, 10);
  expect(chefs.map(({ heard }) => heard.map(({ t }) => t))).toEqual([
    [1, 2, 3],
    [1, 2, 3, 5, 8],
    [2, 3, 5, 8],
  ]);
  expect(refused.map(({ reason }) => reason)).toEqual(['noLink', 'noRole', 'noRole']);
});

/** The column from which each is used, on the top row of floor, and the key that faces it. */
const PLACES = {
  beef: [1, 'up'],
  pan: [2, 'up'],
  lettuce: [3, 'up'],
  board: [4, 'up'],
  bread: [6, 'up'],
  plate: [7, 'up'],
  counter: [3, 'down'],
  shelf: [5, 'up'],
  extinguisher: [1, 'left'],
  window: [7, 'right'],
};

/** The keys that use each place in turn, from column `x` of the top row. A number waits for so many ticks. */
function tour(places, x) {
  return (places.match(/\w+/g) ?? []).flatMap((place) => {
    if (Number(place)) return Array(Number(place)).fill('stay');
    if (place === 'bin') return [...tour('window', x).slice(0, -2), 'down', 'right', 'interact', 'up'];
    const [column, facing] = PLACES[place];
    const walk = Array(Math.abs(column - x)).fill(column > x ? 'right' : 'left');
    x = column;
    return [...walk, facing, 'interact'];
  });
}

/** Seat 2 may do everything, sets the scene and steps aside. Then seat 1 makes its tour. */
function work(roles, scene, deeds) {
  const first = ['up', ...tour(scene, 4), ...Array(7).fill('right'), 'left', 'left', 'down'];
  const second = [...first.map(() => 'stay'), 'up', ...tour(deeds, 2)];
  const game = play(teamOf([roles, ALL]), [chef(second), chef(first)], second.length);
  return { ...game, presses: second.filter((key) => key === 'interact').length };
}

test.for([
  ['taking beef', '', 'beef', ['beef']],
  ['putting beef on', 'beef counter', 'counter pan', ['beef']],
  ['taking beef off', 'beef pan', 'plate pan', ['beef', 'assemble']],
  ['taking beef off onto bread', 'plate counter bread counter beef pan', 'counter pan', ['assemble']],
  ['taking lettuce', '', 'lettuce', ['lettuce']],
  ['putting lettuce on a board', 'lettuce counter', 'counter board', ['lettuce']],
  ['chopping', 'lettuce board', 'board', ['lettuce']],
  ['picking chopped lettuce up', 'lettuce board board board', 'board', ['lettuce', 'assemble']],
  ['adding bread to a plate', 'plate counter', 'bread counter', ['assemble']],
  ['scooping bread up', 'bread counter', 'plate counter', ['assemble']],
  ['merging plates', 'plate counter bread counter', 'plate counter', ['assemble']],
  ['serving', 'plate counter bread counter', 'counter window', ['serve']],
])('%s needs its role, and without it changes nothing', ([, scene, deeds, allowed]) => {
  for (const role of KITCHEN_ROLES) {
    const { refused, reports, events, presses } = work(role, scene, deeds);
    const isAllowed = allowed.includes(role);
    expect(refused, role).toEqual(isAllowed ? [] : [{ seat: 1, missingRole: allowed[0] }]);
    expect(events().filter(({ seat }) => seat === 1)).toHaveLength(isAllowed ? presses : presses - 1);
    if (isAllowed) continue;
    const [before, after] = reports.slice(-2).map(({ kitchen }) => snapshotOf(kitchen).chefs);
    expect([after, reports.at(-1).actions[0]]).toEqual([before, 'stay']);
  }
});

test.for([
  ['fetch bread and plates', '', 'bread counter plate shelf', 'took putDown took putDown'],
  ['clear up', 'lettuce counter', 'counter bin', 'pickedUp discarded'],
  [
    'put out a fire and empty the pan',
    'beef pan 32',
    'extinguisher pan counter plate pan bin',
    'pickedUp doused putDown took plated discarded',
  ],
])('anyone may %s', ([, scene, deeds, done]) => {
  const { refused, events } = work('evaluate', scene, deeds);
  const own = events().filter(({ seat }) => seat === 1);
  expect([refused, own.map(({ type }) => type).join(' ')]).toEqual([[], done]);
});

test('a deed is judged by the counter as an earlier seat left it on the same tick, and its log replays', () => {
  const toCounter = (place, from, way) => ['up', ...tour(place, from), ...way.split(' ')];
  const bread = toCounter('bread', 4, 'left left down left');
  const plate = [
    ...bread.map(() => 'stay'),
    ...toCounter('plate', 2, 'left left left left left down right'),
    'interact',
  ];
  const held = [...bread, ...Array(plate.length - bread.length - 1).fill('stay'), 'interact'];
  const chefs = [chef(plate, { 1: request(2), 2: rating(2) }), chef(held, { 2: answer(1, 1) })];
  const game = play(teamOf(['request', 'beef'], '1>2'), chefs, plate.length);
  const last = game.reports.at(-1);
  expect(last.team.refused).toEqual([{ seat: 2, missingRole: 'assemble' }]);
  expect(snapshotOf(last.kitchen).chefs.map((one) => one.held)).toEqual([null, 'bread']);

  const [log, replayed] = [parseLog(game.text()), []];
  expect(replay(log, undefined, ({ team }) => replayed.push(team)).metrics).toEqual(game.metrics);
  expect(replayed).toEqual(game.reports.map(({ team }) => team));
  const script = [...playScript({ ...scriptOf(log, 'log'), layout: LAYOUT })];
  expect(script.slice(1).map(snapshotOf)).toEqual(game.reports.map(({ kitchen }) => snapshotOf(kitchen)));
});

test.for([
  [teamOf([ALL, ALL, ALL]), 'line 1: the team has 3 members for 2 seats'],
  [teamOf([ALL, ALL], '1>3'), 'line 1: a link of the team does not join two of its members'],
  [undefined, 'line 2: this game has no team'],
])('the reader refuses a log whose team does not fit it: %#', ([team, problem]) => {
  const [header, ...entries] = play(teamOf([ALL, ALL]), [chef([], { 1: BROADCAST }), chef()], 2).records;
  const text = [{ ...header, team }, ...entries].map((record) => JSON.stringify(record)).join('\n');
  expect(() => parseLog(text, 'game.jsonl')).toThrow(problem);
});
