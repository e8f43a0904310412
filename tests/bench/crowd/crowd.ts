import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { favourTicks } from '../../../dist/server/favour-ticks.js';
import { listenToBareRoom } from './player.ts';
import { TICK_MS } from './probed-server.ts';
import { visit } from './visitor.ts';

const SETTLING_MS = 2000;
const PATIENCE_MS = 60_000;

/** How one client of each kind behaves, and how many arrive in a second. */
export const PEOPLE = { join: visit, perSecond: 50 };
export const LISTENERS = { join: (url, _, options) => listenToBareRoom(url, options), perSecond: 400 };

/** Clients of one server, in this process. They note their failures, and go on until `disperse`. */
export class Crowd {
  tally = { keys: 0, games: 0, failures: [], fail: (error) => this.#fail(error) };
  #stop = new AbortController();
  #url;

  constructor(url) {
    this.#url = url;
    // Real clients have machines of their own. These should at least not take both cores to collect their garbage.
    favourTicks();
    setMaxListeners(0, this.#stop.signal);
  }

  /** Settles when that client has left. */
  join(kind, serial, onPlaying = () => {}) {
    return kind
      .join(this.#url, serial, { tally: this.tally, signal: this.#stop.signal, onPlaying })
      .catch(this.tally.fail);
  }

  /** Settles when all are playing, or have failed. */
  async gather(kind, count) {
    const arrivals = Array.from({ length: count }, async (_, serial) => {
      // The jitter keeps the ticks of different games from lining up.
      await sleep((1000 * serial) / kind.perSecond + TICK_MS * Math.random());
      await new Promise((resolve) => void this.join(kind, serial, resolve).then(resolve));
    });
    const deadline = sleep((1000 * count) / kind.perSecond + PATIENCE_MS, 'late', { ref: false });
    if ((await Promise.race([Promise.all(arrivals), deadline])) === 'late') this.#fail(new Error('some never got in'));
  }

  /** The server's figures and the clients' own for as long as `during` takes. */
  async measure(server, during, profile) {
    const { p99Before } = await server.ask('settle');
    await sleep(SETTLING_MS);
    await server.ask('open', { profile });
    const [{ keys, games }, cpu] = [this.tally, process.cpuUsage()];
    await during();
    const { user, system } = process.cpuUsage(cpu);
    const counted = { keys: this.tally.keys - keys, ended: this.tally.games - games };
    const failures = [...this.tally.failures];
    const figures = await server.ask('close', { profile });
    const playing = (figures.ticks * TICK_MS) / 1000 / figures.seconds;
    return {
      ...figures,
      ...counted,
      p99Before,
      playing,
      failures,
      clientCores: (user + system) / 1e6 / figures.seconds,
    };
  }

  disperse() {
    this.#stop.abort();
  }

  #fail(error) {
    if (!this.#stop.signal.aborted) this.tally.failures.push(error.message);
  }
}
