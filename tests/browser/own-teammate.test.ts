import { rmSync } from 'node:fs';
import { expect } from 'vitest';
import { parsePlayer } from '../../agent/player-spec.ts';
import { COMMAND, ownFolder } from '../server/outside/own-folder.ts';
import { serve } from '../server/serving.ts';
import { expectToFit, openDemo, test } from './demo-tab.ts';

test('the demo waits for a program, and shows its macro, its words as text and its failure, but no mind', async () => {
  const own = ownFolder({ hold: '' });
  const server = await serve({ teammate: parsePlayer(COMMAND, own.folder), rules: { tickMs: 250 } });
  const page = await openDemo(server.url);
  expect(await page.locator('main').innerText()).not.toMatch(/mind/i);
  await expectToFit(page);
  await page.getByRole('button', { name: 'Start cooking' }).click();
  await page.getByText('Your teammate is getting ready').waitFor();
  rmSync(own.path('hold'));
  await page.locator('.mind-doing', { hasText: /lettuce/i }).waitFor();
  await page.getByText('<b>Hello</b>').first().waitFor();
  own.write('crash', '0');
  await page.getByText('The teammate has failed').waitFor();
  expect(await page.locator('body').innerText()).not.toMatch(/PRIVATE|Belief/);
});
