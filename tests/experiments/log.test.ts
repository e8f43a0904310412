import { describe, expect, test } from 'vitest';
import { rulesSchema } from '../../env/rules-schema.ts';
import { packageFile } from '../../experiments/package-files.ts';
import { parseLog, readLog } from '../../experiments/trial/read-log.ts';
import { replay } from '../../experiments/trial/replay.ts';
import { playOut, scripted } from '../support/games.ts';

const rules = rulesSchema.parse({ gameTicks: 200, cookTicks: 12 });
const game = playOut([scripted('', { 30: 'needBeef' }), 'tom'], { communication: 'bi', rules, seed: 3 });
const lines = game.text().trimEnd().split('\n');
const lineOf = (test) => game.records.findIndex(test);
const replayText = (text) => replay(parseLog(text, 'game.jsonl'), 'game.jsonl');
const edited = (index, change) => lines.with(index, JSON.stringify({ ...game.records[index], ...change })).join('\n');

test('the header holds all that a replay needs', () => {
  expect(game.records[0]).toMatchObject({
    format: 'mtom-log',
    version: 1,
    rulesVersion: 1,
    packageVersion: expect.stringMatching(/^\d+\.\d+\.\d+/),
    seed: 3,
    layout: { name: 'counter-circuit', rows: expect.arrayContaining(['M.====.S']) },
    rules,
    seats: [
      { side: 'human' },
      { player: 'tom', side: 'agent', mind: { kind: 'builtin', tom: true, thinking: { latency: 8 } } },
    ],
  });
});

test("a replay uses the log's own rules, and gives the same metrics and receipt", () => {
  expect(replayText(game.text())).toEqual({ ending: 'finished', checksumsVerified: 9, metrics: game.metrics });
});

test.each([
  ['a BOM and CRLF', `\uFEFF${lines.join('\r\n')}\r\n`],
  ['blank lines', `\n${lines.join('\n\n')}\n\n`],
  ['a record type from a later release', lines.toSpliced(5, 0, '{"type":"weather","t":1}').join('\n')],
])('a log with %s reads like a clean one', (_, text) => {
  expect(replayText(text).metrics).toEqual(game.metrics);
});

test('a log cut off in the middle of a line replays up to its last whole tick', () => {
  const cut = lineOf(({ type, t }) => type === 'tick' && t === 60);
  const { ending, metrics } = replayText(`${lines.slice(0, cut).join('\n')}\n${lines[cut].slice(0, 20)}`);
  expect([ending, metrics.ticks]).toEqual([null, 59]);
});

describe('a damaged log is refused, with the place', () => {
  const tick = lineOf(({ type, t }) => type === 'tick' && t === 25);
  test.each([
    ['a changed action', edited(tick, { actions: ['down', 'stay'] }), 'differs from the recorded game by tick 25'],
    ['a changed score', edited(lines.length - 1, { score: 999 }), 'differs from the recorded game by tick 200'],
    ['a changed seed', edited(0, { seed: 4 }), 'differs from the recorded game'],
    ['a missing tick', lines.toSpliced(tick, 1).join('\n'), 'expected tick 25 but found tick 26'],
    ['an unknown action', edited(tick, { actions: ['jump', 'stay'] }), `line ${tick + 1}: actions[0]`],
    ['too few actions', edited(tick, { actions: ['stay'] }), '1 actions for 2 seats'],
    ['broken JSON', lines.with(tick, '{"type": tick}').join('\n'), `line ${tick + 1}`],
    ['deep nesting', lines.with(tick, `${'['.repeat(5000)}${']'.repeat(5000)}`).join('\n'), 'nests over 32 levels'],
    ['a newer format', edited(0, { version: 2 }), 'format version 2, and this release knows 1. Upgrade'],
    ['two games in one file', [...lines, ...lines].join('\n'), 'a second game starts here'],
    ['another kind of file', '##XD####\n', 'line 1: this is not a game log'],
    ['an empty file', '', 'the log is empty'],
  ])('%s', (_, text, message) => {
    expect(() => replayText(text)).toThrow(message);
  });
});

// The file must never be regenerated: it stands for the logs that users already have.
test('a log of format version 1 still replays, to the same metrics', () => {
  const { checksumsVerified, metrics } = replay(readLog(packageFile('tests/fixtures/log-version-1.jsonl')));
  expect(checksumsVerified).toBe(7);
  expect(metrics).toMatchObject({ score: 45, contributionRate: 0.6, failureCount: 0, messageCount: 2 });
  expect(metrics.seats[1].receipt.modules.policy).toMatchObject({ due: 8, applied: 8 });
});
