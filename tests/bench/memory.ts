import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Crowd, PEOPLE } from './crowd/crowd.ts';
import { hurriedStudy } from './crowd/crowd-study.ts';
import { startTable } from './crowd/figures.ts';
import { withStudyServer } from './crowd/probed-server.ts';
import { inTemporaryFolder } from './simulated-data.ts';

const ROUNDS = 10;
const AT_ONCE = 50;
/** Few, so that whatever is kept for a person shows as well as whatever is kept for a game. */
const GAMES_EACH = 2;
/** Long enough for each of the mind's modules to be called. */
const RULES = { gameTicks: 100, tickMs: 25 };
const LIMITS = { countdownBeatMs: 10, lingerMs: 1000 };
const SETTLING_MS = 2000;

const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
const TABLE = {
  'Games finished': ({ games }) => games,
  'Heap MB': ({ heap }) => megabytes(heap),
  'RSS MB': ({ rss }) => megabytes(rss),
};

async function measure(server, games, snapshots) {
  const crowd = new Crowd(server.url);
  const print = startTable(TABLE);
  const samples = [];
  let serial = 0;
  for (let round = 0; round <= ROUNDS; round++) {
    const people = Math.ceil((games * round) / ROUNDS / GAMES_EACH);
    const seat = async () => {
      while (serial < people) await crowd.join(PEOPLE, serial++);
    };
    await Promise.all(Array.from({ length: AT_ONCE }, seat));
    if (crowd.tally.failures.length > 0) throw new Error(crowd.tally.failures[0]);
    await sleep(SETTLING_MS);
    const profile =
      snapshots && round > 0 && round % (ROUNDS / 2) === 0 && resolve(snapshots, `memory-${crowd.tally.games}`);
    samples.push({ ...(await server.ask('memory', { profile })), games: crowd.tally.games });
    print(samples.at(-1));
  }
  // The first half also holds compiled code and caches that are still filling.
  const [middle, last] = [samples[ROUNDS / 2], samples[ROUNDS]];
  const growth = (kind) => ((last[kind] - middle[kind]) / (last.games - middle.games)).toFixed(0);
  console.log(`\nGrowth over the second half, in bytes a game: heap ${growth('heap')}, RSS ${growth('rss')}`);
}

export async function run({ games: counts = [3000], profile }) {
  const studyText = hurriedStudy(GAMES_EACH, RULES);
  for (const games of counts) {
    await inTemporaryFolder((folder) =>
      withStudyServer({ folder, studyText, maxGames: 2 * AT_ONCE, limits: LIMITS }, (server) =>
        measure(server, games, profile),
      ),
    );
  }
}
