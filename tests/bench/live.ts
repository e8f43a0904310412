import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Crowd, LISTENERS, PEOPLE } from './crowd/crowd.ts';
import { steadyStudy } from './crowd/crowd-study.ts';
import { COLUMNS, holds, MAX_P99_MS, startTable } from './crowd/figures.ts';
import { withBareServer, withStudyServer } from './crowd/probed-server.ts';
import { searchCapacity } from './crowd/search.ts';
import { inTemporaryFolder } from './simulated-data.ts';

const DEFAULT_SECONDS = 20;
const STEPS = 4;

const GAMES = {
  name: 'games',
  first: 500,
  clients: PEOPLE,
  withServer: (count, { team }, work) =>
    inTemporaryFolder((folder) => withStudyServer({ folder, studyText: steadyStudy(team), maxGames: count }, work)),
};
const ROOMS = {
  name: 'rooms',
  first: 1000,
  clients: LISTENERS,
  withServer: (_count, _options, work) => withBareServer(work),
};

const kilobytesEach = (kind) => (figures) =>
  ((figures.full[kind] - figures.empty[kind]) / 1000 / figures.count).toFixed(0);
const TABLE = {
  Count: ({ count }) => count,
  'Heap kB each': kilobytesEach('heap'),
  'RSS kB each': kilobytesEach('rss'),
  'p99 arriving': ({ p99Before }) => p99Before.toFixed(0),
  ...COLUMNS,
};

/** On a fresh server, so that no count inherits another's garbage or backlog. */
function measure({ name, clients, withServer }, count, { seconds = DEFAULT_SECONDS, profile: folder, team }) {
  const profile = folder && resolve(folder, `${name}-${count}`);
  return withServer(count, { team }, async (server) => {
    const empty = await server.ask('memory');
    const crowd = new Crowd(server.url);
    try {
      await crowd.gather(clients, count);
      const figures = await crowd.measure(server, () => sleep(1000 * seconds), profile);
      return { ...figures, count, empty, full: await server.ask('memory', { profile }) };
    } finally {
      crowd.disperse();
    }
  });
}

async function capacityOf(subject, counts, options) {
  const print = startTable(TABLE);
  async function doesHold(count) {
    const figures = await measure(subject, count, options);
    print(figures);
    return holds(figures);
  }
  if (!counts) return searchCapacity(subject.first, STEPS, doesHold);
  const found = { held: 0, failed: Number.POSITIVE_INFINITY };
  for (const count of counts) {
    if (await doesHold(count)) found.held = Math.max(found.held, count);
    else found.failed = Math.min(found.failed, count);
  }
  return found;
}

const inWords = ({ held, failed }) => `${held} held, and ${Number.isFinite(failed) ? failed : 'no count'} failed`;

export async function run(options) {
  const isSearch = !options.games && !options.rooms;
  const found = {};
  for (const [title, subject] of Object.entries({
    [`Games with ${options.team ?? 'tom'}`]: GAMES,
    'Bare rooms': ROOMS,
  })) {
    if (!isSearch && !options[subject.name]) continue;
    console.log(title);
    found[subject.name] = await capacityOf(subject, options[subject.name], options);
    console.log(`At p99 lateness under ${MAX_P99_MS} ms, ${inWords(found[subject.name])}.\n`);
  }
  const { games, rooms } = found;
  if (!games || !rooms?.held) return;
  console.log(`Games held for each bare room held: ${(games.held / rooms.held).toFixed(2)}`);
  if (!Number.isFinite(games.failed + rooms.failed)) console.log('A limit was not reached, so try higher counts.');
}
