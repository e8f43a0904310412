import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import type { Formation } from '../../env/team/formation.ts';
import { parseStudy } from '../../experiments/design/load-study.ts';
import { formedTeams } from '../../experiments/store/formations.ts';
import { temporaryFolder, ticksPass, until } from '../server/serving.ts';
import { Participant } from '../server/study/participant.ts';
import { type StudyServer, servingStudy } from '../server/study/serving-study.ts';
import { CODES, tinyStudyText } from '../support/studies.ts';
import { expectAccessible } from './accessibility.ts';
import { BuilderTab } from './builder-tab.ts';
import { expectToFit, tap, test, untilPlayable } from './demo-tab.ts';
import { StudyTab } from './study-tab.ts';

const GAME_TICKS = 24;
/** The person starts under a beef crate. */
const KITCHEN = ['#M#PPM#CL#', 'E1..2..3.C', 'D...4....X', '#5.....6.#', '##DB#SS#B#'];
const MARKUP = '<b>Rex</b>';

/** Two cycles. The test plays each tick, so a busy machine cannot use up a game. */
async function atTheBuilder(habits = {}) {
  const folder = temporaryFolder();
  const titled = (type: string) => ({ type, id: type, title: { en: `Step ${type}`, zh: '步骤' } });
  const study = tinyStudyText({
    factors: null,
    teammates: null,
    game: { layout: 'galley.txt', team: 'formed', rules: { gameTicks: GAME_TICKS } },
    agent: { player: 'tom', mind: 'builtin' },
    timeline: [
      { ...titled('consent'), body: 'We record your teams.' },
      { type: 'repeat', times: 2, steps: ['form', 'game', 'reflect'].map(titled) },
    ],
  });
  writeFileSync(join(folder, 'galley.txt'), KITCHEN.join('\n'));
  const server = await servingStudy(parseStudy(study, { folder }), { limits: { lockstep: true } });
  const { query } = await new Participant(server).reach('form', habits);
  const tab = await StudyTab.open(server, habits, query);
  return { server, tab, page: tab.page, builder: new BuilderTab(tab) };
}

async function teamsIn(server: StudyServer): Promise<Formation[]> {
  const [person] = await server.rows('participants');
  return (await formedTeams(server.store.db, person.id)).map(({ team }) => team);
}

async function tickUntil({ game }: StudyTab, isSo: () => unknown) {
  while (!isSo()) {
    expect(game.state.t).toBeLessThan(GAME_TICKS);
    game.controls.step({});
    await ticksPass(game, 1);
  }
}

async function playOut(tab: StudyTab) {
  await tickUntil(tab, () => tab.game.state.t === GAME_TICKS);
  await tab.page.locator('.afterword').waitFor();
  await tab.leaveBy(tab.button('Continue'));
}

test('a person forms a team, plays, reflects, forms it again and reaches the code', async () => {
  const { server, tab, page, builder } = await atTheBuilder();
  const passes = async (next: string) => {
    await expectAccessible(page);
    await expectToFit(page);
    await tab.button(`Next: ${next}`).click();
  };

  await builder.box('Team name').fill('The Buns');
  await builder.size(4).check();
  await builder.box('Chef 4').fill(MARKUP);
  await passes('Structure');

  await page.getByText(`Linked to nobody: Player, Pico, Juno, ${MARKUP}.`).waitFor();
  await builder.chef(1).click();
  await builder.chef(2).click();
  await tab.button('Player leads Pico').click();
  await builder.chef(2).dragTo(builder.chef(3));
  await tab.button('Pico leads Juno').click();
  await builder.chef(3).dragTo(builder.chef(1));
  await page.getByText('Juno cannot lead Player, who already stands above them').waitFor();
  await tab.button('Juno leads Player').click({ force: true });
  await builder.chef(4).dragTo(builder.chef(3));
  await page.getByText(`${MARKUP} can talk to Juno.`).waitFor();
  await passes('Roles');
  await builder.give({ Player: ['Assemble', 'Request'], Pico: ['Beef'], Juno: ['Lettuce'], [MARKUP]: ['Assemble'] });
  await passes('Personas');
  await page.getByText('These teammates use only the fields with this mark').waitFor();
  await builder.box('Personality').fill('calm');
  await tab.button('friendly').click();
  await passes('Mental model');
  await tab.button('Pico does the beef').click();
  await passes('Summary');

  await tab.button('Cook with this team').click();
  expect(await page.locator('.refusal:focus').innerText()).toContain('Nobody serves, so no burger could be finished.');
  await expectAccessible(page);
  expect(await teamsIn(server)).toEqual([]);
  await tab.button('Go to Roles').click();
  await builder.give({ [MARKUP]: ['Serve'] });
  await builder.stage('summary').click();
  await tab.leaveBy(tab.button('Cook with this team'));
  const first: Formation = {
    name: 'The Buns',
    members: [
      { name: 'Player', roles: ['assemble', 'request'], persona: {} },
      { name: 'Pico', roles: ['beef'], persona: { personality: 'calm, friendly' } },
      { name: 'Juno', roles: ['lettuce'], persona: {} },
      { name: MARKUP, roles: ['assemble', 'serve'], persona: {} },
    ],
    links: [
      { kind: 'superior', from: 1, to: 2 },
      { kind: 'superior', from: 2, to: 3 },
      { kind: 'peer', from: 3, to: 1 },
      { kind: 'peer', from: 4, to: 3 },
    ],
    sharedModel: { task: '', team: 'Pico does the beef' },
  };
  expect(await teamsIn(server)).toEqual([first]);

  await expectAccessible(page);
  await tab.startGame();
  await untilPlayable(page);
  for (const key of ['ArrowUp', 'Space']) {
    const { ack } = tab.game.state;
    await tap(page, key);
    await until(() => tab.game.state.queued > 0);
    await tickUntil(tab, () => tab.game.state.ack > ack);
  }
  await page.getByText('That needs the Beef role').waitFor();
  expect(tab.game.trial.kitchen.chefs[0]).toMatchObject({ facing: 'up', held: null });
  await page.locator('.member[data-seat="2"] button').click();
  await page.locator('[data-work="beef"]').click();
  await until(() => tab.game.news.waitingActs?.length);
  await tickUntil(tab, () => tab.game.news.acts?.some(({ kind, seat }) => kind === 'answer' && seat === 2));
  await page.locator('.thread :is([data-status="accepted"], [data-status="done"])').waitFor();
  await expectAccessible(page);
  await playOut(tab);

  await page.locator('.review-entries').getByText('Fry beef').first().waitFor();
  await expectAccessible(page);
  await tab.leaveBy(tab.button('Continue'));

  await page.getByText('Filled in from your last team').waitFor();
  expect(await builder.box('Team name').inputValue()).toBe('The Buns');
  await builder.stage('structure').click();
  await tab.button('Pico leads Juno. Change this link').click();
  await tab.button('Juno leads Pico').click();
  await builder.stage('summary').click();
  await tab.leaveBy(tab.button('Cook with this team'));
  const second = { ...first, links: first.links.with(1, { kind: 'superior', from: 3, to: 2 }) };
  expect(await teamsIn(server)).toEqual([first, second]);

  await tab.startGame();
  await untilPlayable(page);
  await playOut(tab);
  await tab.leaveBy(tab.button('Continue'));
  expect(await page.locator('code').innerText()).toBe(CODES.completed);
  expect(server.problems).toEqual([]);
});

