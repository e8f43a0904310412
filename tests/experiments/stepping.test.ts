import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { serveSteps } from '../../experiments/stepping/serve-steps.ts';

// python/tests/envs/ tests the rest, through the command.
async function replies(...requests) {
  const lines = requests.map((body, id) => `${typeof body === 'string' ? body : JSON.stringify({ id, ...body })}\n`);
  const written = [];
  await serveSteps(Readable.from(lines), (line) => written.push(JSON.parse(line)));
  expect(written[0]).toEqual({ mtomEnv: 1 });
  return written.slice(1);
}

test.each([
  [{ layout: 'nowhere' }, 'there is no such layout'],
  [{ layout: '-' }, 'standard input is taken'],
  [{ layout: ['#?#'] }, 'layout, line 1, column 2'],
  [{ chefs: 3 }, 'chefs: the layout has starts for 2, not 3'],
  [{ rules: { gameTick: 5 } }, 'gameTick'],
  [{ kitchens: 0 }, 'kitchens: give a whole number from 1 to 4096'],
  [{ partner: [] }, 'partner: list at least one player'],
  [{ partner: ['rules', './missing.ts'] }, 'missing.ts'],
  [{ partner: ['rules', 'exec:no-such-program'] }, 'no-such-program'],
  [{ partner: ['tom:mind=llm'] }, 'needs a language model'],
  [{ partner: ['rules'], seat: [1, 3] }, 'there is no seat 3'],
])('refuses to open %j', async (open, problem) => {
  expect(await replies({ open })).toEqual([{ id: 0, invalid: expect.stringContaining(problem) }]);
});

test('a refused request changes nothing', async () => {
  const answers = await replies(
    { step: [0, 0] },
    { open: { rules: { gameTicks: 1 } } },
    { reset: null },
    { reset: [1] },
    '{"id":4,"st',
    { step: [0] },
    { step: [0, 6] },
    { step: [0, 0] },
    { step: [0, 0] },
  );
  expect(answers.map(({ id, invalid, kitchens, chefs }) => [id, invalid ?? chefs ?? kitchens[0].snapshot.t])).toEqual([
    [0, expect.stringContaining('send "open" first')],
    [1, 2],
    [2, expect.stringContaining('give 1 seeds')],
    [3, 0],
    [null, expect.stringContaining('not valid JSON')],
    [5, 'step: give 2 actions.'],
    [6, expect.stringContaining('step[1]')],
    [7, 1],
    [8, expect.stringContaining('no game is being played')],
  ]);
});

test('events are spelled as the manual says', async () => {
  const layout = ['#LCDB#', 'E1...S', '#MPX##'];
  const rules = { chopsPerLettuce: 1, cookTicks: 1, burnTicks: 1, firePresses: 1, maxOrders: 1 };
  // Chop lettuce, plate it and serve it with no bread; then burn beef and put out the fire.
  const keys = 'ui ruii rui lui rrri llldi rdi lli rdi';
  const steps = [...keys.replaceAll(' ', '')].map((key) => ({ step: ['udlri'.indexOf(key)] }));
  const [, ...ticks] = await replies({ open: { layout, rules, events: true } }, { reset: [1] }, ...steps);
  expect(ticks.flatMap(({ kitchens }) => kitchens[0].events)).toEqual([
    { type: 'took', seat: 1, x: 1, y: 0, item: 'lettuce_raw' },
    { type: 'putDown', seat: 1, x: 2, y: 0, item: 'lettuce_raw' },
    { type: 'chopped', seat: 1, x: 2, y: 0, item: 'lettuce_chopped', chops: 1 },
    { type: 'took', seat: 1, x: 3, y: 0, item: 'plate' },
    { type: 'plated', seat: 1, x: 2, y: 0, item: 'plate:lettuce' },
    { type: 'wrongServe', seat: 1, x: 5, y: 1, item: 'plate:lettuce', points: -10 },
    { type: 'took', seat: 1, x: 1, y: 2, item: 'beef_raw' },
    { type: 'cookingStarted', seat: 1, x: 2, y: 2 },
    { type: 'beefCooked', x: 2, y: 2 },
    { type: 'fireStarted', x: 2, y: 2 },
    { type: 'pickedUp', seat: 1, x: 0, y: 1, item: 'extinguisher' },
    { type: 'doused', seat: 1, x: 2, y: 2, fire: 0 },
  ]);
});
