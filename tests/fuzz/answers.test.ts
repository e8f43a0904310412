import fc from 'fast-check';
import { expect, test } from 'vitest';
import { macroSchema } from '../../agent/macros.ts';
import { readHello, readReply } from '../../agent/outside/protocol.ts';
import { entrySchema } from '../../experiments/trial/log-format.ts';
import { mangled, mutated, nested } from './mutations.ts';
import { PATIENCE, runs } from './runs.ts';

const VALID = [
  { t: 7, action: 'up', say: { text: 'On my way', intent: 'beef' } },
  { t: 7, macro: 'passOn', item: 'bread', say: 'Here' },
  { t: 7, macro: { macro: 'serve', burger: 'BeefBurger' }, say: { phrase: 'fire' } },
  { protocol: 1, reuse: true },
];
const SIGNS = [...'{}[],:"\\', '\\u0000', '\\ud800', '\\u001b[2J', '\x1b[2J', 'null'];
const UNSAFE = /[\p{Cc}\p{Cs}]/u;

function expectUsable(line: string): string {
  const [reply, hello] = [readReply(line, 7), readHello(line)];
  for (const { problem, stray, say } of [reply, hello]) expect(problem ?? stray ?? say?.text ?? '').not.toMatch(UNSAFE);
  const refusal = reply.problem ?? reply.stray;
  if (refusal) {
    expect(refusal.length).toBeLessThan(400);
    return reply.stray ? 'stray' : 'problem';
  }
  entrySchema.parse({ type: 'tick', t: 8, actions: [reply.action ?? 'stay'] });
  if (reply.say) entrySchema.parse({ type: 'message', t: 8, seat: 1, say: reply.say });
  if (reply.macro) expect(macroSchema.parse(reply.macro)).toEqual(reply.macro);
  return 'answer';
}

test("a program's line is refused with a short, safe reason, or gives what a log can hold", PATIENCE, () => {
  const lines = VALID.flatMap((valid) => [
    mutated(valid).map((value) => JSON.stringify(value)),
    mangled(JSON.stringify(valid), SIGNS),
  ]);
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.oneof(...lines), (line) => void outcomes.add(expectUsable(line))),
    runs(1000),
  );
  expect(outcomes).toEqual(new Set(['answer', 'problem', 'stray']));
});

test.each(['action', 'macro', 'say'])('%s nested as deeply as a line allows is refused', (key) => {
  expect(expectUsable(`{"t":7,"${key}":${nested(30_000)}}`)).toBe('problem');
});
