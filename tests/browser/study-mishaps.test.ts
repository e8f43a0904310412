import { expect } from 'vitest';
import { parse } from 'yaml';
import { STUDY_ROUTES } from '../../server/study-protocol.ts';
import { until } from '../server/serving.ts';
import { Participant, prolificLink } from '../server/study/participant.ts';
import { type StudyServer, servingStudy } from '../server/study/serving-study.ts';
import { CODES, tinyStudy, tinyStudyText } from '../support/studies.ts';
import { expectAccessible } from './accessibility.ts';
import { openBrowser, test, untilPlayable } from './demo-tab.ts';
import { PATIENT, StudyTab } from './study-tab.ts';
import { gameOpenedBy } from './tutorial-pupil.ts';

const [consent] = parse(tinyStudyText()).timeline;
const game = { type: 'game', id: 'game', title: 'Cook' };
const form = (...questions) => ({ type: 'questionnaire', id: 'form', title: 'Questions', questions });
const freeText = { type: 'text', id: 'why', text: 'Why?' };
const ENDLESS = { game: { communication: 'bi', rules: { gameTicks: 2000, tickMs: 250 } } };

const serving = (steps: object[], changes = {}, settings = {}) =>
  servingStudy(
    tinyStudy({
      ...PATIENT,
      languages: ['en'],
      factors: null,
      teammates: null,
      timeline: [consent, ...steps],
      ...changes,
    }),
    settings,
  );
const storedAnswers = async (server: StudyServer) =>
  Object.fromEntries((await server.rows('answers')).map(({ questionId, value }) => [questionId, JSON.parse(value)]));

test('a newer tab takes over a running game, the old one says so and can take it back, and a reload leads back in', async () => {
  const server = await serving([game], ENDLESS);
  const link = prolificLink();
  const old = await (await StudyTab.open(server, {}, link)).reach('game');
  await old.startGame();
  await untilPlayable(old.page);

  const newer = await StudyTab.open(server, {}, link);
  await old.page.getByRole('heading', { name: 'The study is open in another tab' }).waitFor();
  await untilPlayable(newer.page);
  await old.button('Continue in this tab').click();
  await newer.shows('replaced');
  await untilPlayable(old.page);
  await old.page.reload();
  await untilPlayable(old.page);
  await old.button('We need bread').click();
  await until(() => old.game.state.chat.some(({ phrase }) => phrase === 'needBread'));
  expect(await server.rows('participants')).toHaveLength(1);
  expect(await server.rows('games')).toHaveLength(1);
});

test('a page waits for a kitchen, sits out an outage, and goes on with its game after a restart', async () => {
  const server = await serving([game], ENDLESS, { limits: { maxGames: 1 } });
  const first = await new Participant(server).reach('game');
  await first.startGame();
  const tab = await (await StudyTab.open(server)).reach('game');
  const { page } = tab;
  await tab.button('Start the game').click();
  await page.getByRole('heading', { name: 'Waiting for a free kitchen' }).waitFor();
  await expectAccessible(page);
  const live = await gameOpenedBy(page, server.lobby, () => first.stop());
  await untilPlayable(page);
  await tab.button('We need bread').click();
  await until(() => live.state.chat.length > 0);

  live.setOutage(true);
  await page.getByText('The server cannot save just now').waitFor();
  live.setOutage(false);
  await untilPlayable(page);

  let badGateways = 0;
  await page.route('**/api/rejoin', (route) =>
    route.fulfill({ status: 502 + (badGateways++ % 3), contentType: 'text/html', body: '<h1>Bad Gateway</h1>' }),
  );
  await server.close();
  await page.getByText('Reconnecting…').waitFor();
  const port = Number(new URL(server.url).port);
  const restarted = await serving([game], ENDLESS, { dataFolder: server.dataFolder, port });
  await until(() => badGateways > 0);
  await page.unroute('**/api/rejoin');
  await page.locator('.curtain').waitFor({ state: 'detached' });
  await untilPlayable(page);
  await page.getByRole('log').getByText('We need bread').waitFor();
  expect((await restarted.rows('games')).map(({ ending }) => ending).sort()).toEqual(['abandoned', null]);

  // A game that cannot be resumed is offered again, with a word of explanation.
  await restarted.store.db.updateTable('logChunks').set({ text: 'junk\n' }).where('seq', '=', 0).execute();
  await restarted.close();
  await serving([game], ENDLESS, { dataFolder: server.dataFolder, port });
  await page.getByText('That game was interrupted').waitFor();
  await tab.button('Start the game').click();
  await untilPlayable(page);
});

