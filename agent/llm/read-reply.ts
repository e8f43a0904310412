import { z } from 'zod';
import { INTENTS, oneLine } from '../../env/messages.ts';
import type { Advice, Insight, Language, Remark, Reply, Results, ScheduledModule } from '../mind/mind.ts';
import { sortTasks } from '../tasks.ts';
import { findJson } from './find-json.ts';
import type { Completion } from './model/completion.ts';
import { isForeign, shortened, WORD_LIMITS, wholeSentences } from './word-limits.ts';

/** What models write when they mean null. A participant must never be shown these. */
const NOTHING = /^[\s\p{P}]*(null|none|n\/a|silence|silent|no message|无)?[\s\p{P}]*$/iu;

const line = z.string().transform(oneLine);
export const nullIfNothing = (value: unknown): unknown =>
  typeof value === 'string' && value.length < 40 && NOTHING.test(value) ? null : value;

/** What the model was asked for. */
export interface Asked {
  readonly language: Language;
  readonly instructions: string;
}

type Reader<Result> = (object: unknown, asked: Asked) => Reply<Result> | z.ZodError;

const valid = <Result>(result: Result): Reply<Result> => ({ status: 'valid', result });
const invalid = (reason: string): Reply<never> => ({ status: 'invalid', reason });

/** A reader gives zod's error for an object of another shape, which may be a quotation and not the answer. */
function reader<Shape, Result>(
  schema: z.ZodType<Shape>,
  judge: (shape: Shape, asked: Asked) => Reply<Result>,
): Reader<Result> {
  return (object, asked) => {
    const parsed = schema.safeParse(object);
    return parsed.success ? judge(parsed.data, asked) : parsed.error;
  };
}

const READERS: { readonly [M in ScheduledModule]: Reader<Results[M]> } = {
  theoryOfMind: reader(z.object({ belief: line }), ({ belief }, asked) => insight(belief, 'belief', asked)),
  reflection: reader(z.object({ guideline: line }), ({ guideline }, asked) => insight(guideline, 'guideline', asked)),
  policy: reader(z.object({ thought: line.catch(''), tasks: z.array(z.unknown()).nullable() }), advice),
  message: reader(
    z.object({
      message: z.preprocess(nullIfNothing, line.nullable()),
      intent: z.preprocess(nullIfNothing, z.enum(INTENTS).nullable()).default(null),
    }),
    remark,
  ),
};

/** Turns a completion into a module's result. */
export function readReply<M extends ScheduledModule>(
  module: M,
  completion: Pick<Completion, 'text' | 'ending'>,
  asked: Asked,
): Reply<Results[M]> {
  return readWith(completion, (object) => READERS[module](object, asked));
}

/** Of several objects of the right shape, the last is the answer. */
export function readWith<Result>(
  { text, ending }: Pick<Completion, 'text' | 'ending'>,
  read: (object: unknown) => Reply<Result> | z.ZodError,
): Reply<Result> {
  if (ending === 'refused') return invalid('the model refused');
  if (ending === 'filtered') return invalid("the server's content filter stopped the reply");
  const found = findJson(text);
  const readings = 'objects' in found ? found.objects.map(read) : [];
  const reply = readings.findLast((reading): reading is Reply<Result> => !(reading instanceof z.ZodError));
  // JSON modes sometimes run on in white space after a whole answer. Any other reply that was cut may be a draft.
  const isWhole = reply !== undefined && readings.length === 1 && /^\{.*\}$/s.test(text.trim());
  if (ending === 'cutOff' && !isWhole) return invalid('the reply was cut off at the token cap');
  if (reply) return reply;
  if ('problem' in found) return invalid(found.problem);
  const [issue] = (readings[0] as z.ZodError).issues;
  return invalid(`the reply has the wrong shape: ${issue?.path.join('.')}: ${issue?.message}`);
}

function insight(text: string, kind: 'belief' | 'guideline', { instructions }: Asked): Reply<Insight> {
  const kept = shortened(text, WORD_LIMITS[kind]);
  // Small models copy from the prompt, and a copy must not count on the receipt as a belief.
  const isCopy = kept.includes(' ') && oneLine(instructions).includes(kept.replace(/[.…]$/, ''));
  if (isCopy) return invalid(`the ${kind} only repeats the instructions`);
  return /\p{L}/u.test(kept) && nullIfNothing(kept) ? valid({ text: kept }) : invalid(`the ${kind} is empty`);
}

function advice(reply: { thought: string; tasks: unknown[] | null }): Reply<Advice> {
  const { tasks, dropped } = sortTasks(reply.tasks ?? []);
  // Otherwise a model that never writes a usable task would get a clean receipt.
  if (tasks.length === 0 && dropped.length > 0) return invalid(`no task can be used: ${dropped.join('; ')}`);
  return valid({ thought: reply.thought && shortened(reply.thought, WORD_LIMITS.thought), tasks, dropped });
}

/** A message is never cut inside a sentence, which could reverse its meaning. */
function remark(reply: { message: string | null; intent: Remark['intent'] }, { language }: Asked): Reply<Remark> {
  if (!reply.message) return valid({ text: null, intent: null });
  const text = wholeSentences(reply.message, WORD_LIMITS.message);
  if (!text) return invalid(`the message is not under ${WORD_LIMITS.message} words`);
  return isForeign(text, language)
    ? invalid("the message is not in the partner's language")
    : valid({ text, intent: reply.intent });
}
