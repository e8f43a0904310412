import type { BrowserContextOptions, Locator, Page } from 'playwright-core';
import { until } from '../server/serving.ts';
import type { ConsoleClient } from '../support/console.ts';
import { openBrowser } from './demo-tab.ts';

/** A console page in a browser of its own, with the session of `api` if there is one. */
export async function openConsole(
  { url, api }: { url: string; api?: ConsoleClient },
  path = '/console',
  { maySkipTime = false, ...options }: BrowserContextOptions & { maySkipTime?: boolean } = {},
): Promise<Page> {
  const context = await openBrowser(url, { baseURL: url, ...options });
  const [name, value] = api?.cookie.split('=') ?? [];
  if (name) await context.addCookies([{ name, value, url, httpOnly: true, sameSite: 'Strict' }]);
  if (maySkipTime) await context.clock.install();
  const page = await context.newPage();
  await page.goto(path);
  return page;
}

const POLL_MS = 5000;

/** Waits for what the page's own polling must bring, but skips the gaps between polls. It needs `maySkipTime`. */
export async function polledInto(part: Locator): Promise<void> {
  await until(async () => {
    await part.page().clock.fastForward(POLL_MS);
    return part.waitFor({ timeout: 1500 }).then(
      () => true,
      () => false,
    );
  });
}
