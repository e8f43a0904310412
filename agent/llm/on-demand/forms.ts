import { z } from 'zod';
import type { Briefings, Language, Reply } from '../../mind/mind.ts';
import { type OnDemandModule, type OnDemandResults, unlessFlawed } from '../../mind/on-demand.ts';
import type { Completion } from '../model/completion.ts';
import type { ReplySchema } from '../model/dialect.ts';
import { readWith } from '../read-reply.ts';
import { replySchema } from '../reply-schemas.ts';
import { AWARENESS } from './awareness.ts';
import { CHECK } from './check.ts';
import { DIRECTION } from './direction.ts';
import type { Form } from './form.ts';

export const FORMS: { readonly [M in OnDemandModule]: Form<M> } = {
  direction: DIRECTION,
  check: CHECK,
  awareness: AWARENESS,
};

export const ON_DEMAND_SCHEMAS = Object.fromEntries(
  Object.entries(FORMS).map(([module, { asked }]) => [module, replySchema(asked)]),
) as Readonly<Record<OnDemandModule, ReplySchema>>;

export function readOnDemand<M extends OnDemandModule>(
  module: M,
  completion: Pick<Completion, 'text' | 'ending'>,
  briefing: Briefings[M],
  language: Language,
): Reply<OnDemandResults[M]> {
  return readWith(completion, (object) => {
    const result = FORMS[module].read(object, briefing, language);
    return result instanceof z.ZodError ? result : unlessFlawed(module, result, briefing.view.kitchen.layout);
  });
}
