import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import type { Coaching } from '../../experiments/tutorial/coaching.ts';
import { pupilAction } from '../../experiments/tutorial/pupil.ts';
import type { LiveGame } from '../../server/live-game.ts';
import type { Lobby } from '../../server/lobby.ts';
import { type Playing, STUDY_ROUTES } from '../../server/study-protocol.ts';
import { playKey } from './keyboard-cook.ts';

/** The server's side of the game that `open` leads a participant's page into, such as by a click on Start. */
export async function gameOpenedBy(page: Page, lobby: Lobby, open: () => Promise<unknown>): Promise<LiveGame> {
  const [response] = await Promise.all([
    page.waitForResponse((reply) => reply.url().endsWith(STUDY_ROUTES.play) && reply.ok()),
    open(),
  ]);
  const { ticket } = (await response.json()) as Playing;
  const game = ticket && lobby.find(ticket.token);
  if (!game) throw new Error('The page was given no game');
  return game;
}

/**
 * Follows the tutorial's hints with real key presses, until it ends or `stopsAt` says so. That is asked once for each
 * new hint, when the page shows it.
 */
export async function followTutorial(
  page: Page,
  game: LiveGame,
  stopsAt?: (coaching: Coaching) => Promise<boolean> | boolean,
): Promise<void> {
  if (game.phase === 'ended') return;
  await page.locator('.tutorial-game:has(canvas):not(:has(.curtain))').waitFor();
  let lastHint = '';
  for (let { coaching } = game; coaching && game.phase !== 'ended'; { coaching } = game) {
    if (stopsAt && coaching.hint !== lastHint) {
      lastHint = coaching.hint;
      const isShown = () => page.locator(`[data-hint="${lastHint}"]`).isVisible();
      while (game.coaching?.hint === lastHint && !(await isShown())) await sleep(2);
      if (await stopsAt(coaching)) return;
    } else await playKey(page, game, pupilAction(game.trial.kitchen, coaching));
  }
}
