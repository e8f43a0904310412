import { expect, test } from 'vitest';
import { spliced } from '../../../client/console/replay/film.ts';
import { FILE_LIMITS, REPLAY_PATHS } from '../../../server/console/replay-protocol.ts';
import { REVIEW_ROUTES } from '../../../server/console/review-protocol.ts';
import { WATCH_ROUTES } from '../../../server/console/watch-protocol.ts';
import { workspace } from '../../cli/mtom.ts';
import { servingConsole, servingSimulated, signIn } from '../../support/console.ts';
import { playOut } from '../../support/games.ts';
import { tinyStudy } from '../../support/studies.ts';
import { until } from '../serving.ts';
import { Participant } from '../study/participant.ts';
import { LONG_GAMES } from '../study/serving-study.ts';

async function raterOf({ url, api }, pool) {
  const link = await api.post(`${REVIEW_ROUTES.link('A')}?pool=${pool}`);
  return signIn(url, { raterSecret: link.url.split('#')[1] });
}

test("every simulated game replays to its stored score and metrics, with its teammate's name and hat", async () => {
  const server = await servingSimulated();
  const games = await server.rows('games');
  expect(new Set(games.map(({ kind }) => kind))).toEqual(new Set(['tutorial', 'practice', 'solo', 'team']));
  expect(games.some(({ score }) => score > 0)).toBe(true);
  const { teammates } = JSON.parse((await server.rows('studyVersions'))[0].content);
  for (const game of games) {
    const film = spliced(null, (await server.api.get(REPLAY_PATHS.game(game.id))).reel);
    expect(film.frames.at(-1).score).toBe(game.score);
    expect(film.backstage.metrics).toEqual(JSON.parse(game.metrics));
    const teammate = teammates[game.teammate];
    expect(film.cast.slice(1)).toEqual(teammate ? [{ name: teammate.name.en, hat: teammate.hat, isRobot: true }] : []);
  }
});

test('the list filters, sorts and pages the games of one pool', async () => {
  const server = await servingSimulated();
  const [first] = await server.rows('games');
  const copies = Array.from({ length: 60 }, (_, index) => ({
    ...first,
    id: `copy${index}`,
    attempt: index + 2,
    score: null,
    metrics: null,
    ending: 'interrupted' as const,
  }));
  await server.store.transact((trx) => trx.insertInto('games').values(copies).execute());
  const games = await server.rows('games');
  const list = (query) => server.api.get(`${REPLAY_PATHS.games}?${query}`);
  const idsOf = (some) => some.map(({ id }) => id).sort();

  const pages = await Promise.all([1, 2, 3].map((page) => list(`sort=score&page=${page}`)));
  const listed = pages.filter(({ page }, index) => page === index + 1).flatMap((page) => page.games);
  expect(idsOf(listed)).toEqual(idsOf(games));
  expect([listed[0].score, listed.at(-1).score]).toEqual([Math.max(...games.map(({ score }) => score)), null]);
  const { condition } = games.find(({ kind }) => kind === 'team');
  expect(idsOf((await list(`kind=team&condition=${condition}`)).games)).toEqual(
    idsOf(games.filter((game) => game.kind === 'team' && game.condition === condition)),
  );
  expect(await list('ending=interrupted&page=9')).toMatchObject({ matching: 60, page: 2, total: games.length });
  expect((await list('search=+COPY5')).matching).toBe(11);
  expect((await list('search=%25')).matching).toBe(0);
  expect((await list('pool=live')).total).toBe(0);
  await expect(list('kind=soup')).rejects.toThrow(/400.*kind/);
  expect(await server.api.get(REPLAY_PATHS.game('copy0'))).toMatchObject({ reel: null, isRunning: false });
});

test("a rater is sent the kitchen and nothing of the teammate's mind, and only for their own pool", async () => {
  const server = await servingSimulated();
  const [rater, liveRater] = [await raterOf(server, 'test'), await raterOf(server, 'live')];
  const { id, participantId } = (await server.rows('games')).find(({ kind }) => kind === 'team');
  const whole = await server.api.get(REPLAY_PATHS.game(id));
  const raw = await (await rater.fetch(REPLAY_PATHS.game(id))).text();
  const { rows, rules, cast, ending, from, frames, marks } = whole.reel;
  expect(JSON.parse(raw)).toEqual({ reel: { rows, rules, cast, ending, from, frames, marks }, isRunning: false });
  const secrets = /tom|mind|macro|thought|receipt|builtin|policy|condition|player|seed|communication/i;
  expect(JSON.stringify(whole)).toMatch(secrets);
  expect(raw).not.toMatch(secrets);

  for (const path of [REPLAY_PATHS.games, REPLAY_PATHS.call(id, 0), REPLAY_PATHS.log(id)])
    expect((await rater.fetch(path)).status).toBe(403);
  await expect(liveRater.get(`${REPLAY_PATHS.game(id)}?pool=test`)).rejects.toThrow('no such game');
  await server.store.transact((trx) =>
    trx.updateTable('participants').set({ origin: 'preview' }).where('id', '=', participantId).execute(),
  );
  await expect(rater.get(REPLAY_PATHS.game(id))).rejects.toThrow('no such game');
});

