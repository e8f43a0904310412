import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished } from 'vitest';
import { prolificLink } from '../server/study/participant.ts';
import { servingConsole } from '../support/console.ts';
import { tinyStudy } from '../support/studies.ts';
import { openBrowser, test } from './demo-tab.ts';
import { PATIENT } from './study-tab.ts';

test('another site can show the study in a frame, as MTurk does, but not the console', async () => {
  const server = await servingConsole(tinyStudy(PATIENT));
  const frames = `<iframe src="${server.url}/${prolificLink()}" width="1300" height="640"></iframe>
    <iframe src="${server.url}/console"></iframe>`;
  const site = createServer((_, response) => response.setHeader('Content-Type', 'text/html').end(frames));
  await once(site.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => site.close().closeAllConnections());
  const context = await openBrowser(server.url);
  // That site's own requests, and the refusal of its second frame, are no faults of ours.
  context.removeAllListeners('request');
  context.removeAllListeners('console');
  const page = await context.newPage();
  const blocked = page.waitForEvent('requestfailed');
  await page.goto(`http://localhost:${site.address().port}`);
  await page.frameLocator('iframe >> nth=0').locator('[data-screen]').waitFor();
  expect(await server.rows('participants')).toHaveLength(1);
  const request = await blocked;
  expect([request.url(), request.failure().errorText]).toEqual([
    `${server.url}/console`,
    'net::ERR_BLOCKED_BY_RESPONSE',
  ]);
});
