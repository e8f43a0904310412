import type { Page } from 'playwright-core';
import type { LiveGame } from '../../server/live-game.ts';
import { until } from '../server/serving.ts';

export const boxOn = (page: Page) => page.locator('.direction-form input');

/** From the game to the box and back, by keyboard. The box may have the focus already, after pointing. */
export async function direct(page: Page, words: string): Promise<void> {
  if (!(await page.locator('.direction-form input:focus').count())) await page.keyboard.press('Enter');
  await page.keyboard.insertText(words);
  await page.keyboard.press('Enter');
}

export async function clickTile(page: Page, game: LiveGame, x: number, y: number): Promise<void> {
  const canvas = page.locator('canvas');
  const tile = ((await canvas.boundingBox())?.width ?? 0) / game.trial.kitchen.layout.width;
  await canvas.click({ position: { x: (x + 0.5) * tile, y: (y + 0.5) * tile } });
}

/** Waits until the canvas itself draws a picture of each of these names. */
export async function untilDrawn(page: Page, ...names: string[]): Promise<void> {
  await page.evaluate(`if (!window.drawn) {
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = function (picture, ...rest) {
      window.drawn.add(picture.id);
      return drawImage.call(this, picture, ...rest);
    };
  }
  window.drawn = new Set();`);
  await until(() => page.evaluate(`${JSON.stringify(names)}.every((name) => drawn.has(name))`));
}

/** Stands in for the browser's speech recognition, which needs a microphone and a service. A test speaks for it. */
export const STAND_IN_RECOGNISER = `window.SpeechRecognition = class {
  start() { window.recogniser = this; }
  hear(transcript) { this.onresult({ results: [[{ transcript }]] }); }
  fail(error) { this.onerror({ error }); this.onend?.(); }
  stop() { this.onend(); }
  abort() { this.isAborted = true; }
};`;
