import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { backUp, restore } from '../../experiments/backup/backup.ts';
import { adaptersOf } from '../../experiments/flow/platforms.ts';
import { readLogText } from '../../experiments/store/log-archive.ts';
import { parseLog } from '../../experiments/trial/read-log.ts';
import { replay } from '../../experiments/trial/replay.ts';
import { strayRecords } from '../../server/rehearsal/audit.ts';
import { invitationTo } from '../../server/rehearsal/invitations.ts';
import { takePart } from '../../server/rehearsal/participant.ts';
import { personaOf } from '../../server/rehearsal/persona.ts';
import { quizKeyOf } from '../../server/rehearsal/quiz-key.ts';
import { temporaryFolder, until } from '../server/serving.ts';
import { Participant } from '../server/study/participant.ts';
import { servingStudy } from '../server/study/serving-study.ts';
import { CODES, tinyStudy } from '../support/studies.ts';

const GAME_TICKS = 60;
const loaded = tinyStudy({ game: { rules: { gameTicks: GAME_TICKS } } });

/** Simulated participants, one after another in each of three lanes, until the returned function is called. */
function keepBusy(origin: string) {
  const stop = new AbortController();
  const quizKey = quizKeyOf(loaded.study);
  let serial = 0;
  const lanes = Array.from({ length: 3 }, async () => {
    while (!stop.signal.aborted) {
      const { arrival } = invitationTo(adaptersOf(loaded.study)[0], ++serial);
      const persona = { ...personaOf(1, serial), quirk: null };
      await takePart({ origin, arrival, persona, quizKey, isFast: false }, undefined, { signal: stop.signal });
    }
  });
  async function leave() {
    stop.abort();
    await Promise.allSettled(lanes);
  }
  onTestFinished(leave);
  return leave;
}

test('after a backup of a busy study is restored, a person goes on in the same game and reaches their code', async () => {
  const [backup, dataFolder] = ['backup', 'restored'].map((name) => join(temporaryFolder(), name));
  const first = await servingStudy(loaded);
  const person = await new Participant(first).reach('game');
  const visitor = await person.startGame();
  visitor.room.send('presence', 'hidden');
  const [{ id: gameId }] = await first.rows('games');
  const logSoFar = await until(async () => {
    const text = await readLogText(first.store.db, gameId);
    return text?.includes('"hidden"') && text;
  });

  const leave = keepBusy(first.url);
  await until(async () => (await first.rows('games')).length > 3);
  const summary = await backUp({ dataFolder: first.dataFolder }, backup);
  expect(summary.running).toBeGreaterThan(0);
  await leave();
  await first.close();
  expect(first.problems).toEqual([]);

  await restore(backup, { dataFolder });
  const second = await servingStudy(loaded, { dataFolder });
  expect(await strayRecords(second.store.db)).toEqual([]);
  expect(await second.rows('games')).toHaveLength(summary.games);

  // By their link alone, which takes the old key for hashing ids.
  const returned = await new Participant(second, person.query, person.browser).arrive();
  expect(returned.sight.screen).toBe(person.sight.screen);
  await returned.reach('exit');
  expect(JSON.stringify(returned.view)).toContain(CODES.completed);
  const game = (await second.rows('games')).find(({ id }) => id === gameId);
  expect(game).toMatchObject({ attempt: 1, ending: 'finished' });
  const log = await readLogText(second.store.db, gameId);
  expect(log.startsWith(logSoFar)).toBe(true);
  expect(replay(parseLog(log, 'log')).metrics.ticks).toBe(GAME_TICKS);
  expect(second.problems).toEqual([]);
});