test('by keyboard, in Chinese and in a small window, and neither a reload nor shrinking loses anything', async () => {
  const { server, tab, page, builder } = await atTheBuilder({ language: 'zh', isKeyboardOnly: true });
  const { keyboard } = page;
  const open = async (stage: string) => {
    await tab.press(builder.stage(stage), 'Shift+Tab');
    await page.locator(`[data-open="${stage}"] h2:focus`).waitFor();
    expect((await page.locator('main').innerText()).match(/[A-Za-z]{4,}/g)).toBeNull();
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(1000);
  };
  await page.setViewportSize({ width: 1000, height: 560 });
  await tab.press(tab.button('肉饼派对'));
  await tab.tabTo(builder.size(3));
  await keyboard.press('ArrowRight');

  await open('structure');
  await tab.press(builder.chef(1));
  await tab.press(builder.chef(4));
  await tab.press(tab.button('米索领导玩家'));
  await keyboard.press('Escape');
  await builder.chef(1).and(page.locator(':focus')).waitFor();
  await tab.press(tab.button('用列表编辑'), 'Shift+Tab');
  await tab.tabTo(page.getByRole('combobox', { name: /^玩家和皮可/ }));
  await keyboard.press('ArrowUp');
  await expectAccessible(page);
  await open('roles');
  await builder.give({ 玩家: ['上菜'], 皮可: ['煎肉'], 朱诺: ['切菜'], 米索: ['装盘'] });

  await tab.press(tab.button('上一步'));
  await open('lineUp');
  // Until the reload, nothing reaches the server, not even what a closing page sends.
  await page.evaluate('window.fetch = () => Promise.reject(new TypeError("offline")), null');
  await tab.tabTo(builder.size(4));
  await keyboard.press('ArrowLeft');
  await open('sharedModel');
  await tab.press(tab.button('提前准备'));
  await page.reload();
  expect(await builder.box('关于任务').inputValue()).toBe('提前准备');
  await until(async () => (await server.rows('formations'))[0].team.includes('提前准备'));
  await page.getByText('正在保存').waitFor({ state: 'detached' });
  await page.reload();
  expect(await builder.box('关于任务').inputValue()).toBe('提前准备');

  await tab.press(builder.stage('lineUp'));
  await tab.tabTo(builder.size(3));
  await keyboard.press('ArrowRight');
  await open('personas');
  await open('summary');
  await tab.leaveBy(tab.button('就用这支团队'));
  const [team] = await teamsIn(server);
  expect(team.members.map(({ roles }) => roles.join())).toEqual(['serve', 'beef', 'lettuce', 'assemble']);
  expect(team.links).toEqual([
    { kind: 'superior', from: 2, to: 1 },
    { kind: 'superior', from: 4, to: 1 },
  ]);
  expect(team.sharedModel.task).toBe('提前准备');
});
