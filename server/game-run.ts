import { setImmediate } from 'node:timers/promises';
import { PERSON } from '../env/team/talk.ts';
import type { GameLog } from '../experiments/trial/log-format.ts';
import { trialOf } from '../experiments/trial/replay.ts';
import { pressOf } from '../experiments/trial/tick-report.ts';
import type { Trial } from '../experiments/trial/trial.ts';
import { type Bulletin, firstBulletin, nextBulletin } from './bulletin.ts';
import type { GamePlan } from './game-plan.ts';
import { HealthRecorder } from './health-recorder.ts';
import { KeyboardPlayer, type Waiting } from './keyboard-player.ts';
import type { LogStore } from './log-file.ts';

/** A catch-up works for this long at a stretch, so that it makes no other game's tick late. */
const SLICE_MS = 3;

/** All that a game is made of, from its first tick or from its log. `LiveGame` puts it on the clock. */
export interface GameRun {
  readonly plan: GamePlan;
  readonly log: LogStore;
  readonly trial: Trial;
  readonly person: KeyboardPlayer;
  readonly recorder: HealthRecorder;
  /** As the game stood when the run began. */
  readonly bulletin: Bulletin;
}

/** `startedAt` is in ms since 1970. If this throws, it has closed the log. */
export function startRun(plan: GamePlan, log: LogStore, startedAt = Date.now()): GameRun {
  try {
    const [person, recorder] = [new KeyboardPlayer(), new HealthRecorder(log.sink, startedAt)];
    const trial = plan.start(person, recorder.sink);
    return { plan, log, trial, person, recorder, bulletin: firstBulletin(trial.kitchen) };
  } catch (error) {
    void log.close();
    throw error;
  }
}

/** Rebuilds a game at the last tick of `past`. It throws if it cannot, and then has written nothing to `log`. */
export async function resumeRun(plan: GamePlan, log: LogStore, startedAt: number, past: GameLog): Promise<GameRun> {
  const [person, recorder] = [new KeyboardPlayer(), new HealthRecorder(log.sink, startedAt)];
  const steps = plan.catchUp?.(past, person, recorder.sink);
  if (!steps) throw new Error('This kind of game cannot be resumed');
  let bulletin = firstBulletin(trialOf(past).kitchen);
  let inputs = 0;
  let restAt = 0;
  let step = steps.next();
  for (; !step.done; step = steps.next()) {
    bulletin = nextBulletin(bulletin, step.value);
    if (pressOf(step.value, PERSON) !== 'stay') inputs++;
    if (performance.now() < restAt) continue;
    await setImmediate();
    restAt = performance.now() + SLICE_MS;
  }
  person.acknowledge(inputs);
  const { directives, acts } = stillWaiting(past);
  for (const directive of directives) person.direct(directive);
  for (const act of acts) person.address(act);
  recorder.takeUp(past);
  return { plan, log, trial: step.value, person, recorder, bulletin };
}

function stillWaiting({ entries }: GameLog): Waiting {
  let { directives, acts }: Waiting = { directives: [], acts: [] };
  for (const entry of entries) {
    if (entry.type === 'waiting') ({ directives, acts = [] } = entry);
    if (entry.type === 'teamAct' && entry.seat === PERSON) acts = acts.slice(1);
    if (entry.type !== 'directive') continue;
    const hasJumpedQueue = entry.directive.kind === 'stop' && directives[0]?.kind !== 'stop';
    directives = hasJumpedQueue ? [] : directives.slice(1);
  }
  return { directives, acts };
}
