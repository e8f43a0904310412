import { expect, onTestFinished, test, vi } from 'vitest';
import { parseStudy } from '../../../experiments/design/load-study.ts';
import { adaptersOf } from '../../../experiments/flow/platforms.ts';
import { readLogText } from '../../../experiments/store/game-logs.ts';
import { parseLog } from '../../../experiments/trial/read-log.ts';
import type { Ticket } from '../../../server/protocol.ts';
import { invitationTo } from '../../../server/rehearsal/invitations.ts';
import { takePart } from '../../../server/rehearsal/participant.ts';
import { personaOf } from '../../../server/rehearsal/persona.ts';
import { needsPostgres } from '../../support/postgres.ts';
import { needsRedis } from '../../support/redis.ts';
import { CODES } from '../../support/studies.ts';
import { crashStudy, GAME } from '../crash/crash-study.ts';
import { inquest } from '../crash/inquest.ts';
import { isRunning, ownFolder, PROGRAM } from '../outside/own-folder.ts';
import { until } from '../serving.ts';
import { type Deployment, deploy } from './deployment.ts';

needsPostgres();
needsRedis();
vi.setConfig({ testTimeout: 120_000 });

const GAME_SETTINGS = { game: { whileTyping: 'pause', rules: { gameTicks: 160, tickMs: 50 } } };

async function entriesSoFar({ store }: Deployment) {
  const game = await store.db.selectFrom('games').select('id').executeTakeFirst();
  const text = game && (await readLogText(store.db, game.id));
  return text ? parseLog(text).entries : [];
}

/** Kills one person's host once an entry that `matters` is stored. Gives what the other process then logged. */
async function movedGame(steps: object[], matters: (entry) => boolean) {
  const studyText = crashStudy(steps, GAME_SETTINGS);
  const { study } = parseStudy(studyText);
  const site = await deploy();
  const stop = new AbortController();
  onTestFinished(async () => {
    stop.abort();
    await site.close();
  });
  await Promise.all([site.start(studyText, []), site.start(studyText, [])]);

  const { id, arrival } = invitationTo(adaptersOf(study)[0], 1);
  // This one gives a direction 30 ticks after each time that they join.
  const persona = { ...personaOf(7, 0), quirk: null };
  const part = { origin: site.url, arrival, persona, quizKey: {}, isFast: false };
  const visit = takePart(part, undefined, { signal: stop.signal });
  await until(async () => (await entriesSoFar(site)).some(matters));
  const before = await entriesSoFar(site);
  const [room] = Object.values(await site.hash('roomcaches'));
  const { host } = await site.hostOf({ reservation: JSON.parse(room) } as Ticket);
  host.child.kill('SIGKILL');

  const ledger = await visit;
  expect(ledger).toMatchObject({ problem: null, code: CODES.completed });
  const { problems, games, lostPlayMs } = await inquest(site.store, study, [{ id, ledger }]);
  expect(problems).toEqual([]);
  expect(games).toMatchObject([{ health: { restarts: 1 } }]);
  expect(Math.max(...lostPlayMs)).toBeLessThanOrEqual(1000);
  const { entries } = games[0].log;
  expect(entries.slice(0, before.length)).toEqual(before);
  const takeover = entries.findIndex(({ type }) => type === 'takeover');
  expect(takeover).toBeGreaterThanOrEqual(before.length);
  return entries.slice(takeover);
}

test('a directed teammate moves to another process, and takes directions there', async () => {
  const isDirection = ({ type }) => type === 'directive';
  const agent = { process: 'shown', directions: true, aware: true };
  const after = await movedGame([{ ...GAME, agent }], isDirection);
  expect(after.filter(isDirection)).not.toEqual([]);
});

test('a formed team moves to another process, and talks on there', async () => {
  const isOwnAct = ({ type, seat, refused }) => type === 'teamAct' && seat === 1 && !refused;
  const steps = [
    { type: 'form', id: 'form', title: 'Form' },
    { ...GAME, game: { layout: 'brigade', team: 'formed' } },
    { type: 'reflect', id: 'reflect', title: 'Look back' },
  ];
  const after = await movedGame(steps, isOwnAct);
  expect(after.filter(isOwnAct)).not.toEqual([]);
});

test('a program dies with its killed host, and is started afresh by the other process', async () => {
  const own = ownFolder();
  own.write('agent.mjs', `process.chdir(${JSON.stringify(own.folder)});${PROGRAM}`);
  const agent = { player: `exec:"${process.execPath}" "${own.path('agent.mjs')}"` };
  const isMessage = ({ type, seat }) => type === 'message' && seat === 2;
  const after = await movedGame([{ ...GAME, agent, game: { communication: 'bi' } }], isMessage);
  expect(after.filter(isMessage)).not.toEqual([]);
  // Each process also tries the program once as it starts.
  expect(own.starts()).toHaveLength(4);
  await until(() => !own.starts().some(isRunning));
});
