import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { parse } from 'yaml';
import { TUTORIAL_EN } from '../../client/text/en/tutorial.ts';
import { TUTORIAL_ZH } from '../../client/text/zh/tutorial.ts';
import { PICTURES } from '../../env/looks.ts';
import { readLogText } from '../../experiments/store/game-logs.ts';
import { parseLog } from '../../experiments/trial/read-log.ts';
import { replay } from '../../experiments/trial/replay.ts';
import { LESSONS } from '../../experiments/tutorial/coaching.ts';
import { until } from '../server/serving.ts';
import { servingStudy } from '../server/study/serving-study.ts';
import { tinyStudy, tinyStudyText } from '../support/studies.ts';
import { expectToFit, test } from './demo-tab.ts';
import { PATIENT, StudyTab } from './study-tab.ts';
import { followTutorial } from './tutorial-pupil.ts';

const words = { en: 'Try it', zh: '试一试' };

/** The tiny study, with one more step straight after consent. */
async function openAt(step: { type: 'tutorial' | 'page'; cards?: object[] }, language: 'en' | 'zh') {
  const timeline: object[] = [...parse(tinyStudyText()).timeline];
  timeline.splice(1, 0, { id: 'added', title: words, body: words, ...step });
  const server = await servingStudy(tinyStudy({ ...PATIENT, game: { rules: { tickMs: 50 } }, timeline }));
  return (await StudyTab.open(server, { language })).reach(step.type);
}

/** Whether the kitchen changes from any one of 20 frames to the next. */
function isKitchenMoving(page: Page): Promise<boolean> {
  return page.evaluate(`(async () => {
    const looks = new Set();
    for (let frame = 0; frame < 20; frame++) {
      await new Promise(requestAnimationFrame);
      looks.add(document.querySelector('canvas').toDataURL());
    }
    return looks.size > 1;
  })()`);
}

test('a person follows the tutorial in Chinese, reloads halfway, and their game is stored', async () => {
  const tab = await openAt({ type: 'tutorial' }, 'zh');
  const { page, server } = tab;
  const ticks = page.getByRole('img', { name: TUTORIAL_ZH.learnt });
  await tab.startGame();
  const { game } = tab;
  const { trial } = game;

  await followTutorial(page, game, ({ hint }) => hint === 'takeBeef');
  await page.reload();
  await page.locator('[aria-live]', { hasText: TUTORIAL_ZH.hints.takeBeef }).waitFor();
  expect(await ticks.count()).toBe(3);
  expect(await page.locator('[aria-current="step"]').innerText()).toContain(TUTORIAL_ZH.lessons.cook.tip);
  expect(await page.locator('main').innerText()).not.toMatch(/\d:\d\d|[a-z]{3}/);
  await expectToFit(page);

  await followTutorial(page, game);
  await page.getByRole('heading', { name: TUTORIAL_ZH.finished.title }).waitFor();
  expect(await ticks.count()).toBe(LESSONS.length);
  await tab.leaveBy(await tab.prepare());
  expect(tab.sight.view.type).toBe('quiz');

  const [row] = await server.store.db.selectFrom('games').select('id').execute();
  const { ending, metrics } = replay(parseLog((await readLogText(server.store.db, row?.id ?? '')) ?? ''));
  expect(ending).toBe('finished');
  expect(metrics.score).toBe(trial.kitchen.score);
  expect(metrics.score).toBeGreaterThan(0);
  expect(server.problems).toEqual([]);
});

test('the marker moves unless less motion is asked for, and a tutorial that runs out leads on', async () => {
  const tab = await openAt({ type: 'tutorial' }, 'en');
  const { page } = tab;
  await tab.startGame();
  await followTutorial(page, tab.game, () => true);
  await expectToFit(page);
  expect(await isKitchenMoving(page)).toBe(true);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await until(async () => !(await isKitchenMoving(page)));

  const { trial } = tab.game;
  while (trial.kitchen.t < trial.header.rules.gameTicks - 1) trial.advance();
  await page.getByRole('heading', { name: TUTORIAL_EN.timedOut.title }).waitFor();
  await tab.leaveBy(await tab.prepare());
  expect(tab.sight.view.type).toBe('quiz');
});

test('every picture has the same shape, and its words are in the language of the page', async () => {
  const cards = PICTURES.map((picture) => ({ picture, title: words, text: words }));
  const { page } = await openAt({ type: 'page', cards }, 'zh');
  const pictures = await page.locator('.illustration').all();
  expect(pictures).toHaveLength(PICTURES.length);
  for (const picture of pictures) {
    const box = await picture.boundingBox();
    expect(box && box.width / box.height).toBeCloseTo(1.5, 1);
  }
  const lettering = (await page.locator('.illustration text').allTextContents()).join(' ');
  expect(lettering).toContain('空格键');
  expect(lettering).not.toMatch(/[a-z]/i);
});
