import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { expect, vi } from 'vitest';
import { temporaryFolder } from '../../server/serving.ts';
import { servingSimulated } from '../../support/console.ts';
import { expectAccessible } from '../accessibility.ts';
import { openConsole } from '../console-tab.ts';
import { openBrowser, test } from '../demo-tab.ts';

// At low priority, the tests that run beside this one could starve a job.
vi.mock('node:os', async (original) => ({ ...(await original()), setPriority: vi.fn() }));

test('an experimenter downloads the dataset and the report, and saves a figure that opens alone', async () => {
  const server = await servingSimulated();
  const folder = temporaryFolder();
  async function saved(page, control) {
    await control.waitFor({ timeout: 60_000 });
    const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
    const path = join(folder, download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  const page = await openConsole(server, '/console/data');
  await page.getByLabel('For spreadsheets').check();
  await page.getByRole('button', { name: 'Make the dataset' }).click();
  const zip = await saved(page, page.getByRole('link', { name: 'Download the dataset' }));
  const [, table] = Object.entries(unzipSync(readFileSync(zip))).find(([name]) => name.endsWith('.csv'));
  expect([...table.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  await page.getByRole('button', { name: 'Make the report' }).click();
  const file = await saved(page, page.getByRole('link', { name: 'Download the report' }));
  await expectAccessible(page);

  const report = await (await openBrowser(pathToFileURL(folder).href)).newPage();
  await report.goto(pathToFileURL(file).href);
  await expectAccessible(report);
  const figure = await saved(report, report.locator('#preference').getByRole('button', { name: 'Download SVG' }));
  await report.goto(pathToFileURL(figure).href);
  expect(await report.evaluate('[document.documentElement.nodeName, document.querySelector("parsererror")]')).toEqual([
    'svg',
    null,
  ]);
  expect(await report.evaluate('document.documentElement.textContent')).toContain('Simulated participants');
  expect(server.problems).toEqual([]);
});
