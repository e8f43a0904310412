import { expect, test, vi } from 'vitest';
import { erase } from '../../../experiments/store/erasure.ts';
import { compactLog } from '../../../experiments/store/log-archive.ts';
import { logLine } from '../../../experiments/trial/log-format.ts';
import { parseLog } from '../../../experiments/trial/read-log.ts';
import { replay } from '../../../experiments/trial/replay.ts';
import { FollowedGames } from '../../../server/console/replay/followed-games.ts';
import { reelOf } from '../../../server/console/replay/reel.ts';
import { replayGame } from '../../../server/console/replay/stored-games.ts';
import { addGame, addPerson, NOW, storeWithStudy } from '../../experiments/store/stores.ts';
import { modelLog } from '../../support/model-log.ts';

const VIEW = { cast: [], from: 0, withBackstage: true };
const wholeReel = (text, from = 0) => reelOf(parseLog(text), { ...VIEW, from, file: 'log' });

let played: Promise<string[]> | undefined;

/** The lines of a game with a model, a pause, a restart and timings. */
async function gameLines() {
  played ??= modelLog(60).then((text) => {
    const lines = text.split(/(?<=\n)/);
    const breaks = [
      { type: 'pause', t: 30, reason: 'hidden' },
      { type: 'takeover', t: 30, by: 'another' },
      { type: 'resume', t: 30, pausedMs: 4200 },
      { type: 'timing', t: 30, latenessMs: { 2: 30 }, roundTripMs: { 40: 7 } },
    ];
    return lines.toSpliced(lines.findIndex((line) => line.includes('"tick","t":30,')) + 1, 0, ...breaks.map(logLine));
  });
  return played;
}

async function runningGame(store) {
  const person = await addPerson(store.db);
  const id = await addGame(store.db, person);
  const game = {
    id,
    person,
    text: '',
    seq: 0,
    async append(lines) {
      const text = lines.join('');
      game.text += text;
      await store.db
        .insertInto('logChunks')
        .values({ gameId: id, seq: game.seq++, text })
        .execute();
    },
  };
  return game;
}

test.each([2, 7])('a log that grows by %i lines gives at each step what a whole replay gives', async (size) => {
  const [{ store }, lines] = [await storeWithStudy(), await gameLines()];
  const [game, followed] = [await runningGame(store), new FollowedGames('log')];
  expect(await followed.footageOf(store.db, game.id)).toBeNull();
  let from = 0;
  for (let start = 0; start < lines.length; start += size) {
    await game.append(lines.slice(start, start + size));
    const footage = await followed.footageOf(store.db, game.id);
    const reel = footage.reel({ ...VIEW, from });
    expect(reel).toEqual(wholeReel(game.text, from));
    expect({ ...reel.backstage, ending: reel.ending }).toMatchObject(replay(parseLog(game.text)));
    if (start % 35 === 0) expect(footage.reel(VIEW)).toEqual(wholeReel(game.text));
    from += reel.frames.length;
  }
  expect([from, followed.size]).toEqual([61, 0]);
});

test('old chunks are not read again, readers at one time agree, and damage is refused every time', async () => {
  const [{ store }, lines] = [await storeWithStudy(), await gameLines()];
  const [game, followed] = [await runningGame(store), new FollowedGames('log')];
  const reel = async () => (await followed.footageOf(store.db, game.id)).reel(VIEW);
  const rewriteFirst = (text) => store.db.updateTable('logChunks').set({ text }).where('seq', '=', 0).execute();
  await game.append(lines.slice(0, 10));
  await game.append(lines.slice(10, 20));
  await reel();
  await rewriteFirst('not a log\n');
  await game.append(lines.slice(20, 30));
  expect(await reel()).toEqual(wholeReel(game.text));

  await rewriteFirst(lines.slice(0, 10).join(''));
  await game.append(lines.slice(30, 40));
  expect(await Promise.all([reel(), reel(), reel()])).toEqual(Array(3).fill(wholeReel(game.text)));

  await game.append(lines.slice(50, 70));
  for (const _ of [1, 2]) await expect(reel()).rejects.toThrow(/line 4\d: expected tick/);
});

test('only a few games are kept, and not for long', async () => {
  const [{ store }, lines] = [await storeWithStudy(), await gameLines()];
  const [few, brief] = [{ keepMs: 60_000 }, { keepMs: 1 }].map((it) => new FollowedGames('log', { games: 2, ...it }));
  for (const _ of [1, 2, 3]) {
    const game = await runningGame(store);
    await game.append(lines.slice(0, 5));
    for (const followed of [few, brief]) await followed.footageOf(store.db, game.id);
  }
  await vi.waitUntil(() => brief.size === 0);
  expect(few.size).toBe(2);
});

test('a followed game is kept from raters of another pool, survives compaction, and is gone once erased', async () => {
  const [{ store }, lines] = [await storeWithStudy(), await gameLines()];
  const [kept, erased] = [await runningGame(store), await runningGame(store)];
  const view = ({ id }, actor = { role: 'experimenter' }) =>
    store.snapshot((db) => replayGame(db, { study: 'tiny', id, actor, now: NOW, from: 0 }));
  for (const game of [kept, erased]) {
    await game.append(lines.slice(0, 20));
    expect((await view(game)).reel.backstage.metrics).toEqual(replay(parseLog(game.text)).metrics);
  }
  const raterOf = async (pool) => {
    const rater = { id: pool, study: 'tiny', pool, seat: 'A', secretHash: pool, linkedAt: NOW };
    await store.db.insertInto('raters').values(rater).execute();
    return { role: 'rater', raterId: pool };
  };
  await expect(view(kept, await raterOf('test'))).rejects.toThrow('no such game');
  expect((await view(kept, await raterOf('live'))).reel).not.toHaveProperty('backstage');

  await kept.append(lines.slice(20));
  await compactLog(store, kept.id);
  expect((await view(kept)).reel.frames).toEqual(wholeReel(kept.text).frames);
  await erase(store, erased.person);
  await expect(view(erased)).rejects.toThrow('no such game');
});
