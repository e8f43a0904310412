// The yardstick: the least that a Colyseus room can do at the kitchen's rate. Its clients only listen.
import { defineRoom, defineServer, Room } from '@colyseus/core';
import { schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { startDeadlineClock } from '../../../dist/experiments/trial/deadline-clock.js';

const { tickMs } = JSON.parse(process.env.MTOM_BENCH_PROBE);
const State = schema({ t: t.uint32().default(0), x: t.uint8().default(0), y: t.uint8().default(0) }, 'Bare');

class BareRoom extends Room {
  state = new State();
  #stop = () => {};

  onCreate() {
    // With no timestep, Colyseus would start a 60 Hz timer.
    this.setTimestep(() => {}, 1000);
    this.patchRate = null;
  }

  onJoin() {
    this.#stop = startDeadlineClock(tickMs, () => {
      this.state.t++;
      this.state.x = this.state.t % 8;
      this.state.y = this.state.t % 5;
      this.broadcastPatch();
    });
    this.broadcastPatch();
  }

  onLeave() {
    this.#stop();
  }
}

const transport = new WebSocketTransport();
const server = defineServer({
  greet: false,
  gracefullyShutdown: false,
  transport,
  rooms: { bare: defineRoom(BareRoom) },
});
await server.listen(0, '127.0.0.1');
console.log(`Listening at http://127.0.0.1:${transport.server.address().port}`);
