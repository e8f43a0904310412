import type { Burger } from '../../env/items.ts';
import type { Phrase } from '../../env/messages.ts';
import type { GameLog } from '../trial/log-format.ts';
import type { Cast } from './cast.ts';
import { type Direction, directionsOf } from './directions.ts';
import { coded, type LoggedTask, type TaskEpisode, taskAt } from './logged-tasks.ts';

const BURGER_ASKED: Partial<Record<Phrase, Burger>> = {
  needLettuceBurger: 'LettuceBurger',
  needBeefBurger: 'BeefBurger',
  needBeefLettuceBurger: 'BeefLettuceBurger',
};
const REMARKS: readonly Phrase[] = ['praise', 'criticism'];

/** Codes directions and request phrases. The evidence never quotes the person, so it needs no redaction. */
export function spokenEpisodes(log: GameLog, cast: Cast, tasks: readonly LoggedTask[]): TaskEpisode[] {
  const requests = log.entries.flatMap((entry) => {
    const isPersons = entry.type === 'message' && entry.seat === cast.person;
    return isPersons && 'phrase' in entry.say ? codeRequest(entry.say.phrase, entry.t, tasks) : [];
  });
  return [...directionsOf(log).flatMap((direction) => codeDirection(direction, tasks)), ...requests];
}

function codeRequest(phrase: Phrase, t: number, tasks: readonly LoggedTask[]): TaskEpisode[] {
  if (REMARKS.includes(phrase)) return [];
  const task = taskAt(tasks, t);
  const asked = BURGER_ASKED[phrase];
  if (asked && asked !== task?.burger) return coded(task, 'taskSwitch', t, `asked for a ${asked} instead`);
  return coded(task, 'steering', t, `sent the request "${phrase}"`);
}

function codeDirection({ kind, t, answer }: Direction, tasks: readonly LoggedTask[]): TaskEpisode[] {
  if (kind === 'stop') return coded(taskAt(tasks, t), 'stop', t, 'pressed Stop');
  // Planning takes time, so the task that it ends may have started after it was given.
  const ended = answer && tasks.findLast(({ endedAt, outcome }) => endedAt === answer.t && isByPerson(outcome));
  if (answer?.topic === 'stopped') return coded(ended ?? taskAt(tasks, t), 'stop', t, 'said to stop');
  if (answer?.topic === 'plan' && ended?.outcome === 'replaced')
    return coded(ended, 'taskSwitch', t, 'gave an instruction that replaced the task');
  const evidence = answer?.topic === 'notUnderstood' ? 'gave an instruction, not understood' : 'gave an instruction';
  return coded(taskAt(tasks, t), 'steering', t, evidence);
}

function isByPerson(outcome: LoggedTask['outcome']): boolean {
  return outcome === 'stopped' || outcome === 'replaced';
}
