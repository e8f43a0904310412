import { expect } from 'vitest';
import { Participant, prolificId, prolificLink } from '../../server/study/participant.ts';
import { SIMULATED, servingSimulated } from '../../support/console.ts';
import { CODES } from '../../support/studies.ts';
import { expectAccessible } from '../accessibility.ts';
import { openConsole, polledInto } from '../console-tab.ts';
import { test } from '../demo-tab.ts';

test('an experimenter follows the study, finds a person and helps them, and their open page follows', async () => {
  const server = await servingSimulated();
  const page = await openConsole(server, '/console', { maySkipTime: true });
  const click = (name) => page.getByRole('button', { name, exact: true }).click();
  const arrived = page.getByRole('row', { name: /^Arrived/ });
  await arrived.getByText(String(SIMULATED), { exact: true }).waitFor();
  expect(await page.getByRole('table', { name: 'Groups and conditions' }).getByText('finished').count()).toBe(8);
  await expectAccessible(page);

  const platformId = prolificId();
  const person = await new Participant(server, prolificLink(platformId)).reach('tutorial');
  const game = await person.startGame();
  await polledInto(arrived.getByText(String(SIMULATED + 1), { exact: true }));
  const { id } = (await server.rows('games')).find(({ ending }) => ending === null);
  expect(await page.getByRole('link', { name: 'Spectate' }).getAttribute('href')).toContain(`/console/games/${id}`);
  await game.room.leave();

  await page.getByRole('link', { name: /^\d+ completed in bi$/ }).click();
  const rows = page.getByRole('table', { name: 'People' }).locator('tbody tr');
  await rows.first().waitFor();
  const done = (await server.rows('participants')).filter(
    ({ groupId, outcome }) => groupId === 'bi' && outcome === 'completed',
  );
  expect(await rows.count()).toBe(done.length);
  await expectAccessible(page);
  await rows.first().getByRole('link').click();
  await page.getByText('Ended: completed.').waitFor();
  await page.getByRole('button', { name: 'Let them retry' }).last().click();
  await page.getByRole('dialog').getByText('no longer blind').waitFor();
  await click('Close');
  await expectAccessible(page);

  await person.finishGame();
  const theirs = await openConsole({ url: server.url }, `/${person.query}`, { maySkipTime: true });
  await theirs.locator('[data-screen=tutorial]').waitFor();
  await page.goto('/console/people');
  await page.getByRole('searchbox').fill(`  ${platformId.toUpperCase()} `);
  await page.keyboard.press('Enter');
  await page.getByLabel('New note').fill('<img src=x> wrote in');
  await click('Add note');
  await page.getByRole('listitem').getByText('<img src=x> wrote in').waitFor();
  expect(page.url()).not.toContain(platformId);

  await click('Let them retry');
  await page.getByLabel('Reason').fill('It froze');
  await click('Grant the retry');
  await page.getByText('Superseded').waitFor();
  await polledInto(theirs.getByText('The researchers have let you play this game again.'));

  for (const outcome of ['technicalProblem', 'completed']) {
    await click('Issue a code');
    await page.getByLabel('Outcome').selectOption(outcome);
    await page.getByLabel('Reason').fill('It froze again');
    await click('Issue the code');
    await polledInto(theirs.getByText(CODES[outcome]));
  }
  await expect.poll(() => page.getByLabel('Their code').inputValue(), { timeout: 30_000 }).toBe(CODES.completed);
});
