import { Decoder, Encoder } from '@colyseus/schema';
import { expect, test } from 'vitest';
import { loadLayout } from '../../experiments/layouts.ts';
import { startTrial } from '../../experiments/trial/start-trial.ts';
import { firstBulletin, nextBulletin } from '../../server/bulletin.ts';
import { RoomSchema, StateWriter } from '../../server/room-state.ts';

const TICKS = 200;
const BLANK_TILE = { item: '', chops: 0, cook: 0, fire: 0 };

test('after each patch of a game, the browser has just the state that was written', () => {
  const players = ['random', 'tom'];
  const trial = startTrial({
    layout: loadLayout('counter-circuit'),
    seed: 1,
    players,
    communication: 'bi',
  });
  const [sent, received] = [new RoomSchema(), new RoomSchema()];
  const [writer, encoder, decoder] = [new StateWriter(sent), new Encoder(sent), new Decoder(received)];
  let bulletin = firstBulletin(trial.kitchen);
  while (trial.kitchen.t < TICKS) {
    bulletin = nextBulletin(bulletin, trial.advance());
    const { kitchen } = bulletin;
    const state = { phase: 'playing', countdown: 0, ending: '', ack: kitchen.t, queued: kitchen.t % 2, ...kitchen };
    writer.write(state);
    decoder.decode(encoder.encode());
    encoder.discardChanges();
    expect(received.toJSON()).toEqual({ ...state, tiles: state.tiles.map((tile) => ({ ...BLANK_TILE, ...tile })) });
  }
  expect(received.chat.length).toBeGreaterThan(0);
});
