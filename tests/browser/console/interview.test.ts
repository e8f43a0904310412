import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { parseLog } from '../../../experiments/trial/read-log.ts';
import { turnsOf } from '../../../experiments/turns/turns.ts';
import { until } from '../../server/serving.ts';
import { directedGame, servingGame } from '../../support/directed-game.ts';
import { expectAccessible } from '../accessibility.ts';
import { openConsole } from '../console-tab.ts';
import { test } from '../demo-tab.ts';

const LOG = directedGame().text();
const TURNS = turnsOf(parseLog(LOG));
const SAVES = '**/interview/games/*/turns/*';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const box = (page: Page, name: string) => page.getByRole('checkbox', { name, exact: true });
const comment = (page: Page) => page.getByRole('textbox', { name: 'Comment' });
const shows = (page: Page, words: string) => page.getByRole('status').getByText(words, { exact: true }).waitFor();

async function stopsAt(page: Page, tick: number) {
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  const isThere = async () => (await timeline.getAttribute('aria-valuenow')) === String(tick);
  await until(async () => (await isThere()) && (await button(page, 'Play').isVisible()) && isThere());
}

test('turns are played one by one, corrected and annotated, in a view that can be shared', async () => {
  const server = await servingGame(LOG);
  const page = await openConsole(server, `/console/games/${server.gameId}`);
  await button(page, '16×').click();
  await page.keyboard.press('.');
  await stopsAt(page, TURNS[1].to);
  await page.getByRole('heading', { name: `Turn 2 of ${TURNS.length}` }).waitFor();
  const stopped = TURNS.find(({ codes }) => codes.includes('stop'));
  await page.getByRole('button', { name: `Play turn ${stopped.number}:` }).press('Enter');
  await stopsAt(page, stopped.to);
  expect(await page.locator('.chef-lane .directive-sign').count()).toBe(4);
  expect(await page.locator('.plan-steps li').count()).toBeGreaterThan(0);
  await page.getByRole('log').getByText('chop some lettuce', { exact: true }).waitFor();

  await box(page, 'Stopping the task').uncheck();
  await button(page, 'Add a code').click();
  await box(page, 'Demonstrating').check();
  await box(page, 'Task misread').check();
  await page.getByRole('textbox', { name: /^Expected response/ }).pressSequentially('wait, r.');
  await shows(page, 'Saved');
  await page.getByText(`1 of ${TURNS.length} annotated`).waitFor();
  const [row] = await server.rows('turnAnnotations');
  expect(row).toMatchObject({ turn: stopped.number, triggers: '["taskMisread"]' });
  expect(row.factors).toBe('{"expectedResponse":"wait, r."}');
  expect(JSON.parse(row.codes).sort()).toEqual(stopped.codes.map((c) => (c === 'stop' ? 'demonstration' : c)).sort());
  await expectAccessible(page);
  await button(page, 'Reset to the log’s').click();
  await until(async () => (await server.rows('turnAnnotations'))[0].codes === null);

  await page.getByRole('tab', { name: 'Mind and calls' }).click();
  await page.getByRole('region', { name: 'Calls' }).getByText('Direction', { exact: true }).first().waitFor();
  const secrets = /condition|group|belief|theory of mind|policy/i;
  expect(await page.locator('body').innerText()).toMatch(secrets);
  await button(page, 'Interview view').click();
  await button(page, 'Leave interview view').waitFor();
  expect(await page.locator('body').innerText()).not.toMatch(secrets);
  expect(await page.getByRole('link').count()).toBe(0);

  await page.goto('/console/games');
  await page.getByLabel('Log file').setInputFiles({ name: 'a.jsonl', mimeType: '', buffer: Buffer.from(LOG) });
  await page.getByText('its turns cannot be annotated').waitFor();
  expect(await page.getByRole('checkbox').first().isDisabled()).toBe(true);
  expect(await comment(page).count()).toBe(0);
});

test('nothing is lost to a failed request, a reload, another page or another tab', async () => {
  const server = await servingGame(LOG);
  const stored = (text: string) => until(async () => (await server.rows('turnAnnotations'))[0]?.comment === text);
  const page = await openConsole(server, `/console/games/${server.gameId}`);
  // The save arrives, and its answer does not.
  await page.route(SAVES, (route) => route.fetch().then(() => route.abort()));
  await comment(page).fill('one');
  await shows(page, 'Not saved');
  await page.unrouteAll({ behavior: 'wait' });
  await page.route(SAVES, (route) => route.abort());
  await comment(page).fill('one, two');
  const warnings = [];
  page.on('dialog', (dialog) => warnings.push(dialog.type()) && dialog.accept());
  await page.reload();
  await shows(page, 'Not saved');
  expect([warnings, await comment(page).inputValue()]).toEqual([['beforeunload'], 'one, two']);
  await page.getByRole('link', { name: 'Audit' }).click();
  await page.unrouteAll({ behavior: 'wait' });
  await stored('one, two');
  await page.goBack();
  await shows(page, 'Saved');

  const other = await openConsole(server, `/console/games/${server.gameId}`);
  await page.route(SAVES, (route) => route.abort());
  await comment(page).fill('mine');
  await comment(other).fill('theirs');
  await stored('theirs');
  await page.unrouteAll({ behavior: 'wait' });
  await page.evaluate(() => dispatchEvent(new Event('online')));
  expect(await page.getByRole('textbox', { name: 'The other version' }).inputValue()).toBe('Comment: theirs');
  await expectAccessible(page);
  await button(page, 'Keep mine').click();
  await stored('mine');
  await comment(other).fill('theirs again');
  await button(other, 'Take the other').click();
  await shows(other, 'Saved');
  expect(await comment(other).inputValue()).toBe('mine');
});
