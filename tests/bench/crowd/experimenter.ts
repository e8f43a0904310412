import { setTimeout as sleep } from 'node:timers/promises';
import { CONSOLE_ROUTES } from '../../../dist/server/console/console-protocol.js';
import { DATA_ROUTES } from '../../../dist/server/console/data-protocol.js';
import { REPLAY_PATHS } from '../../../dist/server/console/replay-protocol.js';
import { RUN_ROUTES } from '../../../dist/server/console/run-protocol.js';
import { WATCH_ROUTES } from '../../../dist/server/console/watch-protocol.js';
import { PASSWORD } from './probed-server.ts';

/** What the pages ask for, and how long they wait in between, in ms. */
const POLLS = [
  [WATCH_ROUTES.overview, 5000],
  [WATCH_ROUTES.people, 10_000],
  [REPLAY_PATHS.games, 5000],
  [RUN_ROUTES.intake, 5000],
  [CONSOLE_ROUTES.status, 10_000],
];
const FOLLOW_MS = 250;
const JOB_POLL_MS = 1000;
const JOB_PATIENCE_MS = 600_000;

/** Someone with the console's Watch, People and Games pages open, who also spectates a game. */
export class Experimenter {
  /** How long each request took, in ms. */
  waits = [];
  #url;
  #cookie = '';

  constructor(url) {
    this.#url = url;
  }

  async signIn() {
    const response = await this.#fetch(CONSOLE_ROUTES.signIn, { password: PASSWORD });
    [this.#cookie] = response.headers.getSetCookie()[0].split(';');
  }

  /** Keeps the pages open until `work` has settled. */
  async watchDuring(work) {
    let isDone = false;
    const working = work().finally(() => {
      isDone = true;
    });
    const repeat = async (ask, everyMs) => {
      while (!isDone) await ask().then(() => Promise.race([working, sleep(everyMs, null, { ref: false })]));
    };
    const pages = POLLS.map(([path, everyMs]) => repeat(() => this.#get(path), everyMs));
    await Promise.all([working, ...pages, repeat(this.#spectator(), FOLLOW_MS)]);
  }

  async makeFile(kind) {
    await (await this.#fetch(DATA_ROUTES.jobs, { kind })).arrayBuffer();
    for (const deadline = performance.now() + JOB_PATIENCE_MS; performance.now() < deadline; ) {
      await sleep(JOB_POLL_MS);
      const job = (await this.#get(DATA_ROUTES.jobs)).jobs.find(({ wish }) => wish.kind === kind);
      if (job.state === 'failed') throw new Error(`the ${kind} failed: ${job.problem}`);
      if (job.state === 'ready') return void (await (await this.#fetch(DATA_ROUTES.file(job.id))).arrayBuffer());
    }
    throw new Error(`the ${kind} took too long`);
  }

  /** Follows the oldest running game, whose log is the longest, and then the next. */
  #spectator() {
    let [id, from] = [null, 0];
    return async () => {
      id ??= (await this.#get(WATCH_ROUTES.overview)).running[0].id;
      const { reel, isRunning } = await this.#get(`${REPLAY_PATHS.game(id)}?from=${from}`);
      [id, from] = isRunning ? [id, from + (reel?.frames.length ?? 0)] : [null, 0];
    };
  }

  async #get(path) {
    const started = performance.now();
    const answer = await (await this.#fetch(path)).json();
    this.waits.push(performance.now() - started);
    return answer;
  }

  async #fetch(path, body) {
    const headers = { Cookie: this.#cookie, 'Content-Type': 'application/json' };
    const response = await fetch(this.#url + path, {
      headers,
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });
    if (!response.ok) throw new Error(`${path} was refused: ${await response.text()}`);
    return response;
  }
}
