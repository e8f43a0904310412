import { afterEach, expect, test, vi } from 'vitest';
import type { ConnectionListener } from '../../client/play/connection.ts';
import { LivePlay } from '../../client/play/live-play.ts';
import { DIRECTIONS } from '../../env/actions.ts';
import type { Point } from '../../env/layout.ts';
import { pick, randomStream } from '../../env/random.ts';
import { loadLayout } from '../../experiments/layouts.ts';
import { startTrial } from '../../experiments/trial/start-trial.ts';
import type { GamePlan } from '../../server/game-plan.ts';
import { startRun } from '../../server/game-run.ts';
import { DEFAULT_LIMITS } from '../../server/limits.ts';
import { LiveGame } from '../../server/live-game.ts';
import type { Input, Presence, Ticket } from '../../server/protocol.ts';

// The real page logic plays the real game in simulated time. Only the socket between them is replaced.
const wire = vi.hoisted(() => ({ game: null as unknown as LiveGame, roundTripMs: 0 }));

vi.mock('../../client/play/connection.ts', () => ({
  Connection: class {
    readonly roundTripMs = wire.roundTripMs;
    constructor(_origin: string, _ticket: Ticket, listener: ConnectionListener) {
      const { game } = wire;
      const publish = (isFirst: boolean, { state } = game) =>
        setTimeout(() => listener.onState(state, isFirst), this.roundTripMs / 2);
      game.onChange = () => publish(false);
      publish(true);
    }
    send(type: string, body: unknown) {
      const deliver = () =>
        type === 'input' ? wire.game.controls.press(body as Input) : wire.game.controls.attend(body as Presence);
      setTimeout(deliver, this.roundTripMs / 2);
    }
    close() {}
  },
}));

afterEach(() => void vi.useRealTimers());

function visit(path: string[], place: Point | undefined): void {
  if (place && path.at(-1) !== `${place.x},${place.y}`) path.push(`${place.x},${place.y}`);
}

/** A whole game of holding and mashing random keys, in the ring that the teammate works in. */
async function playAtRandom(seed: number, roundTripMs: number) {
  vi.useFakeTimers();
  const settings = { layout: loadLayout('counter-circuit'), seed };
  const plan: GamePlan = {
    showMind: false,
    start: (player) => startTrial({ ...settings, players: [{ name: 'human', player }, 'tom'] }),
  };
  const game = new LiveGame(
    startRun(plan, { sink() {}, name: null, close: async () => {} }),
    DEFAULT_LIMITS,
    expect.fail,
  );
  // A game waits until its players have started.
  await vi.advanceTimersByTimeAsync(0);
  Object.assign(wire, { game, roundTripMs });
  const seen = { shown: [] as string[], played: [] as string[], leans: 0, longestQueue: 0 };
  const play = new LivePlay('', { setup: game.setup } as Ticket, () => {
    visit(seen.shown, play.status.prediction?.state.chefs[0]);
    visit(seen.played, game.state.chefs[0]);
    seen.leans += Number(Boolean(play.status.prediction?.leaning));
    seen.longestQueue = Math.max(seen.longestQueue, game.state.queued);
  });
  play.attend('here');
  const random = randomStream(seed, 'keys');
  while (game.trial.kitchen.t < 480) {
    const key = pick([...DIRECTIONS, 'interact'] as const, random());
    play.press(key);
    vi.advanceTimersByTime(pick([30, 60, 90, 400, 900], random()));
    play.release(key);
    vi.advanceTimersByTime(Math.floor(120 * random()));
  }
  vi.runAllTimers();
  return seen;
}

test.each([0, 200, 400])('at %i ms of lag, no step that is shown is ever taken back', async (roundTripMs) => {
  let leans = 0;
  for (let seed = 1; seed <= 10; seed++) {
    const { shown, played, longestQueue, ...seen } = await playAtRandom(seed, roundTripMs);
    // Each shown tile is one that the chef really reaches next, or after a few that were confirmed together.
    const unmatched = played.reduce((rest, place) => (rest[0] === place ? rest.slice(1) : rest), shown);
    expect(shown.length).toBeGreaterThan(100);
    expect(unmatched).toEqual([]);
    expect(shown.at(-1)).toBe(played.at(-1));
    expect(longestQueue).toBeLessThanOrEqual(3);
    leans += seen.leans;
  }
  expect(leans, 'the teammate did get in the way').toBeGreaterThan(0);
});
