import { expect, test } from 'vitest';
import { BLANK_PROCESS } from '../../agent/process/process-state.ts';
import { viewOf } from '../../client/kitchen/view-of.ts';
import { withProcess } from '../../client/kitchen/with-process.ts';
import { marksOf, referentAt } from '../../client/panel/teamwork/referents.ts';
import { BLANK_DRAFT, toggled } from '../../client/play/draft.ts';
import { Pacer } from '../../client/play/pacer.ts';
import { GAME_EN } from '../../client/text/en/game.ts';
import { firstBulletin } from '../../server/bulletin.ts';
import { scenario } from '../support/scenario.ts';

function viewAfter(keys: string) {
  const game = scenario(`
    #MP###
    #1.2.#
    #....#
    ######`);
  game.play(keys);
  const { layout, rules } = game.kitchen;
  return viewOf({ layout, rules, cast: [], focus: 1, text: GAME_EN }, firstBulletin(game.kitchen).kitchen);
}

const at = (x: number, y: number) => ({ x, y });

test('only the route still ahead is drawn, and a reply is spoken for five seconds', () => {
  const exchange = [{ t: 10, from: 'teammate', topic: 'plan', text: 'On it' }] as const;
  const process = { ...BLANK_PROCESS, route: [at(2, 1), at(3, 1), at(4, 1)], target: at(5, 1), exchange };
  const shownAt = (t: number) => withProcess(viewAfter('stay'), process, { seat: 2, t, tickMs: 250 });
  expect(shownAt(10).course).toEqual({ seat: 2, route: [at(4, 1)], target: at(5, 1) });
  expect([29, 30].map((t) => shownAt(t).chefs[1]?.speech)).toEqual(['On it', null]);
});

test('a click means the chef who stands there, or else the tile, with the item that is in sight', () => {
  expect(referentAt(viewAfter('up interact'), at(1, 1))).toEqual({ kind: 'chef', seat: 1, item: 'beef_raw' });
  const cooking = viewAfter('up interact right up interact');
  expect(referentAt(cooking, at(2, 0))).toEqual({ kind: 'tile', x: 2, y: 0 });
  const pointing = [
    { kind: 'order', id: 0 },
    { kind: 'chef', seat: 1 },
  ] as const;
  expect(marksOf(cooking, pointing, null)).toEqual([{ x: 2, y: 1, number: 2 }]);
});

test('pointing again takes a thing back, and a fourth thing pushes out the first', () => {
  const after = (...ids: number[]) => ids.reduce((draft, id) => toggled(draft, { kind: 'order', id }), BLANK_DRAFT);
  expect(after(1, 2, 1)).toEqual(after(2));
  expect(after(1, 2, 3, 4)).toEqual(after(2, 3, 4));
});

test('a held key repeats at the pace of a slowed clock, and is quick again as soon as the clock is', () => {
  const pacer = new Pacer(250);
  pacer.retime(1000, 0);
  pacer.hold('up');
  pacer.admit('up', 0);
  expect(pacer.dueAt).toBe(1000);
  pacer.retime(250, 200);
  expect(pacer.dueAt).toBe(400);
});
