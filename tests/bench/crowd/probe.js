// Loaded into a server under test, bare or real, so that both are measured by the same code. It is JavaScript so that
// the server needs no loader.
import { writeFileSync } from 'node:fs';
import { Session } from 'node:inspector/promises';
import { createHistogram } from 'node:perf_hooks';
import { writeHeapSnapshot } from 'node:v8';
import { Room } from '@colyseus/core';
import { DEFAULT_LIMITS } from '../../../dist/server/limits.js';
import { TickGrid } from './tick-grid.js';

const { tickMs, limits } = JSON.parse(process.env.MTOM_BENCH_PROBE);
Object.assign(DEFAULT_LIMITS, limits);

const timed = new WeakMap();
const latenessMicroseconds = createHistogram();
let settlings = 0;
let opened = {};
let profiler = null;

// A tick counts as done when its patch has been handed to the socket, so its own work is part of its lateness.
const { broadcastPatch } = Room.prototype;
Room.prototype.broadcastPatch = function () {
  const hasChanges = broadcastPatch.call(this);
  const { t, phase = 'playing' } = this.state;
  if (phase === 'playing' && !timed.has(this)) timed.set(this, { grid: new TickGrid(tickMs), t: -1, settlings });
  const game = timed.get(this);
  if (!game || game.t === t) return hasChanges;
  if (game.settlings !== settlings) game.grid.forgiveSlip();
  game.settlings = settlings;
  const latenessMs = game.grid.latenessMs(t, performance.now());
  game.t = t;
  if (t > 0) latenessMicroseconds.record(Math.max(1, Math.round(1000 * latenessMs)));
  return hasChanges;
};

const answers = {
  settle() {
    settlings++;
    return { p99Before: latenessMicroseconds.percentile(99) / 1000 };
  },

  async open({ profile }) {
    if (profile) {
      profiler = new Session();
      profiler.connect();
      await profiler.post('Profiler.enable');
      await profiler.post('Profiler.start');
    }
    latenessMicroseconds.reset();
    opened = { at: performance.now(), cpu: process.cpuUsage(), loop: performance.eventLoopUtilization() };
  },

  async close({ profile }) {
    const seconds = (performance.now() - opened.at) / 1000;
    const { user, system } = process.cpuUsage(opened.cpu);
    const [p50, p99, max] = [50, 99, 100].map((percent) => latenessMicroseconds.percentile(percent) / 1000);
    const ticks = latenessMicroseconds.count;
    const busy = performance.eventLoopUtilization(opened.loop).utilization;
    if (profile) {
      writeFileSync(`${profile}.cpuprofile`, JSON.stringify((await profiler.post('Profiler.stop')).profile));
    }
    return { seconds, ticks, p50, p99, max, busy, cores: (user + system) / 1e6 / seconds };
  },

  memory({ profile }) {
    // Before the collection, since what the machine must have room for includes the garbage.
    const rss = process.memoryUsage.rss();
    globalThis.gc();
    const { heapUsed, external } = process.memoryUsage();
    if (profile) writeHeapSnapshot(`${profile}.heapsnapshot`);
    return { rss, heap: heapUsed + external };
  },
};

process.on('message', async ({ question, ...details }) => process.send((await answers[question](details)) ?? {}));
process.on('disconnect', () => process.exit(1));
