import { Client } from '@colyseus/sdk';
import { reaches } from '../../../dist/env/team/acts.js';
import { cookFor } from '../../../dist/server/rehearsal/cook.js';
import { Onlooker } from '../../../dist/server/rehearsal/onlooker.js';

/** As in client/play/connection.ts. */
const PING_MS = 1000;
const PERSONA = { player: 'novice', messagesPerGame: 5 };

/** Plays one game as the page would, with a bot at the keys. Rejects unless the game is played to its end. */
export async function playGame(url, { reservation, setup }, { seed, tally, signal, onPlaying }) {
  const room = await new Client(url).consumeSeatReservation(reservation);
  const cook = cookFor({ ...PERSONA, seed }, 0, setup);
  const onlooker = new Onlooker(setup);
  const pings = setInterval(() => room.ping((ms) => room.send('roundTrip', ms)), PING_MS);
  const heard = [];
  let [seq, seenTick] = [0, -1];

  function react(state) {
    seenTick = state.t;
    onPlaying();
    const view = onlooker.see(state);
    const { action, say, address } = cook(setup.team ? { ...view, acts: heard.splice(0) } : view, null);
    if (say) room.send('say', say);
    if (address) room.send('address', address);
    if (action === 'stay' || state.ack < seq) return;
    room.send('input', { seq: ++seq, action });
    tally.keys++;
  }

  if (setup.team) {
    room.onMessage('acts', ({ acts }) => heard.push(...acts.filter((act) => reaches(act, setup.seat))));
    room.onMessage('*', () => {});
  }
  room.onStateChange.once(() => room.send('presence', 'here'));
  const ended = new Promise((resolve, reject) => {
    room.onStateChange((state) => {
      if (state.ending === 'finished') resolve();
      else if (state.phase === 'ended') reject(new Error(`a game ended as "${state.ending}"`));
      else if (state.phase === 'playing' && state.t !== seenTick) react(state.toJSON());
    });
  });
  await stayIn(room, ended, signal).finally(() => clearInterval(pings));
}

export async function listenToBareRoom(url, { signal, onPlaying }) {
  const room = await new Client(url).create('bare');
  room.onStateChange.once(onPlaying);
  await stayIn(room, new Promise(() => {}), signal);
}

/** Until `ended` or the signal. Rejects if the socket closes first. */
async function stayIn(room, ended, signal) {
  let leave = () => {};
  room.reconnection.enabled = false;
  try {
    await new Promise((resolve, reject) => {
      leave = resolve;
      ended.then(resolve, reject);
      room.onLeave((code) => reject(new Error(`a socket closed with code ${code}`)));
      signal.addEventListener('abort', leave);
      if (signal.aborted) leave();
    });
  } finally {
    signal.removeEventListener('abort', leave);
    room.removeAllListeners();
    // The SDK would warn of each message that is still on its way.
    room.onMessage('*', () => {});
    room.connection.close();
  }
}