test("another study's games in the same data are not served", async () => {
  const simulated = await servingSimulated();
  const [{ id }] = await simulated.rows('games');
  await simulated.close();
  const other = await servingConsole(tinyStudy(), { dataFolder: simulated.dataFolder });
  for (const client of [other.api, await raterOf(other, 'test')])
    await expect(client.get(REPLAY_PATHS.game(id))).rejects.toThrow('no such game');
});

test('a downloaded log passes `mtom replay`, and a call is fetched by itself', async () => {
  const server = await servingSimulated();
  const { id, score, metrics } = (await server.rows('games')).find(({ kind }) => kind === 'team');
  const response = await server.api.fetch(REPLAY_PATHS.log(id));
  expect(response.headers.get('Content-Disposition')).toContain(`game-${id}.jsonl`);
  expect(await workspace().json('replay -', await response.text())).toMatchObject({
    score,
    ticks: JSON.parse(metrics).ticks,
  });
  expect(await server.api.get(REPLAY_PATHS.call(id, 0))).toEqual({ result: expect.any(Object) });
  await expect(server.api.get(REPLAY_PATHS.call(id, 9999))).rejects.toThrow('has no call 9999');
});

test('a running game is followed without being touched, and after a restart is suspended until its person returns', async () => {
  const server = await servingConsole(tinyStudy(LONG_GAMES));
  const person = await new Participant(server).reach('game');
  const visitor = await person.startGame();
  const [{ id }] = await server.rows('games');
  let film = null;
  await until(async () => {
    const from = film ? film.lastTick + 1 : 0;
    const { reel, isRunning } = await server.api.get(`${REPLAY_PATHS.game(id)}?from=${from}`);
    expect(isRunning).toBe(true);
    film = reel && spliced(film, reel);
    return film?.lastTick > 60;
  });
  expect(visitor.state.phase).toBe('playing');
  await server.close();

  const restarted = await servingConsole(tinyStudy(LONG_GAMES), { dataFolder: server.dataFolder });
  const whole = spliced(null, (await restarted.api.get(REPLAY_PATHS.game(id))).reel);
  expect(whole.ending).toBeNull();
  expect(whole.frames.slice(0, film.frames.length)).toEqual(film.frames);
  expect(whole.marks.filter(({ kind }) => kind === 'pause')).toMatchObject([{ reason: 'shutdown', t: whole.lastTick }]);

  const seen = async () => ({
    watched: (await restarted.api.get(WATCH_ROUTES.overview)).running.length,
    running: (await restarted.api.get(`${REPLAY_PATHS.games}?ending=running`)).matching,
    suspended: (await restarted.api.get(`${REPLAY_PATHS.games}?ending=suspended`)).matching,
    isFollowed: (await restarted.api.get(REPLAY_PATHS.game(id))).isRunning,
  });
  expect(await seen()).toEqual({ watched: 1, running: 1, suspended: 0, isFollowed: true });
  restarted.skipMinutes(30);
  expect(await seen()).toEqual({ watched: 0, running: 0, suspended: 1, isFollowed: false });
  person.server = restarted;
  expect((await person.startGame()).state.t).toBeGreaterThan(whole.lastTick);
  expect(await seen()).toEqual({ watched: 1, running: 1, suspended: 0, isFollowed: true });
});

test('a file is replayed and not stored, and a bad or oversized one is refused with the cause', async () => {
  const server = await servingConsole();
  const game = playOut(['rules', 'tom']);
  const open = (text) => server.api.post(REPLAY_PATHS.file, Buffer.from(text));
  expect((await open(game.text())).reel.frames.at(-1).score).toBe(game.metrics.score);
  expect([await server.rows('games'), await server.rows('logs')]).toEqual([[], []]);
  await expect(open(game.text() + game.text())).rejects.toThrow(/400.*line \d+: a second game starts here/);
  await expect(open('')).rejects.toThrow('the log is empty');
  await expect(open(' '.repeat(FILE_LIMITS.megabytes * 1e6 + 1))).rejects.toThrow('The limit is 16 MB');
});
