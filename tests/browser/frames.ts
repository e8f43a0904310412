import type { Page } from 'playwright-core';

/** The person's chef as one frame drew it. Places are in tiles, and times in ms on the page's clock. */
export interface Frame {
  readonly at: number;
  readonly x: number;
  readonly y: number;
  /** The name of the body's picture, which includes its facing. */
  readonly body: string;
}

export interface Film {
  readonly frames: Frame[];
  /** Each key press, with the number of frames that had been drawn before it. */
  readonly presses: { readonly at: number; readonly code: string; readonly frame: number }[];
}

/** Watches the canvas's own drawing calls, so that what is checked is what reached the screen. */
const CAMERA = `{
  const film = (window.film = { frames: [], presses: [] });
  const { drawImage } = CanvasRenderingContext2D.prototype;
  let place;
  CanvasRenderingContext2D.prototype.drawImage = function (picture, ...rest) {
    const tilePx = this.canvas.width / window.filmColumns;
    const { e, f } = this.getTransform();
    // The shadow is drawn 0.32 of a tile below the chef's centre, and does not bob.
    if (picture.id === 'shadow toque') place = { x: e / tilePx - 0.5, y: f / tilePx - 0.82 };
    if (picture.id?.startsWith('chef toque')) film.frames.push({ ...place, at: performance.now(), body: picture.id });
    return drawImage.call(this, picture, ...rest);
  };
  const onKey = ({ timeStamp, code }) => film.presses.push({ at: timeStamp, code, frame: film.frames.length });
  addEventListener('keydown', onKey, true);
}`;

/** Starts to record. The function that it returns gives all that has been recorded. */
export async function startFilming(page: Page, columns: number): Promise<() => Promise<Film>> {
  await page.evaluate(`window.filmColumns = ${columns}; ${CAMERA}`);
  await page.waitForFunction(() => (globalThis as unknown as { film: Film }).film.frames.length > 0);
  return () => page.evaluate('window.film');
}
