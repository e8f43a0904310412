import { expect, test } from 'vitest';
import { processAt, spliced } from '../../../client/console/replay/film.ts';
import { readAnnotations } from '../../../experiments/interview/read-annotations.ts';
import { erase } from '../../../experiments/store/erasure.ts';
import { LogReader, parseLog } from '../../../experiments/trial/read-log.ts';
import { turnsOf } from '../../../experiments/turns/turns.ts';
import { firstBulletin, nextBulletin } from '../../../server/bulletin.ts';
import {
  BLANK_ANNOTATION,
  ENABLING_FACTORS,
  INTERVIEW_PATHS,
  MAX_COMMENT_CHARACTERS,
  MAX_FACTOR_CHARACTERS,
} from '../../../server/console/interview-protocol.ts';
import { Footage, reelOf } from '../../../server/console/replay/reel.ts';
import { REPLAY_PATHS } from '../../../server/console/replay-protocol.ts';
import { signInAsRater } from '../../support/console.ts';
import { DIRECTIVES, directedGame, servingGame } from '../../support/directed-game.ts';
import { playOut } from '../../support/games.ts';

const VIEW = { cast: [], from: 0, withBackstage: true, file: 'log' };
const GAME = directedGame();
const filmOf = (game) => spliced(null, reelOf(parseLog(game.text()), VIEW));

async function interviewing() {
  const server = await servingGame(GAME.text());
  const { api, gameId } = server;
  const save = (editor, edit, change, { over = null, turn = 1 } = {}) =>
    api.post(INTERVIEW_PATHS.turn(gameId, turn), {
      annotation: { ...BLANK_ANNOTATION, ...change },
      stamp: { editor, edit },
      over,
    });
  const saved = async () => (await api.get(INTERVIEW_PATHS.annotations(gameId))).annotations;
  return { server, save, saved };
}

test("a reel has the log's turns, directions and deeds, and the process of every tick", () => {
  const { work } = filmOf(GAME).backstage;
  expect(work.turns.length).toBeGreaterThan(2);
  expect(work.turns).toEqual(turnsOf(parseLog(GAME.text())));
  expect(work.directives).toEqual(Object.entries(DIRECTIVES).map(([t, one]) => ({ ...one, t: Number(t), seat: 1 })));
  const deeds = GAME.events().filter((event) => 'seat' in event);
  const worked = work.stretches.filter((stretch) => stretch.work !== 'moving');
  expect(worked.map(({ seat, to }) => `${seat} ${to}`).sort()).toEqual(
    deeds.map(({ seat, t }) => `${seat} ${t}`).sort(),
  );
  let bulletin = firstBulletin(GAME.start);
  for (const report of GAME.reports) {
    bulletin = nextBulletin(bulletin, report);
    expect(processAt(work, report.kitchen.t)).toEqual(bulletin.process);
  }
});

test('a process that was only logged has turns and nothing to draw, and a game without one has neither', () => {
  const { work } = filmOf(directedGame({ gameTicks: 20, process: 'logged', directions: false })).backstage;
  expect(work.turns).not.toEqual([]);
  expect(processAt(work, 10)).toMatchObject({ task: null, route: [], target: null });
  expect(filmOf(playOut(['idle', 'idle'])).backstage).not.toHaveProperty('work');
});

test('a spectator who follows the log as it grows ends with the same film', () => {
  const lines = GAME.text().split(/(?<=\n)/);
  const reader = new LogReader('log');
  const footage = new Footage(reader.read(lines[0]), 'log');
  let film = spliced(null, footage.reel(VIEW));
  const last = lines.findLastIndex((line) => line.includes('"type":"tick"'));
  for (let start = 1; start < last; start += 7) {
    footage.add(reader.read(lines.slice(start, start + 7 < last ? start + 7 : undefined).join('')).entries);
    film = spliced(film, footage.reel({ ...VIEW, from: film.lastTick + 1 }));
  }
  expect(film.backstage.work).toEqual(filmOf(GAME).backstage.work);
});

