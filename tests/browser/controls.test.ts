import { expect } from 'vitest';
import { personsActions, serve, ticksPass, until } from '../server/serving.ts';
import { expectToFit, openDemo, startGame, tap, test } from './demo-tab.ts';

/** The person has a room to themselves here. They start at 3, 2, below the beef, with five tiles of floor downwards. */
const OWN_ROOM = 'Asymmetric';

test('a key that is released while the window has no focus does not keep the chef walking', async () => {
  const server = await serve();
  const page = await openDemo(server.url);
  const game = await startGame(page, server, OWN_ROOM);
  await page.evaluate(`addEventListener('keydown', () => dispatchEvent(new Event('blur')))`);
  await page.keyboard.down('ArrowLeft');
  await until(() => game.state.ack > 0);
  await ticksPass(game, 25);
  expect(await personsActions(server, game)).toEqual(['left']);
});

test('two presses within a tick both happen, a tap is one step, and a held key keeps walking', async () => {
  const server = await serve({ rules: { tickMs: 250 } });
  const page = await openDemo(server.url);
  const game = await startGame(page, server, OWN_ROOM);
  await tap(page, 'ArrowUp', 'Space');
  await page.getByText('holding raw beef').first().waitFor();
  await until(() => game.state.ack === 2);
  await tap(page, 'KeyS');
  await until(() => game.state.ack === 3);
  await ticksPass(game, 3);
  expect(game.state.chefs[0]).toMatchObject({ x: 3, y: 3, held: 'beef_raw' });

  await page.keyboard.down('ArrowDown');
  await until(() => game.state.chefs[0]?.y === 6);
  await ticksPass(game, 2);
  expect(await personsActions(server, game)).toEqual(['up', 'interact', 'down', 'down', 'down', 'down']);
});

test('Space after a click on a message button works the chef, and sends no second message', async () => {
  const server = await serve();
  const page = await openDemo(server.url);
  const game = await startGame(page, server, OWN_ROOM);
  await page.getByRole('button', { name: 'We need bread' }).click();
  await page.getByRole('log').getByText('We need bread').waitFor();
  expect(await page.evaluate('document.activeElement.tagName')).toBe('BUTTON');
  await page.keyboard.press('Space');
  await until(() => game.state.ack === 1);
  await ticksPass(game, 10);
  expect(game.trial.metrics().messageCount).toBe(1);
  expect(await personsActions(server, game)).toEqual(['interact']);
});

test('mashing every key does not cost the person their connection', async () => {
  const server = await serve({ rules: { tickMs: 250 } });
  const page = await openDemo(server.url);
  const game = await startGame(page, server, OWN_ROOM);
  await tap(page, ...Array.from({ length: 200 }, () => ['ArrowLeft', 'Space', 'Digit4', 'ArrowRight']).flat());
  await until(() => game.state.ack > 0);
  await ticksPass(game, 4);
  expect(game.state).toMatchObject({ phase: 'playing' });
  expect((await personsActions(server, game)).length).toBeGreaterThan(2);
  expect(server.logs()[0]?.entries.map(({ type }) => type)).not.toContain('pause');
});

test('everything fits a 1366 by 650 window, with the kitchen drawn pixel for pixel', async () => {
  const server = await serve({ rules: { tickMs: 100, orderRampTicks: 1, gameTicks: 3000 } });
  const page = await openDemo(server.url, { deviceScaleFactor: 1.5, reducedMotion: 'reduce' });
  await expectToFit(page);
  const game = await startGame(page, server, OWN_ROOM);
  await page.locator('.ticket').nth(3).waitFor();
  await expectToFit(page);

  const canvas = page.locator('canvas');
  const sizes = async () => [Number(await canvas.getAttribute('width')), (await canvas.boundingBox())?.width ?? 0];
  const [pixels = 0, width = 0] = await sizes();
  expect(pixels).toBeCloseTo(1.5 * width, 0);
  await page.setViewportSize({ width: 1920, height: 1080 });
  await until(async () => (await sizes())[0] !== pixels);
  const [morePixels = 0, wider = 0] = await sizes();
  expect(morePixels).toBeCloseTo(1.5 * wider, 0);
  expect(wider).toBeGreaterThan(width);
  await expectToFit(page);
  expect(game.phase).toBe('playing');
});

test('keys never scroll the page, and still type in a text box', async () => {
  const server = await serve();
  const page = await openDemo(server.url, { viewport: { width: 600, height: 300 } });
  const game = await startGame(page, server, OWN_ROOM);
  await page.evaluate(`scrollTo(0, 0); window.used = [];
    addEventListener('keydown', (event) => used.push(event.defaultPrevented))`);
  for (const key of ['Space', 'ArrowDown', 'ArrowRight', 'PageDown', 'End']) await page.keyboard.press(key);
  await ticksPass(game, 15);
  expect(
    await page.evaluate('[scrollX, scrollY, used.every(Boolean), document.body.scrollHeight > innerHeight]'),
  ).toEqual([0, 0, true, true]);

  await page.evaluate(`document.body.append(document.createElement('textarea'))`);
  await page.locator('textarea').pressSequentially('a w 1 p');
  expect(await page.locator('textarea').inputValue()).toBe('a w 1 p');
  await ticksPass(game, 5);
  expect(game.trial.metrics().messageCount).toBe(0);
  expect(await personsActions(server, game)).not.toContain('left');
});
