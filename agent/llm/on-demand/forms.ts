import { z } from 'zod';
import type { Briefings, Capabilities, Reply } from '../../mind/mind.ts';
import { type OnDemandModule, type OnDemandResults, unlessFlawed } from '../../mind/on-demand.ts';
import type { Completion } from '../model/completion.ts';
import type { ReplySchema } from '../model/dialect.ts';
import { readWith } from '../read-reply.ts';
import { replySchema } from '../reply-schemas.ts';
import { TEAM_PLAN } from '../team/plan-form.ts';
import { TEAM_RATING } from '../team/rating-form.ts';
import { TEAM_REFLECTION } from '../team/reflection-form.ts';
import { TEAM_REPLY } from '../team/reply-form.ts';
import { AWARENESS } from './awareness.ts';
import { CHECK } from './check.ts';
import { DIRECTION } from './direction.ts';
import type { Form } from './form.ts';

export const FORMS: { readonly [M in OnDemandModule]: Form<M> } = {
  direction: DIRECTION,
  check: CHECK,
  awareness: AWARENESS,
  teamPlan: TEAM_PLAN,
  teamReply: TEAM_REPLY,
  teamRating: TEAM_RATING,
  teamReflection: TEAM_REFLECTION,
};

export const ON_DEMAND_SCHEMAS = Object.fromEntries(
  Object.entries(FORMS).map(([module, { asked }]) => [module, replySchema(asked)]),
) as Readonly<Record<OnDemandModule, ReplySchema>>;

export function readOnDemand<M extends OnDemandModule>(
  module: M,
  completion: Pick<Completion, 'text' | 'ending'>,
  briefing: Briefings[M],
  capabilities: Capabilities,
): Reply<OnDemandResults[M]> {
  return readWith(completion, (object) => {
    const result = FORMS[module].read(object, briefing, capabilities);
    return result instanceof z.ZodError ? result : unlessFlawed(module, result, briefing.view.kitchen.layout);
  });
}
