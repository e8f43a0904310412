import { expect, onTestFinished } from 'vitest';
import { GAME_EN } from '../../client/text/en/game.ts';
import { healthOf } from '../../experiments/metrics/health.ts';
import { readLogText } from '../../experiments/store/game-logs.ts';
import { openStore } from '../../experiments/store/store.ts';
import { parseLog } from '../../experiments/trial/read-log.ts';
import { replay } from '../../experiments/trial/replay.ts';
import { crashStudy, GAME } from '../server/crash/crash-study.ts';
import { mortalServer } from '../server/crash/mortal-server.ts';
import { until } from '../server/serving.ts';
import { test, untilPlayable } from './demo-tab.ts';
import { StudyTab } from './study-tab.ts';

test('the server is killed in a game: the page says so, comes back by itself, and the same game goes on', async () => {
  const game = { communication: 'bi', rules: { gameTicks: 5000, tickMs: 250 } };
  const server = await mortalServer(crashStudy([GAME], { game }));
  onTestFinished(server.close);
  await server.start();
  const tab = await (await StudyTab.open(server)).reach('game');
  const { page } = tab;
  let loads = 0;
  page.on('load', () => loads++);
  const store = await openStore(server.dataFolder, { role: 'reader' });
  onTestFinished(() => store.close());
  const untilSaid = (phrase) =>
    until(async () => {
      const [row, ...others] = await store.db.selectFrom('games').select('id').execute();
      expect(others).toEqual([]);
      const text = await readLogText(store.db, row.id);
      return text?.includes(`"${phrase}"`) && parseLog(text);
    });

  await tab.button('Start the game').click();
  await untilPlayable(page);
  await tab.button('We need bread').click();
  const before = await untilSaid('needBread');
  await server.kill();
  await page.getByText(GAME_EN.notices.reconnecting.body).waitFor();
  await server.start();
  await untilPlayable(page);
  await tab.button('We need beef').click();

  const after = await untilSaid('needBeef');
  expect(after.entries.slice(0, before.entries.length)).toEqual(before.entries);
  expect(replay(after).metrics.ticks).toBeGreaterThan(replay(before).metrics.ticks);
  expect(healthOf(after)).toMatchObject({ restarts: 1, pauses: { crash: 1 }, disconnects: 0 });
  expect(loads).toBe(0);
});
