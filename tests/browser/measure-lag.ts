// Measures how the game feels over a slow network, from what Chromium draws. Build first.
//   node --import tsx tests/browser/measure-lag.ts [ROUND_TRIP_MS]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { builtinMind } from '../../agent/builtin/builtin-mind.ts';
import { DIRECTIONS, type Direction } from '../../env/actions.ts';
import { neighbour, type Point, pointOf } from '../../env/layout.ts';
import { pick, randomStream } from '../../env/random.ts';
import { readLog } from '../../experiments/trial/read-log.ts';
import { replay } from '../../experiments/trial/replay.ts';
import { startServer } from '../../server/start-server.ts';
import { startNetwork } from '../server/network.ts';
import { launchChromium } from './chromium.ts';
import { type Film, startFilming } from './frames.ts';
import { KEYS } from './keyboard-cook.ts';

const roundTripMs = Number(process.argv[2] ?? 200);
const dataFolder = mkdtempSync(join(tmpdir(), 'mtom-'));
const mind = { source: builtinMind, stopReason: () => null };
const server = await startServer({ port: 0, host: '127.0.0.1', dataFolder, mind, report: console.error });
const network = await startNetwork(server.url, roundTripMs);
const browser = await launchChromium();
try {
  const { film, log } = await walkAbout();
  const path: Point[] = [];
  replay(readLog(join(server.logFolder, log)), log, ({ kitchen }) => {
    path.push(pointOf(kitchen.layout, kitchen.chefs[0]?.cell ?? 0));
  });
  report(film, path);
} finally {
  await browser.close();
  network.close();
  await server.close();
  rmSync(dataFolder, { recursive: true });
}

/** One whole game in the shared ring. Each press is a new direction, so that it can be seen as a turn. */
async function walkAbout(): Promise<{ film: Film; log: string }> {
  const page = await browser.newPage({ viewport: { width: 1366, height: 650 } });
  await page.goto(network.url);
  await page.getByRole('button', { name: 'Start cooking' }).click();
  await page.locator('.game-panel:has(canvas):not(:has(.curtain))').waitFor();
  const game = server.lobby.find(await page.evaluate<string>(`JSON.parse(sessionStorage['mtom-demo']).token`));
  if (!game) throw new Error('The game did not start');
  const { layout, rules } = game.trial.kitchen;
  const filmed = await startFilming(page, layout.width);
  const random = randomStream(1, 'keys');
  let last: Direction = 'left';
  while (game.trial.kitchen.t < rules.gameTicks - 12) {
    const cell = game.trial.kitchen.chefs[0]?.cell ?? 0;
    const turns = DIRECTIONS.filter((way) => way !== last);
    const open = turns.filter((way) => layout.tiles[neighbour(layout, cell, way)] === 'floor');
    last = pick(open.length > 0 ? open : turns, random());
    await page.keyboard.press(KEYS[last], { delay: pick([60, 60, 600, 900], random()) });
    await sleep(200 + 100 * random());
  }
  await game.closed;
  return { film: await filmed(), log: game.result?.log ?? '' };
}

function report({ frames, presses }: Film, path: readonly Point[]): void {
  const waits = presses.map(({ at, code, frame }) => {
    const shown = frames.findIndex(({ body }, index) => index >= frame && body.includes(code.slice(5).toLowerCase()));
    return { frames: shown - frame + 1, ms: (frames[shown]?.at ?? Number.NaN) - at };
  });
  const ms = waits.map((wait) => wait.ms).sort((one, other) => one - other);
  const at = (share: number): string => `${ms[Math.ceil(share * ms.length) - 1]?.toFixed(1)} ms`;
  const [drawn, played] = [tilesAlong(frames), tilesAlong(path)];
  const takenBack = played.reduce((rest, tile) => (rest[0] === tile ? rest.slice(1) : rest), drawn);
  const seconds = ((frames.at(-1)?.at ?? 0) - (frames[0]?.at ?? 0)) / 1000;
  console.log(`Round trip: ${roundTripMs} ms. Frames a second: ${(frames.length / seconds).toFixed(1)}`);
  console.log(`Presses drawn in the next frame: ${waits.filter((wait) => wait.frames === 1).length} of ${ms.length}`);
  console.log(`Press to drawing: median ${at(0.5)}, 95th percentile ${at(0.95)}, longest ${at(1)}`);
  console.log(`Steps drawn: ${drawn.length - 1}. Steps played: ${played.length - 1}`);
  console.log(`The drawn path ${takenBack.length === 0 ? 'never leaves' : 'LEAVES'} the played one`);
}

function tilesAlong(places: readonly Point[]): string[] {
  const tiles = places.map(({ x, y }) => `${Math.round(x)},${Math.round(y)}`);
  return tiles.filter((tile, index) => tile !== tiles[index - 1]);
}
