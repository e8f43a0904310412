import type { Intent } from '../../../env/messages.ts';
import { intentOf } from '../../macros.ts';
import type { Briefing } from '../../mind/mind.ts';
import type { Task } from '../../tasks.ts';

export function isDirected({ task }: Briefing): boolean {
  return task?.origin === 'directed';
}

export function isLeftToPartner(intent: Intent, { standing = [] }: Briefing): boolean {
  return standing.some((item) => 'leave' in item && item.leave === intent);
}

/** Whether a piece of advice goes along with the person's directions. Saving beef or a pan always does. */
export function obeys(task: Task, briefing: Briefing): boolean {
  if ('prioritise' in task) return !isDirected(briefing);
  if (task.do.macro === 'putOutFire' || task.do.macro === 'plateBeef') return true;
  const intent = intentOf(task.do);
  const kept = (briefing.standing ?? []).flatMap((item) => ('keepDoing' in item ? item.keepDoing : []));
  const isOffDuty = kept.length > 0 && !kept.some((share) => share === intent);
  return !isDirected(briefing) && !isOffDuty && !isLeftToPartner(intent, briefing);
}
