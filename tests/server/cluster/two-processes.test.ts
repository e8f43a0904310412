// The tests share two processes, and run in order: the later ones stop, replace and kill them.
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { parseStudy } from '../../../experiments/design/load-study.ts';
import { adaptersOf } from '../../../experiments/flow/platforms.ts';
import { readLogText } from '../../../experiments/store/game-logs.ts';
import { parseLog } from '../../../experiments/trial/read-log.ts';
import { replay } from '../../../experiments/trial/replay.ts';
import { DATA_ROUTES } from '../../../server/console/data-protocol.ts';
import { REPLAY_PATHS } from '../../../server/console/replay-protocol.ts';
import { RUN_ROUTES } from '../../../server/console/run-protocol.ts';
import { WATCH_ROUTES } from '../../../server/console/watch-protocol.ts';
import { REPLACED, ROUTES, type Ticket } from '../../../server/protocol.ts';
import { audit } from '../../../server/rehearsal/audit.ts';
import { invitationTo } from '../../../server/rehearsal/invitations.ts';
import { takePart } from '../../../server/rehearsal/participant.ts';
import { personaOf } from '../../../server/rehearsal/persona.ts';
import { type ConsoleClient, signIn } from '../../support/console.ts';
import { lacksPostgres, needsPostgres } from '../../support/postgres.ts';
import { lacksRedis, needsRedis } from '../../support/redis.ts';
import { CODES, tinyStudyText } from '../../support/studies.ts';
import { until } from '../serving.ts';
import { Participant } from '../study/participant.ts';
import { enter, play, post, rejoinTicket } from '../visitor.ts';
import { type Deployment, deploy } from './deployment.ts';

const MAX_GAMES = 4;
const FLAGS = ['--max-games', `${MAX_GAMES}`];
const TICK_MS = 50;

const question = (id: string) => ({
  type: 'questionnaire',
  id,
  title: 'A question',
  questions: [{ type: 'likert', id: `${id}Mood`, scale: 'agreement', text: 'I am well.' }],
});
const studyWith = (gameTicks: number) =>
  tinyStudyText({
    languages: ['en'],
    title: 'Cooking together',
    scales: { agreement: ['No', 'Perhaps', 'Yes'] },
    factors: { tom: null },
    teammates: null,
    agent: { player: 'tom' },
    intake: { maxActive: 12, waitMinutes: 5 },
    game: { rules: { gameTicks, tickMs: TICK_MS } },
    timeline: [
      { type: 'consent', id: 'consent', title: 'Consent', body: 'We record your play.' },
      { type: 'assign' },
      question('before'),
      { type: 'game', id: 'game', title: 'Cook' },
      question('after'),
    ],
  });
const [ENDLESS, SHORT] = [studyWith(100_000), studyWith(50)];

let site: Deployment;
needsPostgres();
needsRedis();

beforeAll(async () => {
  if (lacksPostgres || lacksRedis) return;
  site = await deploy();
  await Promise.all([site.start(ENDLESS, FLAGS), site.start(ENDLESS, FLAGS)]);
}, 180_000);
afterAll(() => site?.close());

const idOf = ({ tab }: Participant) => tab?.split('.')[0] ?? '';
const gamesOf = (person: Participant) =>
  site.store.db.selectFrom('games').selectAll().where('participantId', '=', idOf(person)).execute();

/** The same tab, whose requests all go to one process. */
function via(server: { url: string }, { query, browser, tab, sight }: Participant) {
  return Object.assign(new Participant(server, query, browser), { tab, sight });
}

/** Someone who withdraws when the test ends, which frees their place and their kitchen. */
function newcomer(server: { url: string } = site) {
  const person = new Participant(server);
  onTestFinished(async () => {
    const back = await via(site, person).arrive();
    if (back.tab) await back.stop();
  });
  return person;
}

async function seated() {
  const person = await newcomer().reach('game');
  const ticket = (await person.ticket()) as Ticket;
  return { person, ticket, ...(await site.hostOf(ticket)) };
}

