import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { loadStudy } from '../../dist/experiments/design/load-study.js';
import { growStudy } from '../support/large-study.ts';
import { Crowd, PEOPLE } from './crowd/crowd.ts';
import { steadyStudy } from './crowd/crowd-study.ts';
import { Experimenter } from './crowd/experimenter.ts';
import { COLUMNS, startTable } from './crowd/figures.ts';
import { withStudyServer } from './crowd/probed-server.ts';
import { inTemporaryFolder, rehearseInto, withStore } from './simulated-data.ts';

const REHEARSED = 8;

const TABLE = {
  '      Meanwhile': ({ phase }) => phase,
  Seconds: ({ seconds }) => seconds.toFixed(0),
  'Slowest page ms': ({ waits }) => (waits.length > 0 ? Math.max(...waits).toFixed(0) : '-'),
  ...COLUMNS,
};

async function measure(server, count, seconds) {
  const [crowd, experimenter] = [new Crowd(server.url), new Experimenter(server.url)];
  const wait = () => sleep(1000 * seconds);
  const phases = [
    ['nothing', wait],
    ['console', () => experimenter.watchDuring(wait)],
    ['console, export', () => experimenter.watchDuring(() => experimenter.makeFile('dataset'))],
    ['console, report', () => experimenter.watchDuring(() => experimenter.makeFile('report'))],
    ['nothing again', wait],
  ];
  try {
    await experimenter.signIn();
    await crowd.gather(PEOPLE, count);
    const print = startTable(TABLE);
    for (const [phase, during] of phases) {
      print({ ...(await crowd.measure(server, during)), phase, count, waits: experimenter.waits.splice(0) });
    }
  } finally {
    crowd.disperse();
  }
}

export async function run({ games = [500], seconds = 20, people = 160 }) {
  for (const count of games) {
    await inTemporaryFolder(async (folder) => {
      // The crowd's study is a new version of this one, so the console and its files cover both.
      const data = join(folder, 'data');
      await rehearseInto(data, loadStudy('mtom'), REHEARSED);
      await withStore(data, (store) => growStudy(store, people));
      console.log(`${count} games, beside ${Math.max(people, REHEARSED)} simulated participants who have finished`);
      await withStudyServer({ folder, studyText: steadyStudy(), maxGames: count }, (server) =>
        measure(server, count, seconds),
      );
    });
  }
}
