import { expect, onTestFinished } from 'vitest';
import type { ProcessState, Ticket } from '../../server/protocol.ts';
import { STUDY_ROUTES } from '../../server/study-protocol.ts';
import { startNetwork } from '../server/network.ts';
import { finalEntries, serve, ticksPass, until } from '../server/serving.ts';
import { Participant } from '../server/study/participant.ts';
import { servingStudy } from '../server/study/serving-study.ts';
import { tinyStudy } from '../support/studies.ts';
import { expectAccessible } from './accessibility.ts';
import { expectToFit, openBrowser, openDemo, startGame, tap, test, untilPlayable } from './demo-tab.ts';
import { boxOn, clickTile, direct, STAND_IN_RECOGNISER, untilDrawn } from './directing-tab.ts';
import { KEYS } from './keyboard-cook.ts';

const directivesIn = (entries) => entries.flatMap((entry) => (entry.type === 'directive' ? entry.directive : []));
const notesIn = (entries, event) => entries.flatMap(({ note }) => (note?.event === event ? note : []));

test('a person directs, redirects, points, takes over and stops', async () => {
  // The test plays each tick, so the teammate cannot finish a task while a busy machine is still typing.
  const server = await serve({ rules: { tickMs: 50 }, limits: { lockstep: true } });
  const page = await openDemo(server.url);
  // Here the person has a room of their own, beside the shared pans, and is never in the teammate's way.
  const game = await startGame(page, server, 'Asymmetric', 'Aware');
  const tickUntil = async (isSo: (process: ProcessState) => unknown) => {
    while (!isSo(game.news.process as ProcessState)) {
      expect(game.state.t, JSON.stringify(game.news.process)).toBeLessThan(200);
      game.controls.step({});
      await ticksPass(game, 1);
    }
  };
  /** Plays what was sent, until it is answered, and gives the answer as the page shows it. */
  const answer = async (topic: string) => {
    const { t } = game.state;
    await until(() => game.news.waiting?.length);
    const isAnswer = (line) => line.t > t && line.topic === topic;
    await tickUntil(({ exchange }) => exchange.some(isAnswer));
    const words = game.news.process?.exchange.find(isAnswer)?.text ?? '';
    await page.locator('.exchange').getByText(words).last().waitFor();
    return words;
  };
  const work = async (...actions: (keyof typeof KEYS)[]) => {
    for (const action of actions) {
      const { ack } = game.state;
      await tap(page, KEYS[action]);
      await until(() => game.state.queued > 0);
      await tickUntil(() => game.state.ack > ack);
    }
  };

  await direct(page, 'make a lettuce burger');
  expect(await answer('plan')).toMatch(/lettuce burger/);
  await direct(page, 'no, chop two lettuces and then cook beef instead');
  expect(await answer('plan')).toMatch(/beef/);
  await page.locator('.plan-steps .pending').getByText('Put beef in a pan').waitFor();
  await page.locator('.plan-steps [aria-current]').getByText('Chop lettuce').waitFor();
  await page.locator('.plan-summary').getByText('For you').waitFor();

  await work('up', 'interact', 'down', 'right', 'interact');
  await tickUntil(({ task }) => task?.steps.some(({ status }) => status === 'byPartner'));
  expect(await page.locator('.plan-steps .byPartner').innerText()).toMatch(/Put beef in a pan\s+By you/);

  const isAway = (tile) => tile && (tile.x !== game.state.chefs[1]?.x || tile.y !== game.state.chefs[1]?.y);
  await tickUntil(({ route }) => isAway(route.at(-1)));
  await untilDrawn(page, 'route cap', 'ring cap');

  await clickTile(page, game, 5, 3);
  await untilDrawn(page, 'goal');
  await page.getByRole('button', { name: 'Remove pan' }).waitFor();
  await page.getByRole('button', { name: 'Examples' }).click();
  await expectToFit(page);
  await expectAccessible(page);
  await page.getByRole('button', { name: "Don't touch this" }).click();
  await page.keyboard.press('Enter');
  await answer('plan');
  await page.getByText('Until you say otherwise').waitFor();

  await page.keyboard.press('x');
  await answer('stopped');
  await page.locator('.plan-status').getByText('Standing by').waitFor();
  await page.locator('.plan-summary').getByText('Stopped').waitFor();

  const entries = await finalEntries(server, game);
  const typed = (text: string, ...pointing: object[]) => ({ kind: 'instruct', text, pointing, via: 'typed' });
  expect(directivesIn(entries)).toEqual([
    typed('make a lettuce burger'),
    typed('no, chop two lettuces and then cook beef instead'),
    typed("Don't touch this", { kind: 'tile', x: 5, y: 3 }),
    { kind: 'stop' },
  ]);
  const outcomes = notesIn(entries, 'ended').map(({ outcome }) => outcome);
  expect(outcomes.slice(-2)).toEqual(['replaced', 'stopped']);
  const steps = notesIn(entries, 'plan').flatMap((plan) => plan.steps);
  expect(steps).toContainEqual(expect.objectContaining({ line: 'Put beef in a pan', status: 'byPartner' }));
});

