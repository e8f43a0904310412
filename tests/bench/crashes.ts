import { table } from '../../cli/table.ts';
import { randomStream } from '../../env/random.ts';
import { shuffled } from '../../server/rehearsal/persona.ts';
import { crashRun } from '../server/crash/crash-run.ts';
import { crashStudy, FORM, GAME } from '../server/crash/crash-study.ts';
import { mortalServer } from '../server/crash/mortal-server.ts';
import { MOMENTS } from '../server/crash/strikes.ts';

const SEED = 1;
const AT_ONCE = 20;
const RULES = { gameTicks: 100, tickMs: 50 };
const TUTORIAL = { type: 'tutorial', id: 'tutorial', title: 'Learn' };
const STUDY = crashStudy([TUTORIAL, { ...GAME, id: 'solo', solo: true }, FORM, GAME, { ...FORM, id: 'last' }], {
  game: { communication: 'bi', rules: RULES },
  intake: { target: 4000, maxActive: 2 * AT_ONCE },
});

async function measure(signal, kills, mostLostMs) {
  const random = randomStream(SEED, signal);
  const moments = Array.from({ length: kills }, () => shuffled(MOMENTS, random))
    .flat()
    .slice(0, kills);
  const server = await mortalServer(STUDY);
  const crowd = { seed: SEED, atOnce: AT_ONCE, spreadMs: 30_000, gameTicks: RULES.gameTicks, hasQuirks: true };
  const result = await crashRun(server, { ...crowd, moments, signal }).finally(server.close);
  const { exits, ledgers, games, problems } = result;
  const lost = result.lostPlayMs.toSorted((one, other) => one - other);
  const restarts = games.map(({ health }) => health?.restarts ?? 0);
  const completed = ledgers.filter(({ ending }) => ending === 'completed');
  console.log(
    table([
      [`Kills with ${signal}`, exits.length],
      ['  longest wait for the exit, ms', Math.round(Math.max(...exits.map(({ ms }) => ms)))],
      ['Simulated participants who reached their code', `${completed.length} of ${ledgers.length}`],
      ['Acknowledged answers', ledgers.flatMap(({ answers }) => answers).length],
      ['Games and tutorials', games.length],
      ['  resumed at least once', restarts.filter(Boolean).length],
      ['  most restarts of one', Math.max(...restarts)],
      ['Returns to a game', lost.length],
      ['  play lost, median / max ms', `${lost[lost.length >> 1]} / ${lost.at(-1)}`],
      ['Records lost, repeated or miscounted', problems.length],
    ]),
  );
  console.log([...problems, server.complaints].join('\n'));
  if (problems.length > 0 || completed.length < ledgers.length || lost.at(-1) > mostLostMs) process.exitCode = 1;
}

export async function run({ kills = 3 * MOMENTS.length }) {
  await measure('SIGKILL', kills, 1000);
  await measure('SIGTERM', Math.ceil(kills / 3), 0);
}
