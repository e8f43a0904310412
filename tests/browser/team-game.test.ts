import { expect } from 'vitest';
import { REPLAY_PATHS } from '../../server/console/replay-protocol.ts';
import { REVIEW_ROUTES } from '../../server/console/review-protocol.ts';
import { until } from '../server/serving.ts';
import { Participant } from '../server/study/participant.ts';
import { servingConsole, signIn } from '../support/console.ts';
import { tinyStudy } from '../support/studies.ts';
import { expectAccessible } from './accessibility.ts';
import { openConsole } from './console-tab.ts';
import { openBrowser, test, untilPlayable } from './demo-tab.ts';

/** Only the person may chop, so Pico soon asks them to. */
const TRIO = {
  members: [
    { name: 'Player', roles: ['lettuce', 'request', 'feedback'] },
    { name: 'Pico', roles: ['assemble', 'serve', 'request'], persona: { occupation: 'Lighthouse keeper' } },
    { name: 'Juno', roles: ['beef'] },
  ],
  links: ['Pico > Player', 'Pico - Juno'],
};
const SMALLEST = { viewport: { width: 1000, height: 560 }, reducedMotion: 'reduce' } as const;
const STUDY = {
  factors: null,
  teammates: null,
  teams: { trio: TRIO },
  agent: { mind: 'builtin', player: 'tom' },
  game: { team: 'trio', layout: 'banquet-hall', whileTyping: 'pause', rules: { gameTicks: 100_000, tickMs: 60 } },
  timeline: [
    { type: 'consent', id: 'consent', title: 'Consent', body: 'We record your play.' },
    { type: 'assign' },
    { type: 'game', id: 'game', title: 'Cook' },
  ],
};

test('a person meets their roles and links, answers and talks, and the console shows it by who is looking', async () => {
  const server = await servingConsole(tinyStudy({ ...STUDY, languages: ['en'], title: 'Teams', scales: null }));
  const { query } = await new Participant(server).reach('game');
  const page = await (await openBrowser(server.url, SMALLEST)).newPage();
  const { keyboard } = page;
  const shows = (selector: string, hasText: string) => page.locator(selector, { hasText }).first().waitFor();
  await page.goto(`${server.url}/${query}`);
  await page.getByRole('button', { name: /^Start/ }).click();
  await untilPlayable(page);

  // The person starts under a window.
  await keyboard.press('ArrowUp');
  await keyboard.press('Space');
  await shows('.role-notice', 'Who can: Pico');
  await keyboard.press('2');
  await shows('.barred', 'You and Juno are not linked');
  await keyboard.press('1');
  await page.click('.team-desk [data-kind=rating]');
  await shows('.barred', 'Evaluate');

  await shows('.inbox li', 'Pico');
  await keyboard.press('n');
  await shows('.digest li', 'Declined');

  await page.click('.team-desk [data-kind=feedback]');
  await keyboard.press('Enter');
  await keyboard.type('<b>Pass 2 plates');
  await shows('.pace', 'Clock stopped');
  await expectAccessible(page);
  await page.reload();
  await untilPlayable(page);
  await page.click('.team-desk [data-kind=feedback]');
  expect(await page.inputValue('.team-desk input')).toBe('<b>Pass 2 plates');
  // In one go, so that the reply cannot come while its thread is still in view.
  await page.evaluate(() => {
    for (const part of ['.team-desk [type=submit]', '.whole-team']) document.querySelector(part).click();
  });
  await page.locator('.member[data-seat="2"] .unread').waitFor();
  await keyboard.press('1');
  await shows('.thread .message.own', '<b>Pass 2 plates');
  await page.locator('.member .unread').waitFor({ state: 'detached' });

  await page.click('.whole-team');
  await page.fill('.team-desk input', 'More beef, everyone');
  await keyboard.press('Enter');
  await shows('.digest li', 'More beef, everyone');
  await page.click('.team-desk [data-kind=sharedModel]');
  await page.locator('.team-desk textarea').last().fill('Juno does the beef');
  await page.click('.team-desk [type=submit]');
  await shows('.digest li', 'Shared mental model');

  const [{ id }] = await server.rows('games');
  const path = REPLAY_PATHS.game(id);
  await until(async () => (await server.api.get(path)).reel.backstage.team.memories.some(({ seat }) => seat === 2));
  await page.close();
  const link = await server.api.post(`${REVIEW_ROUTES.link('A')}?pool=test`);
  const { reel } = await (await signIn(server.url, { raterSecret: link.url.split('#')[1] })).get(path);
  expect(reel.cast.map(({ name }) => name)).toEqual(['Participant', 'Pico', 'Juno']);
  expect(reel.team.acts).toContainEqual(expect.objectContaining({ seat: 1, status: 'declined' }));
  expect(reel.team.acts).toContainEqual(expect.objectContaining({ kind: 'sharedModel', team: 'Juno does the beef' }));
  expect(JSON.stringify(reel)).not.toMatch(/Lighthouse|strategies|backstage/);

  const spectator = await openConsole(server, `/console/games/${id}`);
  await spectator.locator('.kitchen-canvas canvas[style*=width]:not([width="1"])').waitFor();
  await spectator.locator('.digest li', { hasText: 'Pass 2 plates' }).waitFor();
  await spectator.getByRole('region', { name: 'Persona' }).getByText('Lighthouse keeper').waitFor();
  await spectator.getByRole('region', { name: 'Beliefs' }).getByText('Participant:').first().waitFor();
  await spectator.getByRole('group', { name: 'Whose mind' }).getByRole('button', { name: 'Juno' }).click();
  await spectator.getByRole('region', { name: 'Persona' }).getByText('None was given').waitFor();
});