describe('two healthy processes', () => {
  const passwords = () => site.nodes.flatMap(({ output }) => /Password: (\S+) \(shown/.exec(output.stdout)?.[1] ?? []);
  let api: ConsoleClient;
  const signedIn = async () => (api ??= await signIn(site.url, { password: passwords()[0] }));

  test('started together, they make one version and one password, and a session holds on both', async () => {
    expect(passwords()).toHaveLength(1);
    const { get } = await signedIn();
    for (const _ of site.nodes) expect(await get(RUN_ROUTES.overview)).toMatchObject({ servedVersion: 1 });
  });

  test('of those who arrive at once, the cap lets in its number, and their groups are even', async () => {
    const people = await Promise.all(Array.from({ length: 16 }, (_, n) => newcomer(site.nodes[n % 2]).arrive()));
    const admitted = people.filter(({ view }) => view.type !== 'waiting');
    expect(admitted).toHaveLength(12);
    await Promise.all(admitted.map((person) => person.reach('questionnaire')));
    const { rows } = (await (await signedIn()).get(WATCH_ROUTES.overview)).grid;
    const groups = await site.store.db.selectFrom('participants').select('groupId').execute();
    const sizes = ['bi', 'human', 'agent', 'none'].map((name) => groups.filter((row) => row.groupId?.includes(name)));
    expect(sizes.map(({ length }) => length)).toEqual([3, 3, 3, 3]);
    expect(rows).toHaveLength(4);
  });

  test('requests to play that reach both at once start one game, and none outlives an erasure', async () => {
    const person = await newcomer().reach('game');
    const tabs = [...site.nodes, ...site.nodes].map((node) => via(node, person));
    const tickets = await Promise.all(tabs.map((tab) => tab.ticket()));
    expect(new Set(tickets.map((ticket) => ticket?.reservation.roomId)).size).toBe(1);
    expect(await gamesOf(person)).toHaveLength(1);

    const leaver = await newcomer().reach('game');
    const [one, another] = site.nodes.map((node) => via(node, leaver));
    const pestering = Array.from({ length: 4 }, () => another.ticket().catch(({ message }) => message));
    expect(await one.stop(true)).toMatchObject({ type: 'exit', isErased: true });
    for (const answer of await Promise.all(pestering)) if (typeof answer === 'string') expect(answer).toMatch(/^404/);
    expect(await gamesOf(leaver)).toEqual([]);
  });

  test('a socket and a rejoin work through the other process, and a new tab there turns the old one out', async () => {
    const { person, ticket, other } = await seated();
    const visitor = await enter(other.url, await rejoinTicket(other.url, ticket));
    const newer = await via(other, person).arrive();
    expect(await until(() => visitor.closeCode)).toBe(REPLACED);
    for (const node of site.nodes) {
      await expect(via(node, person).pulse()).rejects.toThrow('409 replaced');
      expect((await post(node.url + ROUTES.rejoin, { token: ticket.token })).status).toBe(409);
      expect((await post(node.url + ROUTES.rejoin, { token: 'unknown' })).status).toBe(404);
    }
    expect((await newer.ticket())?.reservation.roomId).toBe(ticket.reservation.roomId);
  });

  test('a full process passes games on, until both are full', async () => {
    const people = await Promise.all(Array.from({ length: 2 * MAX_GAMES + 1 }, () => newcomer().reach('game')));
    const [last, ...rest] = people.map((person) => via(site.nodes[0], person));
    for (const person of rest) expect(await person.ticket()).not.toBeNull();
    await expect(last.ticket()).rejects.toThrow('503 full');
    expect(JSON.parse(last.heard[0])).toMatchObject({ ahead: 0 });
    await rest[0].stop();
    expect(await last.ticket()).not.toBeNull();
    // They have left the other process's line too.
    for (const person of rest) await person.stop();
    const later = await Promise.all(rest.slice(1).map(() => newcomer().reach('game')));
    for (const person of later) expect(await person.ticket()).not.toBeNull();
  });

  test('Redis holds no id, token or word of the study, all under one prefix, and calls need a key', async () => {
    const { person, ticket, host } = await seated();
    const monitor = await site.redis.monitor();
    onTestFinished(() => monitor.disconnect());
    const commands: string[] = [];
    monitor.on('monitor', (_time, words: string[]) => commands.push(words.join(' ')));
    const another = await seated();
    await enter(site.url, another.ticket);
    await person.pulse();
    await site.redis.echo('last');
    await until(() => commands.includes('echo last'));
    const told = commands.join('\n');
    expect(told).toMatch(/turn:.*roomcaches/s);
    const secrets = [person, another.person].flatMap((one) => [idOf(one), one.browser, one.query.slice(14, 38)]);
    for (const secret of [...secrets, ticket.token, another.ticket.token, 'tiny', 'communication']) {
      expect(told).not.toContain(secret);
    }
    const names = [...(await site.redis.keys('*')), ...((await site.redis.pubsub('CHANNELS')) as string[])];
    expect([...new Set(names.map((name) => name.slice(0, 22)))]).toEqual([expect.stringMatching(/^mtom:\w{16}:$/)]);

    const call = (headers = {}) => fetch(`${host.url}/api/cluster/listFiles`, { method: 'POST', headers });
    expect([(await call()).status, (await call({ 'x-mtom-process-key': 'guess' })).status]).toEqual([404, 421]);
  });

  test("either console sees and ends the other's games, pauses intake, goes live, and sends its files", async () => {
    const { get, post, fetch } = await signedIn();
    const making = post(DATA_ROUTES.jobs, { kind: 'dataset' });
    const { person, ticket, other } = await seated();
    const visitor = await enter(site.url, ticket);
    const [{ id }] = await gamesOf(person);
    const away = await signIn(other.url, { password: passwords()[0] });
    expect((await away.get(WATCH_ROUTES.overview)).running).toMatchObject([{ id }]);
    await until(async () => (await away.fetch(REPLAY_PATHS.game(id))).ok);
    await away.post(WATCH_ROUTES.code.replace(':id', idOf(person)), { outcome: 'technicalProblem', reason: 'Asked.' });
    expect(await until(() => visitor.state.ending)).toBe('abandoned');
    expect(await person.pulse()).toMatchObject({ code: CODES.technicalProblem });

    await post(RUN_ROUTES.intake, { isPaused: true });
    for (const node of site.nodes) expect((await newcomer(node).arrive()).view.type).toBe('waiting');
    await post(RUN_ROUTES.intake, { isPaused: false });

    await making;
    // The job runs at the lowest priority, so eager asking would starve it.
    const made = async () => (await get(DATA_ROUTES.jobs)).jobs.find(({ state }) => state !== 'running');
    const job = await vi.waitUntil(made, { timeout: 150_000, interval: 200 });
    const download = async () => new Uint8Array(await (await fetch(DATA_ROUTES.file(job.id))).arrayBuffer());
    const [first, second] = [await download(), await download()];
    expect(Object.keys(unzipSync(first)).join()).toContain('dataset_description.json');
    expect(second).toEqual(first);
    await post(DATA_ROUTES.discard, { id: job.id });
    for (const _ of site.nodes) expect((await fetch(DATA_ROUTES.file(job.id))).status).toBe(404);

    await post(RUN_ROUTES.mode, { mode: 'live' });
    for (const _ of site.nodes) expect(await get(RUN_ROUTES.intake)).toMatchObject({ mode: 'live' });
    await post(RUN_ROUTES.mode, { mode: 'test' });
    expect(site.nodes.map(({ output }) => output.stderr).join('')).not.toMatch(/failed|could not/);
  }, 180_000);
});

describe('trouble', () => {
  test('one game outlasts a lost Redis, a frozen process, and a rolling restart with a changed study', async () => {
    const { person, ticket, host, other } = await seated();
    const visitor = await play(other.url, ticket);

    await site.redisServer.stop();
    const lostAt = visitor.state.t;
    const latecomer = await newcomer().reach('game');
    await enter(site.url, (await latecomer.ticket()) as Ticket);
    await latecomer.stop();
    expect((await via(other, person).ticket())?.reservation.roomId).toBe(ticket.reservation.roomId);
    await until(() => visitor.state.t > lostAt + 2000 / TICK_MS && other.output.stderr.includes('Redis does not'));
    await site.redisServer.start();
    await until(async () => Object.keys(await site.hash('processes')).length === 2);
    await until(async () => ticket.reservation.roomId in (await site.hash('roomcaches')));

    host.child.kill('SIGSTOP');
    await until(() => visitor.closeCode);
    const moved = await enter(other.url, (await via(other, person).ticket()) as Ticket);
    expect(moved.state.t).toBeGreaterThanOrEqual(visitor.state.t - 1000 / TICK_MS);
    host.child.kill('SIGCONT');
    await until(() => other.output.stderr.includes('answers again'));
    await until(async () => (await post(host.url + ROUTES.rejoin, { token: ticket.token })).status === 404);
    // Postgres may have ended a transaction in which it froze, which pauses it for a moment.
    const again = await until(() =>
      via(host, person)
        .ticket()
        .catch(() => null),
    );
    expect(again?.reservation.roomId).toBe(moved.ticket.reservation.roomId);

    const renewed = await site.start(SHORT, FLAGS);
    expect(host.output.stderr).toContain('Another process serves version 2');
    const id = idOf(await newcomer(host).arrive());
    const versions = site.store.db.selectFrom('participants').select('version').where('id', '=', id);
    expect(await versions.execute()).toEqual([{ version: 2 }]);
    for (const old of [other, host]) {
      expect(await site.retire(old)).toBe(0);
      const back = await enter(site.url, (await via(renewed, person).ticket()) as Ticket);
      expect(back.state.t).toBe(moved.state.t);
    }
    expect(renewed.output.stderr).not.toContain('does not answer');

    await person.stop();
    const games = await gamesOf(person);
    expect(games).toMatchObject([{ attempt: 1, ending: 'abandoned' }]);
    const log = parseLog(await readLogText(site.store.db, games[0].id));
    expect(log.entries.filter(({ type }) => type === 'takeover')).toHaveLength(3);
    expect(replay(log).ending).toBe('abandoned');
  }, 120_000);

  test('when one is killed, its simulated participants finish the same games on the other', async () => {
    // None is left of these unless this test runs alone.
    for (const old of site.nodes.filter(({ output }) => output.stdout.includes('version 1 ('))) await site.retire(old);
    while (site.nodes.length < 2) await site.start(SHORT, FLAGS);
    const { study } = parseStudy(SHORT);
    const stop = new AbortController();
    onTestFinished(() => stop.abort());
    const begunAt = Date.now();
    const ticks = Array.from({ length: MAX_GAMES }, () => 0);
    const visits = ticks.map(async (_, index) => {
      const { id, arrival } = invitationTo(adaptersOf(study)[0], index + 1);
      const persona = { ...personaOf(1, index), quirk: null };
      const watcher = { signal: stop.signal, onState: ({ t }) => ticks.splice(index, 1, t) };
      return {
        id,
        ledger: await takePart({ origin: site.url, arrival, persona, quizKey: {}, isFast: false }, undefined, watcher),
      };
    });
    await until(() => Math.max(...ticks) > 0);
    // The rooms of earlier tests linger, perhaps on a process that has none of these games.
    const reservation = await until(async () =>
      Object.values(await site.hash('roomcaches'))
        .map((room) => JSON.parse(room))
        .filter(({ clients, createdAt }) => clients > 0 && Date.parse(createdAt) >= begunAt)
        .sort((a, b) => a.createdAt.localeCompare(b.createdAt))
        .at(0),
    );
    const { host, other } = await site.hostOf({ reservation } as Ticket);
    await until(() => Math.max(...ticks) >= 25);
    host.child.kill('SIGKILL');
    const open = await site.store.db.selectFrom('games').select('id').where('ending', 'is', null).execute();
    const finished = await Promise.all(visits);

    // A server takes them for people, and the audit looks only at those marked as simulated.
    await site.store.db.updateTable('participants').set({ origin: 'simulated' }).execute();
    const findings = await Promise.all(finished.map(({ id, ledger }) => audit(site.store, study, id, ledger)));
    for (const { ledger, losses, games } of findings) {
      expect(ledger).toMatchObject({ problem: null, ending: 'completed', code: CODES.completed });
      expect(losses).toEqual([]);
      expect(games).toMatchObject([{ attempt: 1, ending: 'finished' }]);
      for (const { leftAt, resumedAt } of ledger.rejoins)
        expect(leftAt - resumedAt).toBeLessThanOrEqual(1000 / TICK_MS);
    }
    const taken = findings.flatMap(({ games }) => games).filter(({ health }) => JSON.parse(health ?? '').restarts > 0);
    expect(taken.length).toBeGreaterThan(0);
    expect(open).toEqual(expect.arrayContaining(taken.map(({ id }) => ({ id }))));
    expect(other.output.stderr).toContain(`The process at 127.0.0.1:${host.port} does not answer`);
  }, 120_000);
});
