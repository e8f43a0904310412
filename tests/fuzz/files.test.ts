import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layoutWarnings } from '../../env/layout-warnings.ts';
import { parseLayout } from '../../env/parse-layout.ts';
import { DEFAULT_RULES } from '../../env/rules.ts';
import { BUNDLED_LAYOUTS, loadLayout } from '../../experiments/layouts.ts';
import { readTable } from '../../experiments/read-table.ts';
import { parseLog } from '../../experiments/trial/read-log.ts';
import { replay } from '../../experiments/trial/replay.ts';
import { playScript, readScript, scriptOf } from '../../experiments/trial/script.ts';
import { replayFile } from '../../server/console/replay/log-file.ts';
import { temporaryFolder } from '../server/serving.ts';
import { playOut } from '../support/games.ts';
import { mangled, mutated, mutation, nested } from './mutations.ts';
import { PATIENCE, runs, verdicts } from './runs.ts';

const JSON_SIGNS = [...'{}[],:"\\\n-0', 'null', '1e999', '\uFEFF'];
const noise = fc.string({ unit: 'binary', size: 'medium' });
const linesOf = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');

/** The opening of the released log, which has a mind's notes, with one of each record that live play adds. */
function sampleRecords() {
  const lines = readFileSync('tests/fixtures/log-version-1.jsonl', 'utf8').trim().split('\n');
  const records = lines.map((line) => JSON.parse(line));
  const t = 30;
  return [
    ...records.slice(0, records.findIndex((record) => record.type === 'tick' && record.t === t) + 1),
    { type: 'pause', t, reason: 'hidden' },
    { type: 'resume', t, pausedMs: 900 },
    { type: 'absence', t, from: 20, reason: 'hidden', ms: 2500 },
    { type: 'timing', t, latenessMs: { 0: 29, 3: 1 }, roundTripMs: { 40: 2 } },
  ];
}

/** As `mtom replay`, its `--script`, and the console's viewer do. */
function useLog(text: string): void {
  const log = parseLog(text);
  JSON.stringify([replay(log), scriptOf(log, 'log'), replayFile(Buffer.from(text))]);
}

test('a layout is refused, or bots can play in it', PATIENCE, () => {
  const { judge, expectBoth } = verdicts();
  const signs = [...'..##=EBLMDCPSX123 \n', '//', 'ß'];
  const drawn = BUNDLED_LAYOUTS.map((name) => mangled(loadLayout(name).layout.rows.join('\n'), signs));
  const walled = fc
    .array(fc.string({ unit: fc.constantFrom(...'......#=EBLMDCPSX'), minLength: 4, maxLength: 4 }), { maxLength: 2 })
    .map((rows) => ['######', '#1..2#', ...rows.map((row) => `#${row}#`), '######'].join('\n'));
  function useLayout(text: string): void {
    const layout = parseLayout(text);
    layoutWarnings(layout);
    expect(parseLayout(layout.rows)).toEqual(layout);
    const players = ['tom', 'no-tom'].slice(0, layout.starts.length);
    playOut(players, { layout: { name: 'drawn', layout }, rules: { ...DEFAULT_RULES, gameTicks: 30 } });
  }
  fc.assert(
    fc.property(fc.oneof(...drawn, walled, noise), (text) => judge(() => useLayout(text))),
    runs(100),
  );
  expectBoth();
});

test('a log is refused, or replays', PATIENCE, () => {
  const { judge, expectBoth } = verdicts();
  const records = sampleRecords();
  // Without checksums, a changed game is played on and not refused at the next one.
  const unchecked = records.map(({ checksum: _, ...record }) => record);
  const [header, ...entries] = unchecked;
  const logs = fc.oneof(
    mutated(records).map((changed) => linesOf([changed].flat())),
    mutated(header).map((changed) => linesOf([changed, ...entries])),
    fc.tuple(fc.nat(), mutation).map(([index, mutate]) => {
      const others = unchecked.filter(({ type }) => type !== 'tick');
      return linesOf(unchecked.map((record) => (record === others[index % others.length] ? mutate(record) : record)));
    }),
    mangled(linesOf(records), JSON_SIGNS),
    noise,
  );
  fc.assert(
    fc.property(logs, (text) => judge(() => useLog(text))),
    runs(100),
  );
  expectBoth();
});

test('a script is refused, or plays', PATIENCE, () => {
  const { judge, expectBoth } = verdicts();
  const path = join(temporaryFolder(), 'script.json');
  const { rows } = loadLayout('counter-circuit').layout;
  const { rules } = sampleRecords()[0];
  const actions = ['up', 'interact', 'left'].map((action) => [action, 'stay']);
  const valid = { layout: rows, orders: ['BeefBurger'], seed: 3, rules, actions };
  const scripts = fc.oneof(
    mutated(valid).map((script) => JSON.stringify(script)),
    mangled(JSON.stringify(valid, null, 1), JSON_SIGNS),
    noise,
  );
  const property = fc.property(scripts, (text) => {
    writeFileSync(path, text);
    judge(() => [...playScript(readScript(path))]);
  });
  fc.assert(property, runs(150));
  expectBoth();
});

test('a table is refused, or has a cell for each column in each row', PATIENCE, () => {
  const { judge, expectBoth } = verdicts();
  const valid = 'Participant id,Status,Note\na1,APPROVED,"one, two"\nb2,RETURNED,"a ""b""\nc"\n';
  const tables = fc.oneof(
    fc
      .tuple(mangled(valid, [...',;|\t"\n\r ']), fc.constantFrom('utf8', 'utf16le', 'latin1'))
      .map(([text, encoding]) => Buffer.from(text, encoding)),
    fc.uint8Array({ size: 'medium' }),
  );
  function useTable(bytes: Uint8Array): void {
    const { header, rows } = readTable(bytes, { file: 'table', required: { id: ['Participant id'] } });
    expect(rows.filter(({ cells }) => cells.length !== header.length)).toEqual([]);
  }
  fc.assert(
    fc.property(tables, (bytes) => judge(() => useTable(bytes))),
    runs(100),
  );
  expectBoth();
});

test('JSON that nests without end is refused by its depth', () => {
  const [header] = sampleRecords();
  const text = `${linesOf([header])}{"type":"note","t":1,"seat":1,"note":{"kind":"x","a":${nested(100_000)}}}\n`;
  expect(() => parseLog(text)).toThrow('line 2: this nests over 32 levels deep.');
});

test("a log's header cannot ask for more work than its records hold", () => {
  const [header, ...entries] = sampleRecords();
  const asking = (changes) => () => useLog(linesOf([{ ...header, ...changes }, ...entries.slice(0, 3)]));
  expect(asking({ rules: { gameTicks: 1e9 } })).toThrow('rules.gameTicks');
  expect(asking({ rules: { maxOrders: 1e9 } })).toThrow('rules.maxOrders');
  expect(asking({ layout: { name: 'vast', rows: Array(200).fill('#'.repeat(200)) } })).toThrow('at most 40 tiles');
  expect(asking({ seats: Array(1000).fill(header.seats[0]) })).toThrow('seats');
});
