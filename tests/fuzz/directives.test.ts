import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadLayout } from '../../experiments/layouts.ts';
import { logLine } from '../../experiments/trial/log-format.ts';
import { parseLog } from '../../experiments/trial/read-log.ts';
import { replay } from '../../experiments/trial/replay.ts';
import { startTrial } from '../../experiments/trial/start-trial.ts';
import { mutated, oddValue } from './mutations.ts';
import { PATIENCE, runs } from './runs.ts';

const layout = loadLayout('counter-circuit');
const TILE = { kind: 'tile', x: 1, y: 0 };
const DIRECTION = { kind: 'instruct', text: 'chop this', pointing: [TILE, { kind: 'order', id: 0 }], via: 'spoken' };

/** What the teammate was given, live and again from the log. */
function given(directions: unknown[]) {
  let text = '';
  const player = { act: ({ kitchen }) => ({ action: 'stay', direct: directions[kitchen.t] }) };
  const players = [
    { name: 'odd', player },
    { name: 'tom', directions: true },
  ];
  const trial = startTrial({ layout, seed: 1, players }, (record) => {
    text += logLine(record);
  });
  const live = directions.flatMap(() => trial.advance().directives ?? []);
  trial.end('abandoned');
  const replayed = [];
  replay(parseLog(text), undefined, ({ directives = [] }) => replayed.push(...directives));
  return { live, replayed };
}

test('the trial cuts a direction down to what a log can hold', () => {
  const pointing = [{ ...TILE, x: 99 }, 'this', TILE, TILE, TILE, TILE];
  const long = { ...DIRECTION, text: `\u0000${'a'.repeat(199)}🍔🍔`, pointing, extra: 1 };
  expect(given([long, { kind: 'instruct', text: '\n' }, { kind: 'stop', text: 'now' }]).live).toEqual([
    { ...DIRECTION, t: 1, seat: 1, text: 'a'.repeat(199), pointing: [TILE, TILE, TILE] },
    { kind: 'stop', t: 3, seat: 1 },
  ]);
});

test('whatever a player gives as a direction, its log reads back the same', PATIENCE, () => {
  const worded = fc.string({ unit: 'binary', maxLength: 300, size: 'max' }).map((text) => ({ ...DIRECTION, text }));
  const directions = fc.array(fc.oneof(mutated(DIRECTION), worded, oddValue), { minLength: 12, maxLength: 12 });
  const property = fc.property(directions, (all) => {
    const { live, replayed } = given(all);
    expect(replayed).toEqual(live);
  });
  fc.assert(property, runs(20));
});