test('an annotation is stored as it was written, audited without its words, and erased with its person', async () => {
  const { server, save, saved } = await interviewing();
  const words = { factors: { mentalModel: 'secret 汉堡 <b>', expectedResponse: '' }, comment: 'secret\n=1+1' };
  await save('a', 1, { codes: ['stop', 'monitoring', 'stop'], triggers: ['newTask'], ...words });
  const annotation = { codes: ['monitoring', 'stop'], triggers: ['newTask'], ...words };
  expect(await saved()).toEqual([{ turn: 1, annotation, stamp: { editor: 'a', edit: 1 } }]);
  expect((await readAnnotations(server.store.db, 'tiny')).get(server.gameId).get(1)).toEqual(annotation);
  for (const edit of [2, 3, 4]) await save('a', edit, { ...annotation, comment: `secret ${edit}` });
  await save('a', 5, {});
  expect((await readAnnotations(server.store.db, 'tiny')).size).toBe(0);

  const trail = (await server.rows('auditEntries')).filter(({ action }) => action === 'turnAnnotated');
  expect(trail.map(({ summary }) => summary)).toEqual([
    expect.stringContaining('set the codes to monitoring, stop; set the triggers to newTask'),
    'Turn 1 of game directed: edited the comment.',
    expect.stringContaining('reset the codes'),
  ]);
  expect(JSON.stringify(trail)).not.toContain('secret');

  await erase(server.store, server.participantId);
  expect(await server.rows('turnAnnotations')).toEqual([]);
  await expect(save('a', 6, annotation)).rejects.toThrow('404: There is no such game');
});

test('a tab replaces only what it has seen, and a save that comes twice or late changes nothing', async () => {
  const { save, saved } = await interviewing();
  const comment = async () => (await saved())[0].annotation.comment;
  await save('a', 2, { comment: 'second' });
  await save('a', 2, { comment: 'second' });
  await save('a', 1, { comment: 'first' });
  await expect(save('b', 1, { comment: 'blind' })).rejects.toThrow('409: Turn 1 was changed in another tab');
  await expect(save('b', 1, { comment: 'stale' }, { over: { editor: 'a', edit: 1 } })).rejects.toThrow('409');
  expect(await comment()).toBe('second');

  const over = { editor: 'a', edit: 2 };
  const race = await Promise.allSettled(['b', 'c'].map((editor) => save(editor, 1, { comment: editor }, { over })));
  expect(race.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  await expect(save('a', 3, { comment: 'third' }, { over })).rejects.toThrow('409');
  expect(await comment()).toBe(race[0].status === 'fulfilled' ? 'b' : 'c');
});

test('what does not fit is refused by name, the longest texts fit, and raters get nothing', async () => {
  const { server, save, saved } = await interviewing();
  await expect(save('a', 1, {}, { turn: 999 })).rejects.toThrow('404: This game has no turn 999');
  await expect(save('a', 1, { codes: ['napping'] })).rejects.toThrow('400: annotation.codes.0');
  await expect(save('a', 1, { factors: { mood: '' } })).rejects.toThrow('400: annotation.factors');
  const comment = '\u0001'.repeat(MAX_COMMENT_CHARACTERS);
  await expect(save('a', 1, { comment: `${comment}x` })).rejects.toThrow('400: annotation.comment');
  expect(await saved()).toEqual([]);
  const factors = Object.fromEntries(ENABLING_FACTORS.map((one) => [one, '\u0001'.repeat(MAX_FACTOR_CHARACTERS)]));
  await save('a', 1, { comment, factors });

  const rater = await signInAsRater(server);
  await expect(rater.get(INTERVIEW_PATHS.annotations(server.gameId))).rejects.toThrow('403');
  await expect(rater.post(INTERVIEW_PATHS.turn(server.gameId, 1))).rejects.toThrow('403');
  const { reel } = await rater.get(REPLAY_PATHS.game(server.gameId));
  expect(JSON.stringify(reel)).not.toMatch(/turns|steps|chop some/);
});
