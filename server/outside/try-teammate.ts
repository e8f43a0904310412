// Finds a broken teammate of the researcher's when a server starts, before anybody is paid to meet it.
import { isAgentNote } from '../../agent/notes.ts';
import { loadOutside } from '../../agent/outside/load-outside.ts';
import { stopPrograms } from '../../agent/outside/programs.ts';
import { isOutside, type PlayerSpec } from '../../agent/player-spec.ts';
import { InputError } from '../../env/input-error.ts';
import type { Player } from '../../env/player.ts';
import { isOurMind, isOurPlayer } from '../../experiments/design/options.ts';
import { gamesOf, optionsFor, thinks } from '../../experiments/design/plan.ts';
import type { Study } from '../../experiments/design/study.ts';
import { DEFAULT_LAYOUT, loadLayout } from '../../experiments/layouts.ts';
import { startTrial } from '../../experiments/trial/start-trial.ts';
import type { Trial } from '../../experiments/trial/trial.ts';
import { type Minds, planOf } from '../study/turn.ts';
import { TeammateLookout } from './teammate-lookout.ts';

const PLAYER_TICKS = 10;
const IDLE: Player = { act: () => ({ action: 'stay' }) };

type Warn = (warning: string) => void;

/** Loads the demo's teammate and, if it is the researcher's own, plays a few ticks with it. */
export async function triedTeammate(spec: PlayerSpec, warn: Warn = () => {}): Promise<PlayerSpec> {
  await loadOutside([spec]);
  const game = { layout: loadLayout(DEFAULT_LAYOUT), seed: 1, communication: 'bi' } as const;
  if (isOutside(spec)) await tryOut(startTrial({ ...game, players: ['idle', spec] }), warn);
  return spec;
}

/** Tries each of a study's own players and minds in each kitchen that it cooks in. No model is called. */
export async function tryStudyTeammates(written: Study, own: Minds['own'], warn: Warn): Promise<void> {
  const study = { ...written, modelMinds: [] };
  const tried = new Set<string>();
  for (const planned of gamesOf(study)) {
    const { agent, game } = optionsFor(study, planned);
    const hasOwnMind = thinks(agent) && !isOurMind(agent.mind);
    const kind = JSON.stringify([agent.player, game.layout, hasOwnMind && [agent.mind, game.communication]]);
    if (planned.step.solo || (isOurPlayer(agent.player) && !hasOwnMind) || tried.has(kind)) continue;
    tried.add(kind);
    const turn = { participantId: '', position: 0, language: study.languages[0] ?? 'en', study, planned };
    const trial = planOf(turn, { own }, true).start(IDLE, () => {});
    await tryOut(trial, warn);
  }
}

async function tryOut(trial: Trial, warn: Warn): Promise<void> {
  const { seats, layout, rules } = trial.header;
  const { player = '', mind } = seats[1] ?? {};
  const { problem, waitsMs } = await playAWhile(trial).finally(async () => {
    trial.end('abandoned');
    await stopPrograms();
  });
  const name = mind?.kind ?? player;
  if (problem) throw new InputError(`the teammate ${name} failed when it was tried in ${layout.name}: ${problem}`);
  const typicalMs = Math.round(waitsMs.toSorted((one, other) => one - other)[waitsMs.length >> 1] ?? 0);
  if (!mind && typicalMs > rules.tickMs)
    warn(`${name} takes ${typicalMs} ms to answer, and a tick is ${rules.tickMs} ms. In live play it will be late.`);
}

async function playAWhile(trial: Trial): Promise<{ problem: string | null; waitsMs: number[] }> {
  const lookout = new TeammateLookout(trial, () => {});
  const waitsMs: number[] = [];
  const ticks = ticksToTry(trial);
  let problem: string | null = null;
  await trial.started();
  while (!problem && !trial.ending && trial.kitchen.t < ticks) {
    const start = performance.now();
    await trial.ready();
    const report = trial.advance();
    waitsMs.push(performance.now() - start);
    lookout.afterTick(trial, report);
    const [invalid] = report.notes.flatMap(({ note }) =>
      isAgentNote(note) && note.kind === 'outside' && note.event === 'invalid' ? `${note.reason}` : [],
    );
    problem = trial.failure?.message ?? lookout.faultOfMind ?? invalid ?? null;
  }
  return { problem, waitsMs };
}

/** A mind plays until each of its modules has been called, and has answered. */
function ticksToTry({ header }: Trial): number {
  const thinking = header.seats[1]?.mind?.thinking;
  if (!thinking) return PLAYER_TICKS;
  return Math.max(...Object.values(thinking.intervals)) + (Number(thinking.latency) || 0) + PLAYER_TICKS;
}
