import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { PULSE_IN_PLAY_MS, PULSE_MS, STUDY_ROUTES } from '../../../dist/server/study-protocol.js';
import { playGame } from './player.ts';

const DEVICE = { hasKeyboard: true, width: 1366, height: 650, roundTripMs: 20 };
const POLL_MS = 500;

/** A simulated participant of a crowd study, from the link to the exit or the signal. Any refusal is thrown. */
export async function visit(url, serial, { tally, signal, onPlaying }) {
  const agent = new Agent({ keepAlive: true });
  const address = `10.${serial >> 16}.${(serial >> 8) & 255}.${serial & 255}`;
  const headers = { 'Content-Type': 'application/json', 'X-Forwarded-For': address };
  let isInPlay = false;

  async function post(route, body) {
    const send = () =>
      new Promise((resolve, reject) => {
        const options = { method: 'POST', headers, agent };
        request(url + STUDY_ROUTES[route], options, resolve)
          .on('error', reject)
          .end(JSON.stringify(body));
      });
    // As a browser does, since a kept-alive connection can close just as it is used again.
    const response = await send().catch(send);
    const answer = await json(response);
    if (response.statusCode !== 200) throw new Error(`${route} was refused: ${answer.message}`);
    return answer;
  }

  async function next({ screen, view }) {
    if (view.type === 'device') return post('submit', { screen, device: DEVICE });
    if (view.type === 'consent') return post('submit', { screen, agrees: true });
    if (view.status === 'over') {
      tally.games++;
      return post('submit', { screen });
    }
    if (view.status === 'ready') {
      const { ticket } = await post('play', { screen });
      if (!ticket) throw new Error('the server gave no ticket to a game');
      const onTick = () => {
        isInPlay = true;
        onPlaying();
      };
      await playGame(url, ticket, { seed: serial, tally, signal, onPlaying: onTick });
      isInPlay = false;
    }
    await sleep(POLL_MS);
    return post('pulse', { isActive: true });
  }

  let sight = await post('arrive', { query: '', browser: `c${serial.toString(16).padStart(31, '0')}` });
  headers.Authorization = `Bearer ${sight.tab}`;
  // People have been in a study for different lengths of time, so their slower pulses do not come together.
  let quietMs = Math.random() * PULSE_IN_PLAY_MS;
  const pulses = setInterval(() => {
    quietMs += PULSE_MS;
    if (isInPlay && quietMs < PULSE_IN_PLAY_MS) return;
    quietMs = 0;
    post('pulse', { isActive: true }).catch(tally.fail);
  }, PULSE_MS);
  try {
    while (sight.view.type !== 'exit' && !signal.aborted) sight = await next(sight);
    if (!signal.aborted && sight.view.outcome !== 'completed')
      throw new Error(`a visit ended as ${sight.view.outcome}`);
  } finally {
    clearInterval(pulses);
    agent.destroy();
  }
}
