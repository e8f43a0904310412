import { z } from 'zod';
import { withoutReasoning } from '../find-json.ts';
import { parsedOrNull, type Trouble, troubleOf } from './trouble.ts';

/** Unknown counts are null. */
export interface Usage {
  readonly inputTokens: number | null;
  readonly outputTokens: number | null;
  /** The part of the input that the server had cached. */
  readonly cachedTokens: number;
}

/** What a server answered, usable or not. */
export interface Completion {
  /** Never a reasoning field, which holds drafts. */
  readonly text: string;
  readonly ending: 'complete' | 'cutOff' | 'filtered' | 'refused';
  readonly model: string | null;
  readonly usage: Usage;
  readonly isFromLlamaCpp: boolean;
}

const MAX_MODEL_ID_CHARACTERS = 200;

const count = z.int().min(0).nullable().catch(null);
const words = z.string().nullable().catch(null);
const parts = z
  .array(z.object({ type: z.string(), text: words }))
  .transform((list) => list.map(({ type, text }) => (type === 'text' ? text : '')).join(''));

const choiceSchema = z.object({
  finish_reason: words,
  message: z
    .object({ content: z.union([z.string(), parts]).catch(''), refusal: words })
    .catch({ content: '', refusal: null }),
  error: z.unknown().optional(),
});

const bodySchema = z.object({
  error: z.unknown().optional(),
  model: words,
  timings: z.object({ predicted_n: count }).nullable().catch(null),
  choices: z.array(choiceSchema).catch([]),
  usage: z
    .object({
      prompt_tokens: count,
      completion_tokens: count,
      prompt_tokens_details: z.object({ cached_tokens: count }).nullable().catch(null),
    })
    .nullable()
    .catch(null),
});

/** Reads the body of a 200, which need not hold a completion. */
export function completionOf(text: string, headers: Headers): Completion | Trouble {
  const body = bodySchema.safeParse(parsedOrNull(text)).data;
  if (!body) return unusable(/^\s*</.test(text) ? 'a web page' : 'broken JSON');
  const [choice] = body.choices;
  if (body.error) return troubleOf(200, text, headers);
  if (!choice) return unusable('no choices');
  if (choice.error || choice.finish_reason === 'error') return unusable('an error in the middle of its reply');
  const { content, refusal } = choice.message;
  const stopped = choice.finish_reason === 'content_filter' ? 'filtered' : 'complete';
  return {
    text: refusal || content,
    ending: refusal ? 'refused' : choice.finish_reason === 'length' ? 'cutOff' : stopped,
    model: body.model?.slice(0, MAX_MODEL_ID_CHARACTERS) ?? null,
    isFromLlamaCpp: body.timings !== null,
    usage: {
      inputTokens: body.usage?.prompt_tokens ?? null,
      outputTokens: body.usage?.completion_tokens ?? null,
      cachedTokens: body.usage?.prompt_tokens_details?.cached_tokens ?? 0,
    },
  };
}

/** The token cap was reached before the answer began. */
export function isAllReasoning({ ending, text }: Completion): boolean {
  return ending === 'cutOff' && withoutReasoning(text).trim() === '';
}

function unusable(what: string): Trouble {
  return { kind: 'unavailable', reason: `the server answered with ${what}`, mayBeBilled: true };
}
