import { describeMacro } from '../macros.ts';
import type { Briefing } from '../mind/mind.ts';
import type { TaskUnderWay } from '../mind/questions.ts';
import type { PlanItem } from '../process/plan.ts';
import type { StepStatus } from '../process/process-notes.ts';

const ORIGINS: Readonly<Record<TaskUnderWay['origin'], string>> = {
  own: 'You chose it yourself.',
  directed: 'Your partner directed it.',
  demonstrated: "It follows your partner's example.",
};

const STATUSES: Readonly<Record<StepStatus, string>> = {
  pending: 'still to do',
  active: 'under way',
  done: 'done by you',
  byPartner: 'taken over by your partner',
  dropped: 'dropped, as needless or impossible',
};

export function planItemWords(item: PlanItem): string {
  if ('do' in item) return `${describeMacro(item.do)}${item.at ? ` at ${JSON.stringify(item.at)}` : ''}`;
  if ('make' in item) return `make ${item.serve ? 'and serve' : 'but do not serve'} a ${item.make}`;
  if ('keepDoing' in item) return `you are in charge of this work: ${item.keepDoing}`;
  if ('leave' in item) return `leave this work to your partner: ${item.leave}`;
  return `do not touch tile ${JSON.stringify(item.leaveAlone)}`;
}

export function taskLines({ task }: Briefing): string[] {
  if (!task) return ['You are between tasks.'];
  const steps = task.steps.map(({ macro, status }) => `- ${describeMacro(macro)}: ${STATUSES[status]}`);
  return [`${task.burger ? `A ${task.burger}. ` : ''}${ORIGINS[task.origin]}`, ...steps];
}

export function standingLines({ standing = [] }: Briefing): string[] {
  return standing.map((item) => `- ${planItemWords(item)}`);
}

/** For the policy and message modules. Empty while no direction holds, so their prompts are then as ever. */
export function directionLines(briefing: Briefing): string[] {
  const lines = [...(briefing.task?.origin === 'directed' ? taskLines(briefing) : []), ...standingLines(briefing)];
  return lines.length > 0
    ? ['These outrank all else. Give no task and say nothing that goes against them.', ...lines]
    : [];
}
