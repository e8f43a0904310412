import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { PAY_ROUTES } from '../../../server/console/pay-protocol.ts';
import { servingSimulated } from '../../support/console.ts';
import { expectAccessible } from '../accessibility.ts';
import { openConsole } from '../console-tab.ts';
import { test } from '../demo-tab.ts';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true }).first();
const confirm = (page: Page, name: string | RegExp) => page.getByRole('dialog').getByRole('button', { name }).click();
const tab = (page: Page, name: string) => page.getByRole('tab', { name }).click();

test('a dry run of paying simulated participants, from approval to erasure', async () => {
  const server = await servingSimulated();
  const statement = () => server.api.get(PAY_ROUTES.statement);
  const { groups } = await statement();
  const page = await openConsole(server, '/console/pay?pool=test');
  await page.getByRole('heading', { name: 'Pay: dry run' }).waitFor();
  await button(page, 'Withhold').waitFor();
  await expectAccessible(page);

  await tab(page, 'Bonuses');
  await page.getByText('Ranked when the group closes').first().waitFor();
  expect(await button(page, 'Make dry-run batches').isDisabled()).toBe(true);
  for (const index of groups.keys()) {
    await button(page, 'Close').click();
    await confirm(page, 'Close group');
    await page.getByText('Closed by hand').nth(index).waitFor();
  }
  await expectAccessible(page);

  // Another tab withholds someone's pay while the total is on show.
  await button(page, 'Make dry-run batches').click();
  const winner = (await statement()).accounts.find(({ dueCents }) => dueCents > 0);
  await server.api.post(PAY_ROUTES.decision, {
    participantId: winner.participantId,
    decision: 'withhold',
    reason: '<b>Bot',
  });
  await confirm(page, /^Record/);
  await page.getByText('The amounts have changed').waitFor();
  await confirm(page, 'Cancel');
  await tab(page, 'Approve');
  await page.getByText('<b>Bot').waitFor();
  await button(page, 'Undo').click();
  await page.getByText('0 withheld').waitFor();

  const { due } = await statement();
  await tab(page, 'Bonuses');
  await button(page, 'Make dry-run batches').click();
  await button(page, `Record $${(due.sums[0].cents / 100).toFixed(2)}`).dblclick();
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download dry run').click()]);
  expect(file.suggestedFilename()).toMatch(/^DRY-RUN-do-not-pay-batch-\d\.txt$/);
  expect(readFileSync(await file.path(), 'utf8')).toContain('would get USD');
  expect((await statement()).batches).toHaveLength(due.files);
  await button(page, 'Download again').click();
  await page.getByRole('dialog').getByText('Paying it twice pays twice.').waitFor();
  await confirm(page, 'Cancel');
  // The batches come in no fixed order, and only Prolific's leaves someone with a platform id unpaid.
  await page
    .getByRole('row', { name: /Prolific/ })
    .getByRole('button', { name: 'Void', exact: true })
    .click();
  await page.getByRole('checkbox').check();
  await confirm(page, 'Void batch');
  await page.getByText('Void since').waitFor();
  await expectAccessible(page);

  const { platformId } = (await statement()).accounts.find(({ dueCents, platformId }) => dueCents > 0 && platformId);
  await tab(page, 'Check Prolific');
  const buffer = Buffer.from(`\uFEFFParticipant id\tStatus\r\n${platformId}\tTIMED-OUT\r\n`, 'utf16le');
  await page.getByLabel('submissions, as CSV').setInputFiles({ name: 'export.csv', mimeType: 'text/csv', buffer });
  await page.getByRole('table', { name: 'Finished here, timed out on Prolific' }).getByText(platformId).waitFor();
  await expectAccessible(page);

  await tab(page, 'Erase');
  await page.getByLabel('Platform id').fill(platformId);
  await page.keyboard.press('Enter');
  await button(page, 'Erase').click();
  await page.getByText(/A bonus of \$[\d.]+ is unpaid/).waitFor();
  await page.getByRole('checkbox').check();
  await confirm(page, 'Erase for good');
  await page.getByText('Erased from the test data.').waitFor();
  expect(JSON.stringify(await server.rows('identities')) + page.url()).not.toContain(platformId);
  expect(server.problems).toEqual([]);
});
