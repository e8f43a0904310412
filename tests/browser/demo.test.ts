import { expect, onTestFinished } from 'vitest';
import { chooseMind } from '../../cli/mind-options.ts';
import { serve, until } from '../server/serving.ts';
import { newTicket } from '../server/visitor.ts';
import { apiError, SCRIPTED_MODEL, startModelServer } from '../support/model-server.ts';
import { expectToFit, gameOf, openDemo, startGame, test, untilPlayable } from './demo-tab.ts';
import { cookByKeyboard } from './keyboard-cook.ts';

test('a person cooks and serves a burger by keyboard, and exchanges messages with the teammate', async () => {
  // Beef keeps, and orders wait, however slowly a busy machine presses keys.
  const orderTicks = { LettuceBurger: 9000, BeefBurger: 9000, BeefLettuceBurger: 9000 };
  const server = await serve({ rules: { tickMs: 50, burnTicks: 9000, orderTicks } });
  const page = await openDemo(server.url);
  const game = await startGame(page, server);
  const log = page.getByRole('log');

  await page.keyboard.press('5');
  await log.getByText('We need beef').waitFor();
  await log.locator('.message.own ~ .message:not(.own)').first().waitFor();
  const reply = game.state.chat.find(({ seat }) => seat === 2);
  expect(await log.innerText()).toContain(reply?.text);

  const own = () => game.trial.metrics().seats[0]?.keyEvents;
  await cookByKeyboard(page, game, () => Boolean(own()?.cookBeef && own()?.serve));
  await page.keyboard.press('p');
  await until(() => game.phase === 'paused');
  expect(game.state.score).toBeGreaterThan(0);
  await expect.poll(() => page.locator('.tally-score').innerText(), { timeout: 30_000 }).toBe(`${game.state.score}`);
  await page.locator('.mind-belief .insight').waitFor({ state: game.mind?.belief ? 'visible' : 'hidden' });
});

test('a game ends with its metrics, which a reload keeps, and another can be played', async () => {
  const server = await serve({ rules: { gameTicks: 120 } });
  const page = await openDemo(server.url);
  expect(await page.locator('.mind-source').innerText()).toMatch(/Built-in mind.*OPENAI_BASE_URL.*OPENAI_API_KEY/s);
  await page.getByRole('radio', { name: 'Nobody' }).check();
  await page.getByRole('button', { name: 'Start cooking' }).click();
  const first = await gameOf(page, server);
  await page.getByText('Not flagged').waitFor();
  const { score, failureCount, contributionRate } = first.trial.metrics();
  expect(await page.locator('.result-value').allInnerTexts()).toEqual([
    String(score),
    contributionRate === null ? '–' : '100%',
    String(failureCount),
    '–',
  ]);
  expect(await page.locator('.mind-belief').innerText()).toContain(first.mind?.belief);
  await expectToFit(page);
  await page.reload();
  await page.getByText('Not flagged').waitFor();

  await page.getByRole('button', { name: 'Play again' }).click();
  await until(async () => (await gameOf(page, server)) !== first);
  expect((await gameOf(page, server)).trial.header.communication).toBe('none');
});

test('controls for a closed direction are absent, and quitting ends the game', async () => {
  const server = await serve();
  const page = await openDemo(server.url);
  for (const [label, buttons, logs] of [
    ['Both', 11, 1],
    ['You', 11, 1],
    ['Teammate', 0, 1],
    ['Nobody', 0, 0],
  ] as const) {
    const game = await startGame(page, server, label);
    expect(await page.locator('.phrase-pad button').count()).toBe(buttons);
    expect(await page.getByRole('log').count()).toBe(logs);
    await page.getByRole('button', { name: 'Quit' }).click();
    expect(await until(() => game.state.ending)).toBe('abandoned');
  }
});

test("a model's words stay text, and its failures are shown", async () => {
  const markup = '<img src=x onerror=alert(1)><b>bold</b>';
  const replies = { message: { message: markup, intent: null }, policy: { thought: markup, tasks: [] } };
  const model = await startModelServer(({ module }) => ({ reply: replies[module as keyof typeof replies] }));
  onTestFinished(() => model.close());
  const server = await serve({ mind: await chooseMind({ baseUrl: model.url }, 'model-if-set-up') });
  const page = await openDemo(server.url);
  await page.getByText(`Model: ${SCRIPTED_MODEL}`).waitFor();
  await startGame(page, server);
  await page.getByRole('log').getByText(markup).first().waitFor();
  await page.locator('.mind-tasks').getByText(markup).waitFor();
  expect(await page.locator('img').count()).toBe(0);

  model.script = () => apiError(401, 'The key was revoked.');
  await page.getByRole('alert').getByText('The last call failed').waitFor();
  await untilPlayable(page);
});

test('a fault in the game, and a full server, are explained', async () => {
  const server = await serve({ limits: { maxGames: 1 } });
  const page = await openDemo(server.url);
  const game = await startGame(page, server);
  game.fail(new Error('a detail for the server only'));
  await page.getByText('A fault on the server stopped this game').waitFor();
  expect(await page.content()).not.toContain('a detail');

  await game.closed;
  await newTicket(server.url);
  await page.getByRole('button', { name: 'Play again' }).click();
  await page.getByRole('alert').getByText('Every kitchen is in use').waitFor();
});
