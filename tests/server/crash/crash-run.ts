import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { randomStream } from '../../../env/random.ts';
import { adaptersOf } from '../../../experiments/flow/platforms.ts';
import { invitationTo } from '../../../server/rehearsal/invitations.ts';
import { takePart } from '../../../server/rehearsal/participant.ts';
import { personaOf } from '../../../server/rehearsal/persona.ts';
import { quizKeyOf } from '../../../server/rehearsal/quiz-key.ts';
import { inquest, type Visit } from './inquest.ts';
import type { MortalServer } from './mortal-server.ts';
import { type Moment, strikeAt, watcherFor } from './strikes.ts';

export interface CrashRun {
  readonly seed: number;
  /** Simulated participants at one time. More arrive for as long as a kill is still to come. */
  readonly atOnce: number;
  /** The time over which the first of them arrive, so that a kill finds them at different steps. */
  readonly spreadMs: number;
  readonly gameTicks: number;
  /** The server is killed at each in turn, and started again at once. */
  readonly moments: readonly Moment[];
  readonly signal?: NodeJS.Signals;
  /** Whether people also reload, idle and slip in the quiz. Nobody quits. */
  readonly hasQuirks?: boolean;
}

/** Sends simulated participants through a server that keeps being killed, and then examines its store. */
export async function crashRun(server: MortalServer, run: CrashRun, cancelled?: AbortSignal) {
  const { study, url: origin } = server;
  const random = randomStream(run.seed, 'strikes');
  const strikes = run.moments.map((moment) => strikeAt(moment, run.gameTicks, random));
  const failure = new AbortController();
  const signal = AbortSignal.any([failure.signal, ...(cancelled ? [cancelled] : [])]);
  setMaxListeners(0, signal);
  const exits: { code: number | null | undefined; ms: number }[] = [];
  const visits: Visit[] = [];
  let downtime: Promise<void> | null = null;
  let arrivals = 0;

  async function killAndRestart(delayMs: number) {
    await sleep(delayMs);
    const since = performance.now();
    exits.push({ code: await server.kill(run.signal), ms: performance.now() - since });
    await server.start();
    downtime = null;
  }

  function strike() {
    downtime = killAndRestart(strikes.shift()?.delayMs ?? 0).catch((error) => failure.abort(error));
  }

  async function visit(index: number) {
    const { id, arrival } = invitationTo(adaptersOf(study)[0], index + 1);
    const dealt = personaOf(run.seed, index);
    const persona = { ...dealt, quirk: run.hasQuirks && dealt.quirk !== 'quits' ? dealt.quirk : null };
    const watcher = { ...watcherFor(() => (downtime ? undefined : strikes[0]), strike), signal };
    const part = { origin, arrival, persona, quizKey: quizKeyOf(study), isFast: false };
    const ledger = await takePart(part, undefined, watcher);
    visits.push({ id, ledger });
    if (ledger.problem) failure.abort(new Error(`${id} is stuck ${ledger.problem}\n${server.complaints}`));
  }

  async function lane(place: number) {
    await sleep((place * run.spreadMs) / run.atOnce);
    do await visit(arrivals++);
    while (strikes.length > 0 && !signal.aborted);
  }

  await server.start();
  await Promise.all(Array.from({ length: run.atOnce }, (_, place) => lane(place)));
  await downtime;
  signal.throwIfAborted();
  // Only what has reached the disk may count.
  await server.kill();
  return { exits, ...(await server.read((store) => inquest(store, study, visits))) };
}