test('the last reply is lost: the page says that it is retrying, and the code comes with one copy stored', async () => {
  const server = await serving([form(freeText)]);
  const tab = await (await StudyTab.open(server)).reach('questionnaire');
  let isLosing = true;
  await tab.page.route(`**${STUDY_ROUTES.submit}`, async (route) => {
    const response = await route.fetch();
    await (isLosing ? route.abort() : route.fulfill({ response }));
  });
  await (await tab.prepare()).dblclick();
  await tab.page.getByRole('alert').getByText('We cannot reach the server').waitFor();
  expect(await tab.page.content()).not.toContain(CODES.completed);
  isLosing = false;
  await tab.page.getByText(CODES.completed).waitFor();
  expect(await server.rows('answers')).toMatchObject([{ value: '"Fine."' }]);
  expect(await tab.page.getByText('We cannot reach the server').count()).toBe(0);
});

test('with storage blocked, reload and Back keep the page and 6 of 9 answers, and the game is not played again', async () => {
  const items = Array.from({ length: 9 }, (_, at) => ({
    type: 'likert',
    id: `q${at}`,
    text: `Item ${at}`,
    scale: 'agreement',
  }));
  const server = await serving([game, form(...items)]);
  const browser = await openBrowser(server.url);
  await browser.addInitScript(`for (const shelf of ['localStorage', 'sessionStorage'])
    Object.defineProperty(window, shelf, { get() { throw new DOMException('Blocked', 'SecurityError'); } })`);
  const tab = await (await StudyTab.open(server, {}, '', browser)).reach('questionnaire');
  const { page } = tab;
  for (let item = 0; item < 6; item++) await tab.question(item).getByRole('radio', { name: 'Neither' }).check();
  await page.getByText('Answers saved').waitFor();

  for (const slip of [() => page.reload(), () => page.goBack(), () => page.reload()]) {
    await slip();
    await tab.shows('questionnaire');
    expect(await page.getByRole('radio', { name: 'Neither', checked: true }).count()).toBe(6);
  }
  await tab.button('Continue').click();
  await page.getByRole('alert').getByText('attention: 3').waitFor();
  const unanswered = page.getByRole('radiogroup', { name: 'Item 6' });
  await unanswered.locator('input:focus').waitFor();
  expect(await page.locator(`#${await unanswered.getAttribute('aria-describedby')}`).innerText()).toContain(
    'Please answer',
  );
  await expectAccessible(page);
  expect(Object.values(await storedAnswers(server))).toEqual(Array(6).fill(2));
  expect(await server.rows('participants')).toHaveLength(1);
  expect(await server.rows('games')).toHaveLength(1);
});

test('keys held from a game press nothing, spaces then type, and awkward text comes back exactly', async () => {
  const awkward = ['slow, but "ok"\n蓝帽子更好', '=1+1', '<b>x</b> '];
  const questions = awkward.map((_, at) => ({ type: 'text', id: `q${at}`, text: '<i>Why</i>?' }));
  const server = await serving([game, { ...form(...questions), body: '<img src=x> **Say** it.' }]);
  const tab = await (await StudyTab.open(server)).reach('game');
  const { page } = tab;
  await tab.startGame();
  for (const key of ['Space', 'Enter']) await page.keyboard.down(key);
  await page.locator('.afterword:focus').waitFor();
  await tab.button('Continue').focus();
  for (const key of ['Space', 'Enter']) await page.keyboard.down(key);
  for (const key of ['Space', 'Enter']) await page.keyboard.up(key);
  expect(await tab.button('Continue').getAttribute('aria-disabled')).toBe('false');
  await tab.leaveBy(tab.button('Continue'));

  const boxes = page.getByRole('textbox', { name: '<i>Why</i>?' });
  for (const [at, typed] of awkward.entries()) await boxes.nth(at).pressSequentially(typed);
  await page.reload();
  await tab.shows('questionnaire');
  expect(await Promise.all(awkward.map((_, at) => boxes.nth(at).inputValue()))).toEqual(awkward);
  expect(await page.locator('main :is(b, i, img)').count()).toBe(0);
  expect(await page.locator('.prose').innerText()).toBe('<img src=x> Say it.');
  await page.getByText('Answers saved').waitFor();
  expect(Object.values(await storedAnswers(server)).sort()).toEqual(awkward.toSorted());
});

