import { expect } from 'vitest';
import { Participant } from '../../server/study/participant.ts';
import { SIMULATED, servingSimulated } from '../../support/console.ts';
import { CODES } from '../../support/studies.ts';
import { expectAccessible } from '../accessibility.ts';
import { openConsole, polledInto } from '../console-tab.ts';
import { test } from '../demo-tab.ts';

test('an experimenter goes live, sets a target, pauses intake, previews a step and invites two people', async () => {
  const server = await servingSimulated();
  const page = await openConsole(server, '/console/run', { maySkipTime: true });
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const tab = (name: string) => page.getByRole('tab', { name }).click();
  const confirm = (name: string) => page.getByRole('dialog').getByRole('button', { name }).click();

  expect(await page.getByRole('textbox', { name: 'Prolific link' }).inputValue()).toContain(
    `${server.url}/?PROLIFIC_PID=`,
  );
  expect(await page.getByRole('table', { name: 'Prolific codes' }).textContent()).toContain(CODES.failedQuiz);
  expect(await page.getByRole('table', { name: 'Versions' }).getByRole('cell').nth(2).textContent()).toBe(
    `${SIMULATED}`,
  );
  await expectAccessible(page);
  await button('Go live').click();
  await confirm('Go live');
  await page.waitForURL('**/run?pool=live');
  await page.getByRole('heading', { name: 'The study is live' }).waitFor();

  await tab('Targets');
  await page.getByLabel('Target of bi').fill('30');
  await page.keyboard.press('Enter');
  await button('Reset to 20').waitFor();
  expect(await server.rows('targets')).toMatchObject([{ groupId: 'bi', target: 30 }]);
  await expectAccessible(page);
  await button('Reset to 20').click();
  await page.getByText('80 usable completions wanted').waitFor();

  await button('Pause intake').click();
  await confirm('Pause intake');
  await page.getByText('Intake has been paused').waitFor();
  const newcomer = await new Participant(server).reach('waiting');

  await tab('Previews');
  const game = page.getByRole('option', { name: /\(on, round 1\)/ }).first();
  await page.getByRole('combobox', { name: 'Step' }).selectOption((await game.getAttribute('value')) ?? '');
  await page.getByRole('combobox', { name: 'Language' }).selectOption({ label: 'zh' });
  await button('Make link').click();
  const [preview] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('link', { name: 'Open' }).click(),
  ]);
  await preview.getByText('预览：不计入研究数据').waitFor();
  await page.bringToFront();
  await expectAccessible(page);
  await button('Revoke').click();
  await page.getByText('No preview links').waitFor();
  await preview.reload();
  await preview.getByText('This link no longer works').waitFor();
  await preview.close();

  await button('Resume intake').click();
  await button('Pause intake').waitFor();
  expect((await newcomer.pulse()).type).toBe('device');

  await tab('Invitations');
  await button('Invite people').click();
  await page.getByLabel('Names, one a line').fill('<b>P01</b>\nP02\np02');
  await confirm('Make links');
  await page.getByRole('alert').getByText('is in the list twice').waitFor();
  await page.getByLabel('Names, one a line').fill('<b>P01</b>\nP02');
  await confirm('Make links');
  const link = await page.getByRole('textbox', { name: 'Link for <b>P01</b>' }).inputValue();
  await new Participant(server, new URL(link).search).reach('page');
  await polledInto(page.getByRole('row', { name: /<b>P01<\/b>.*Begun/ }));
  await expectAccessible(page);
  await page.getByRole('row', { name: /^P02/ }).getByRole('button', { name: 'Revoke' }).click();
  await confirm('Revoke');
  await page.getByRole('link', { name: 'P02' }).waitFor({ state: 'detached' });
});
