import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { table } from '../../cli/table.ts';
import { adaptersOf } from '../../experiments/flow/platforms.ts';
import { mergeHistograms, timingOf } from '../../experiments/metrics/timing.ts';
import { readLogText } from '../../experiments/store/game-logs.ts';
import { parseLog } from '../../experiments/trial/read-log.ts';
import { replay } from '../../experiments/trial/replay.ts';
import { favourTicks } from '../../server/favour-ticks.ts';
import { invitationTo } from '../../server/rehearsal/invitations.ts';
import { takePart } from '../../server/rehearsal/participant.ts';
import { personaOf } from '../../server/rehearsal/persona.ts';
import { quizKeyOf } from '../../server/rehearsal/quiz-key.ts';
import { crashStudy, GAME } from '../server/crash/crash-study.ts';
import { mortalServer } from '../server/crash/mortal-server.ts';

const TICK_MS = 250;
const ARRIVAL_GAP_MS = 40;
/** Every game has come this far when the server is killed. */
const KILL_TICK = 100;
const PLAY_ON_MS = 5000;
const PATIENCE_MS = 180_000;
const STUDY = crashStudy([GAME], {
  game: { communication: 'bi', rules: { gameTicks: 2000, tickMs: TICK_MS } },
  intake: { target: 100_000, maxActive: 100_000 },
});

/** What one simulated participant saw of their game on both sides of the kill. */
function follow(server, index, crash, signal) {
  const seen = { t: 0, resumedAtTick: null, backAt: null };
  function onState({ t, phase }) {
    if (!crash.isOver) seen.t = t;
    else seen.resumedAtTick ??= t;
    if (crash.isOver && phase === 'playing') seen.backAt ??= performance.now();
  }
  const { arrival } = invitationTo(adaptersOf(server.study)[0], index + 1);
  const persona = { ...personaOf(1, index), quirk: null };
  const part = { origin: server.url, arrival, persona, quizKey: quizKeyOf(server.study), isFast: false };
  void sleep(index * ARRIVAL_GAP_MS).then(() => takePart(part, undefined, { onState, signal }));
  return seen;
}

async function untilAll(people, hasHappened, what) {
  for (const deadline = performance.now() + PATIENCE_MS; !people.every(hasHappened); await sleep(100)) {
    if (performance.now() > deadline) throw new Error(`only ${people.filter(hasHappened).length} ${what}`);
  }
}

/** Replays every log, and gives each one's records of lateness since its takeover. */
async function storedGames({ db }) {
  const games = [];
  for (const { id } of await db.selectFrom('games').select('id').execute()) {
    const text = await readLogText(db, id);
    replay(parseLog(text));
    const lines = text.slice(text.indexOf('{"type":"takeover"')).trim().split('\n');
    games.push(lines.flatMap((line) => JSON.parse(line).latenessMs ?? []));
  }
  return games;
}

async function measure(server, count) {
  const [crash, leave] = [{ isOver: false }, new AbortController()];
  setMaxListeners(0, leave.signal);
  await server.start();
  const people = Array.from({ length: count }, (_, index) => follow(server, index, crash, leave.signal));
  await untilAll(people, ({ t }) => t >= KILL_TICK, 'began to play');
  await server.kill();
  const killedAt = performance.now();
  await server.start();
  crash.isOver = true;
  await untilAll(people, ({ backAt }) => backAt !== null, 'came back');
  await sleep(PLAY_ON_MS);
  leave.abort();
  await server.kill('SIGTERM');

  const games = await server.read(storedGames);
  const { p50, p99, max } = timingOf(mergeHistograms(games.flat()));
  const away = people.map(({ backAt }) => (backAt - killedAt) / 1000).toSorted((one, other) => one - other);
  return [
    ['Simulated participants / games in the store', `${count} / ${games.length}`],
    ['From the kill to playing again, median / max s', `${away[count >> 1].toFixed(1)} / ${away.at(-1).toFixed(1)}`],
    ['Most play lost, ms', TICK_MS * Math.max(...people.map(({ t, resumedAtTick }) => t - resumedAtTick))],
    ['Logged lateness since the restart, p50 / p99 / max ms', `${p50} / ${p99} / ${max}`],
  ];
}

export async function run({ games: counts = [500] }) {
  favourTicks();
  for (const count of counts) {
    const server = await mortalServer(STUDY);
    console.log(table(await measure(server, count).finally(server.close)), server.complaints);
  }
}
