import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, test as baseTest, expect, onTestFinished } from 'vitest';
import { type TestServer, until } from '../server/serving.ts';
import { findChromium, launchChromium, NO_CHROMIUM } from './chromium.ts';

const POLICY_COMPLAINT = /Content.Security.Policy|Permissions.Policy/i;

let launching: Promise<Browser> | undefined;

async function closeBrowser(): Promise<void> {
  const launched = launching;
  launching = undefined;
  await (await launched)?.close();
}

const isSkipped = !findChromium() && !process.env.CI;
// The default reporter does not show why a test was skipped.
if (isSkipped) process.stderr.write(`Skipping browser tests. ${NO_CHROMIUM}\n`);

/** Skipped where there is no Chromium, except in CI, where that is a failure. */
export function test(name: string, body: () => Promise<void>): void {
  // Test files share this module, so each must ask for its own clean-up.
  afterAll(closeBrowser);
  baseTest(name, { timeout: 120_000 }, async ({ skip }) => {
    skip(isSkipped, NO_CHROMIUM);
    await body();
  });
}

/** A browser with a small laptop's window. A script error, policy violation or request to another site fails the test. */
export async function openBrowser(url: string, options: BrowserContextOptions = {}): Promise<BrowserContext> {
  launching ??= launchChromium();
  const context = await (await launching).newContext({ viewport: { width: 1366, height: 650 }, ...options });
  const faults: string[] = [];
  context.on('weberror', (fault) => faults.push(String(fault.error())));
  context.on('request', (request) => request.url().startsWith(url) || faults.push(request.url()));
  context.on('console', (line) => POLICY_COMPLAINT.test(line.text()) && faults.push(line.text()));
  await context.addInitScript(() =>
    // Chromium prints nothing of a violation that the page catches, such as a probe for `eval`.
    addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI, sourceFile }) =>
      console.error(`Content Security Policy: ${violatedDirective} blocked ${blockedURI} in ${sourceFile}`),
    ),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return context;
}

export async function openDemo(url: string, options: BrowserContextOptions = {}): Promise<Page> {
  const page = await (await openBrowser(url, options)).newPage();
  await page.goto(url);
  await page.getByRole('button', { name: 'Start cooking' }).waitFor();
  return page;
}

export async function gameOf(page: Page, server: TestServer) {
  await page.locator('.game-panel').waitFor();
  return server.game(await page.evaluate<string>(`JSON.parse(sessionStorage.getItem('mtom-demo')).token`));
}

export async function untilPlayable(page: Page): Promise<void> {
  await page.locator(':is(.game-panel, .team-game):has(canvas):not(:has(.curtain))').waitFor();
}

/** Picks settings by their labels, starts the game and waits until it takes keys. */
export async function startGame(page: Page, server: TestServer, ...labels: string[]) {
  for (const name of labels) await page.getByRole('radio', { name: new RegExp(`^${name}`) }).check();
  await page.getByRole('button', { name: 'Start cooking' }).click();
  const game = await gameOf(page, server);
  await untilPlayable(page);
  return game;
}

/** Key changes that the page gets in one go, so that a busy machine cannot stretch a tap into a hold. */
export async function tap(page: Page, ...codes: string[]): Promise<void> {
  await page.evaluate(`for (const code of ${JSON.stringify(codes)}) for (const type of ['keydown', 'keyup'])
    document.activeElement.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true, cancelable: true }))`);
}

export async function setHidden(page: Page, isHidden: boolean): Promise<void> {
  await page.evaluate(`Object.defineProperty(document, 'hidden', { value: ${isHidden}, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'))`);
}

/** Whatever is cut off by the window, or makes it scroll. */
export async function expectToFit(page: Page): Promise<void> {
  await until(() => page.evaluate('document.getAnimations().every((a) => a.effect.getTiming().iterations > 1)'));
  const outside = await page.evaluate(`[...document.querySelectorAll('html, .card, button, canvas, .ticket, .hands')]
    .filter((part) => {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      const spills = part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1;
      return spills || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    })
    .map((part) => part.className || part.tagName)`);
  expect(outside).toEqual([]);
}
