// Reads a request that came in words alone, with the reader of directions.
import type { Requestable } from '../../../env/team/acts.ts';
import type { Given } from '../../../env/team/talk.ts';
import { intentOf } from '../../macros.ts';
import type { PlanItem } from '../../process/plan.ts';
import type { TeamReply } from '../../team/team-results.ts';
import { clausesOf } from '../directions/clauses.ts';
import { understand } from '../directions/understand.ts';
import { hear } from './hearing.ts';
import { withoutName } from './naming.ts';
import type { Speech } from './speech.ts';
import type { Standpoint } from './standpoint.ts';

export function readRequest(request: Given<'request'>, standpoint: Standpoint, speech: Speech): TeamReply {
  const { seat, view, language, roles } = standpoint;
  const text = withoutName(request.text, standpoint.nameOf(seat));
  const plan = understand([{ ...request, kind: 'instruct', via: 'typed', text, pointing: [] }], view, language);
  const isServing = clausesOf(text).some((clause) => clause.has('serve'));
  const planned = plan.items.flatMap((item) => workOf(item, isServing));
  const asked = planned.length > 0 ? planned : hear(request, standpoint).wanted;
  const work = asked.find((kind) => roles.some((role) => role === kind)) ?? asked[0];
  if (work) return { text: speech.say('willDo', { work }), work, closes: true };
  return { text: plan.plan === 'notUnderstood' ? plan.text : speech.say('notARequest'), work: null, closes: true };
}

/** To make a burger is to assemble it, unless serving was asked for in so many words. */
function workOf(item: PlanItem, isServing: boolean): Requestable[] {
  if ('do' in item) return [intentOf(item.do)];
  if ('make' in item) return isServing && item.serve ? ['serve', 'assemble'] : ['assemble'];
  return 'keepDoing' in item ? [item.keepDoing] : [];
}
