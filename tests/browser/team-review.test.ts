import { gzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { COOK, feedback, played, request, SOCIAL, speaker } from '../agent/team/member-game.ts';
import { teamStudy, textOf } from '../experiments/teams/stored-teams.ts';
import { until } from '../server/serving.ts';
import { servingStudy } from '../server/study/serving-study.ts';
import { teamOf } from '../support/teams.ts';
import { expectAccessible } from './accessibility.ts';
import { openBrowser, test } from './demo-tab.ts';
import { PATIENT, StudyTab } from './study-tab.ts';

const TEAM = teamOf([SOCIAL, COOK, COOK], '1>2 1-3');
const MARKUP = '<img src=x> is not a picture';

test('the review reads well with nothing served or said, and is filtered by keyboard in the smallest window', async () => {
  const members = TEAM.members.map(({ name, roles }) => ({ name, roles }));
  const game = { layout: 'brigade', team: 'trio', rules: { gameTicks: 4, tickMs: 20 } };
  const steps = ['game', 'reflect'].map((type) => ({ type, id: type, title: type }));
  const study = teamStudy(
    { ...PATIENT, languages: ['en'], title: 'Teams', scales: null, game, teams: { trio: { members } } },
    steps,
    1,
  );
  const server = await servingStudy(study);
  const browser = await openBrowser(server.url, { viewport: { width: 1000, height: 560 } });
  const tab = await (await StudyTab.open(server, { isKeyboardOnly: true }, undefined, browser)).reach('reflect');
  const { page } = tab;
  await page.getByText('No burger reached a customer').waitFor();
  expect(await page.locator('.review').innerText()).not.toMatch(/NaN|undefined|%/);

  // A whole game would take too long to play here, so one that was played headless takes this one's place.
  const long = played(TEAM, [speaker({ 2: request(2, 'beef'), 9: feedback(3, MARKUP) })], { ticks: 150 });
  await until(async () => (await server.rows('logs')).length > 0);
  await server.store.transact((trx) =>
    trx
      .updateTable('logs')
      .set({ gzip: gzipSync(textOf(long)) })
      .execute(),
  );
  await page.reload();
  await page.getByText(MARKUP).waitFor();
  expect(await page.locator('.review-burgers tbody tr').count()).toBe(long.trial.metrics().served);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(1000);
  await expectAccessible(page);

  await tab.tabTo(page.getByRole('radio', { name: 'All' }));
  await page.keyboard.press('ArrowRight');
  await until(async () => (await page.locator('.review-flow ul').textContent()) === 'Chef 1 to Chef 2: 1');
  await tab.tabTo(page.getByRole('radio', { name: 'Everyone' }));
  for (const _ of [1, 2]) await page.keyboard.press('ArrowDown');
  await page.getByText(MARKUP).waitFor({ state: 'detached' });
  expect(await page.locator('.review-entries').innerText()).toMatch(/Chef 1 asked Chef 2.*Done.*Fried beef/s);
  await tab.leaveBy(tab.button(tab.text.next));
  expect(tab.sight.view.type).toBe('exit');
});
