import { expect, onTestFinished } from 'vitest';
import type { Ticket } from '../../server/protocol.ts';
import { STUDY_ROUTES } from '../../server/study-protocol.ts';
import { startNetwork } from '../server/network.ts';
import { finalEntries, serve, ticksPass, until } from '../server/serving.ts';
import { Participant } from '../server/study/participant.ts';
import { servingStudy } from '../server/study/serving-study.ts';
import { tinyStudy } from '../support/studies.ts';
import { expectAccessible } from './accessibility.ts';
import { expectToFit, openBrowser, openDemo, startGame, test, untilPlayable } from './demo-tab.ts';
import { boxOn, clickTile, direct, STAND_IN_RECOGNISER, untilDrawn } from './directing-tab.ts';
import { playKey } from './keyboard-cook.ts';

const directivesIn = (entries) => entries.flatMap((entry) => (entry.type === 'directive' ? entry.directive : []));
const notesIn = (entries, event) => entries.flatMap(({ note }) => (note?.event === event ? note : []));

test('a person directs, points, redirects, takes over and stops', async () => {
  const LONG = { LettuceBurger: 50_000, BeefBurger: 50_000, BeefLettuceBurger: 50_000 };
  const server = await serve({ rules: { tickMs: 30, orderTicks: LONG, burnTicks: 50_000 } });
  const page = await openDemo(server.url);
  // The person has a room to themselves, with a board and lettuce, so neither chef is ever in the other's way.
  const game = await startGame(page, server, 'Asymmetric', 'Aware', 'Pauses');
  const replies = page.locator('.exchange .message:not(.own)');
  await untilDrawn(page, 'route cap', 'ring cap');
  await page.locator('.plan-steps .done').first().waitFor();

  await page.keyboard.press('x');
  await page.getByText('Standing by').first().waitFor();
  for (const key of ['down', 'left', 'left', 'left', 'interact', 'down'] as const) await playKey(page, game, key);
  await playKey(page, game, 'left');

  await clickTile(page, game, 5, 4);
  await page.getByText('Clock stopped').waitFor();
  await untilDrawn(page, 'goal');
  await expectToFit(page);
  await expectAccessible(page);
  await direct(page, "don't touch this");
  await page.locator('.plan-standing').waitFor();

  await direct(page, 'make a beef and lettuce burger');
  await page.locator('.plan-tag.directed').waitFor();
  await playKey(page, game, 'interact');
  await page.locator('.plan-steps .byPartner').waitFor();
  await direct(page, 'make a beef burger instead');
  await page.getByRole('button', { name: 'Stop task' }).click();
  await replies.last().waitFor();

  const entries = await finalEntries(server, game);
  console.log(JSON.stringify(directivesIn(entries)), JSON.stringify(notesIn(entries, 'reply')));
});

test('the box keeps its keys from the game, and its draft through a lost connection and a reload', async () => {
  const server = await serve({ rules: { tickMs: 30 } });
  const network = await startNetwork(server.url, 0);
  onTestFinished(network.close);
  const page = await openDemo(network.url);
  const game = await startGame(page, server, 'Asymmetric', 'Transparent');
  expect(await page.getByRole('button', { name: 'Speak a direction' }).count()).toBe(0);

  // A key that is held when the box opens is let go, and Enter after a click on a button opens the box.
  await page.getByRole('button', { name: 'We need bread' }).click();
  await page.keyboard.down('ArrowUp');
  await until(() => game.state.ack > 0);
  await page.keyboard.press('Enter');
  await page.getByText('Game slowed').waitFor();
  await page.keyboard.type('wasd 1 px');
  await boxOn(page).dispatchEvent('keydown', { key: 'Escape', isComposing: true, bubbles: true });
  await page.locator('.direction-form input:focus').waitFor();
  await page.keyboard.press('Escape');
  await page.locator('.pace').waitFor({ state: 'detached' });

  // The chef faces the beef, with the bell to its right.
  for (const key of ['t', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await page.locator('.ticket .point-at').first().press('Enter');
  await page.getByRole('button', { name: /^Remove .* order/ }).click();
  await page.reload();
  await untilPlayable(page);
  expect([await boxOn(page).inputValue(), await page.locator('.chip').allInnerTexts()]).toEqual([
    'wasd 1 px',
    [expect.stringContaining('bell')],
  ]);

  network.stall();
  await direct(page, '');
  expect(await boxOn(page).inputValue()).toBe('');
  network.cut();
  await page.getByText('Not sent: the connection was lost').waitFor();
  await untilPlayable(page);
  await direct(page, '');
  await page.locator('.exchange [data-topic="notUnderstood"]').waitFor();

  expect(game.trial.metrics().messageCount).toBe(1);
  const entries = await finalEntries(server, game);
  expect(directivesIn(entries)).toEqual([
    { kind: 'instruct', text: 'wasd 1 px', pointing: [{ kind: 'tile', x: 4, y: 1 }], via: 'typed' },
  ]);
  const actions = entries.flatMap((entry) => (entry.type === 'tick' ? entry.actions[0] : []));
  expect(actions.filter((action) => action !== 'stay')).toEqual(['up']);
});

test('a participant speaks a direction in Chinese, in a small window', async () => {
  const server = await servingStudy(
    tinyStudy({
      languages: ['zh'],
      game: { rules: { gameTicks: 100_000, tickMs: 30 }, speech: true, pauseButton: true },
      agent: { process: 'shown', directions: true },
    }),
  );
  const { query } = await new Participant(server).reach('game');
  const browser = await openBrowser(server.url, { viewport: { width: 1000, height: 560 } });
  await browser.addInitScript(STAND_IN_RECOGNISER);
  const page = await browser.newPage();
  await page.goto(`${server.url}/${query}`);
  const reply = page.waitForResponse((response) => response.url().endsWith(STUDY_ROUTES.play));
  await page.getByRole('button', { name: /^开始/ }).click();
  const { ticket } = (await (await reply).json()) as { ticket: Ticket };
  const game = await until(() => server.lobby.find(ticket.token));
  await untilPlayable(page);
  expect(await page.evaluate(`document.featurePolicy.allowsFeature('microphone')`)).toBe(true);

  await page.getByRole('button', { name: '说出指令' }).click();
  await page.evaluate(`recogniser.fail('not-allowed')`);
  await page.getByRole('alert').getByText('麦克风被禁用').waitFor();
  await page.keyboard.press('m');
  await page.getByText('游戏已减速').waitFor();
  await page.evaluate(`recogniser.hear('切两个'); recogniser.hear('切两个生菜'); recogniser.stop()`);
  await page.locator('.exchange [data-topic="plan"]').getByText('生菜').waitFor();
  expect(await page.evaluate('recogniser.lang')).toBe('zh-CN');
  await ticksPass(game, 1);
  expect(game.trial.metrics().directions).toMatchObject({});

  await page.keyboard.press('m');
  await page.keyboard.press('p');
  await until(() => page.evaluate('recogniser.isAborted'));
  await expectToFit(page);
  await expectAccessible(page);
  await page.screenshot({ path: '/tmp/w/page-shots/zh.png' });
});
