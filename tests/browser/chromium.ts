import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

export const NO_CHROMIUM = 'Chromium was not found. Put chromium on PATH, or set CHROMIUM_PATH.';

export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return process.env.CHROMIUM_PATH || NAMES.flatMap((name) => folders.map((at) => join(at, name))).find(existsSync);
}

/** Chromium reads only the last `--disable-features`, so ours must repeat Playwright's. */
const OFF_IN_PLAYWRIGHT = [
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
];

/** Each window would start renderers for an address bar that nobody sees, which cost more than most of our pages. */
const UNSEEN = [
  'PreloadTopChromeWebUI',
  'SpareRendererForSitePerProcess',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'WebUIOmniboxPopup',
];

export function launchChromium(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(NO_CHROMIUM);
  const features = `--disable-features=${[...OFF_IN_PLAYWRIGHT, ...UNSEEN]}`;
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic', features] });
}