test('a ranking has no default order, a number is checked, and answers given offline are saved on return', async () => {
  const options = { a: 'Chop', b: 'Fry', c: 'Serve' };
  const server = await serving(
    [
      { type: 'page', id: 'page', title: 'Read me' },
      form(
        { type: 'ranking', id: 'rank', text: 'Rank', options },
        { type: 'number', id: 'age', text: 'Age', min: 18 },
        { type: 'choice', id: 'many', text: 'Any', options, multiple: true },
        { type: 'choice', id: 'one', text: 'One', options, optional: true },
      ),
    ],
    { words: { en: { 'participant.form.faults.tooLow': 'Adults only: {1} or more.' } } },
  );
  const tab = await (await StudyTab.open(server, { isKeyboardOnly: true })).reach('questionnaire');
  const { page } = tab;
  const rank = (name: string) => tab.question(0).getByRole('button', { name });
  await page.getByRole('textbox').fill('17');
  await tab.button('Continue').click();
  await tab.question(0).getByText('Please answer').waitFor();
  await tab.question(1).getByText('Adults only: 18 or more.').waitFor();

  await page.context().setOffline(true);
  for (const name of ['Fry', 'Serve']) await tab.press(rank(name));
  await tab.question(0).getByText('Please give every option a place.').waitFor();
  for (const name of ['Fry', 'Chop', 'Fry']) await rank(name).click();
  await page.getByRole('textbox').fill('３０');
  for (const name of ['Serve', 'Chop']) await page.getByRole('checkbox', { name }).check();
  await page.getByRole('radio', { name: 'Fry' }).check();
  await tab.button('Clear').click();
  await page.getByText('We cannot reach the server').waitFor();
  await expectAccessible(page);
  await page.context().setOffline(false);
  await page.getByText('Answers saved').waitFor();
  expect(await storedAnswers(server)).toEqual({ rank: ['c', 'a', 'b'], age: 30, many: ['a', 'c'] });
});

test('the second half of a double click does not press the next screen’s button', async () => {
  const pages = ['One', 'Two'].map((title) => ({ type: 'page', id: title, title }));
  const tab = await (await StudyTab.open(await serving(pages))).reach('page');
  await tab.leaveBy(tab.button('Continue'));
  await tab.page.mouse.down({ clickCount: 2 });
  await tab.page.mouse.up({ clickCount: 2 });
  expect(await tab.page.locator('.button.primary:hover').getAttribute('aria-disabled')).toBe('false');
  expect(await tab.page.locator('h1').innerText()).toBe('Two');
});

test('"Stop and delete" during a game asks first, works by keyboard, and leaves no answer, game or id', async () => {
  const server = await serving([form(freeText), game], ENDLESS);
  const tab = await (await StudyTab.open(server)).reach('game');
  const { page } = tab;
  await tab.startGame();
  await untilPlayable(page);
  await tab.button('Stop and delete').click();
  await page.getByRole('alertdialog').getByText('Your game is still running.').waitFor();
  await page.keyboard.press('Escape');
  await page.getByRole('alertdialog').waitFor({ state: 'detached' });
  expect(await server.rows('answers')).toHaveLength(1);

  await page.keyboard.press('Enter');
  await expectAccessible(page);
  await tab.tabTo(tab.button('Yes, stop and delete'));
  await page.keyboard.press('Space');
  await page.getByText('Your answers and games have been deleted.').waitFor();
  expect(await page.locator('code').innerText()).toBe(CODES.withdrew);
  for (const table of ['participants', 'identities', 'answers', 'games', 'logs', 'logChunks'] as const) {
    expect(await server.rows(table), table).toEqual([]);
  }
});