test('the box keeps its keys from the game, and its draft through a lost connection and a reload', async () => {
  const server = await serve({ rules: { tickMs: 30 } });
  const network = await startNetwork(server.url, 0);
  onTestFinished(network.close);
  const page = await openDemo(network.url);
  const game = await startGame(page, server, 'Asymmetric', 'Transparent', 'Pauses');
  expect(await page.getByRole('button', { name: 'Speak a direction' }).count()).toBe(0);

  // A key that is held when the box opens is let go, and Enter after a click on a button opens the box.
  await page.getByRole('button', { name: 'We need bread' }).click();
  await page.evaluate(`for (const code of ['ArrowDown', 'Enter'])
    document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { code, key: code, bubbles: true }))`);
  await page.getByText('Clock stopped').waitFor();
  await page.keyboard.type('wasd 1 px');
  await boxOn(page).dispatchEvent('keydown', { key: 'Escape', isComposing: true, bubbles: true });
  await page.locator('.direction-form input:focus').waitFor();
  await page.keyboard.press('Escape');
  await page.locator('.pace').waitFor({ state: 'detached' });

  // A board is three tiles to the left of the one that the chef faces.
  await ticksPass(game, 5);
  for (const key of ['t', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await page.locator('.ticket .point-at').first().press('Enter');
  await page.getByRole('button', { name: /^Remove .* order/ }).click();
  await page.reload();
  await untilPlayable(page);
  expect([await boxOn(page).inputValue(), await page.locator('.chip').allInnerTexts()]).toEqual([
    'wasd 1 px',
    [expect.stringContaining('board')],
  ]);

  network.stall();
  await direct(page, '');
  expect(await boxOn(page).inputValue()).toBe('');
  network.cut();
  await page.locator('.curtain').waitFor();
  network.mend();
  await page.getByText('Not sent: the connection was lost').waitFor();
  await untilPlayable(page);
  await direct(page, '');
  await page.locator('.exchange [data-topic="notUnderstood"]').waitFor();

  expect(game.trial.metrics().messageCount).toBe(1);
  const entries = await finalEntries(server, game);
  expect(directivesIn(entries)).toEqual([
    { kind: 'instruct', text: 'wasd 1 px', pointing: [{ kind: 'tile', x: 0, y: 4 }], via: 'typed' },
  ]);
  const actions = entries.flatMap((entry) => (entry.type === 'tick' ? entry.actions[0] : []));
  expect(actions.filter((action) => action !== 'stay')).toEqual(['down']);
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
  expect(game.trial.metrics().directions).toEqual({ given: 1, notUnderstood: 0, stops: 0 });

  await page.keyboard.press('m');
  await page.keyboard.press('p');
  await until(() => page.evaluate('recogniser.isAborted'));
  await expectToFit(page);
  await expectAccessible(page);
});
