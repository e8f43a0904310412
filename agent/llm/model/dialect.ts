import type { Endpoint } from './endpoint.ts';
import type { RequestFields } from './model-settings.ts';

export interface ChatMessage {
  readonly role: 'system' | 'user';
  readonly content: string;
}

export type JsonSchema = Readonly<Record<string, unknown>>;

/** One thing to ask a model. The prompt must describe the reply too: some servers never show the model a schema. */
export interface Question {
  readonly prompt: readonly ChatMessage[];
  readonly name: string;
  readonly schema: JsonSchema;
}

/** The form of request that a server takes. It is learnt from the server's complaints, and only ever gets plainer. */
export interface Dialect {
  readonly format: 'json_schema' | 'json_object' | 'text';
  /** The names for the token cap that are still worth trying. The first is sent. */
  readonly capFields: readonly string[];
  readonly maxTokens: number;
  readonly temperature: number | null;
  readonly effort: string | null;
  readonly hasSystemRole: boolean;
}

export const CAP_FIELDS = ['max_completion_tokens', 'max_tokens'];
/** Room for the longest reply that we ask for, and for one with hidden reasoning before it. */
const REPLY_TOKENS = 600;
const REASONING_TOKENS = 4096;
const TEMPERATURE = 0.3;
/** Least first: the game does not wait while a model reasons. */
const EFFORTS = ['none', 'minimal', 'low'];
const ABOUT_FORMAT = /response.?format|json.?schema|json.?object|json mode|structured output|grammar|guided/i;
const ABOUT_SYSTEM_ROLE = /system (role|message|prompt|instruction)|'system'|roles must alternate/i;

export function firstDialect({ isOpenAi }: Endpoint): Dialect {
  return {
    format: 'json_schema',
    // A server that does not know the newer name may ignore it silently, while those that refuse the older one say so.
    capFields: isOpenAi ? CAP_FIELDS : CAP_FIELDS.toReversed(),
    maxTokens: REPLY_TOKENS,
    temperature: TEMPERATURE,
    effort: 'none',
    hasSystemRole: true,
  };
}

/** Everything in a request but the model and the prompt. */
export function fieldsOf(dialect: Dialect, pinned: RequestFields, { name, schema }: Question): RequestFields {
  const { format, capFields, maxTokens, temperature, effort } = dialect;
  const [capField] = CAP_FIELDS.some((field) => field in pinned) ? [] : capFields;
  const formats = {
    json_schema: { type: format, json_schema: { name, strict: true, schema } },
    json_object: { type: format },
    text: null,
  };
  const fields = {
    response_format: formats[format],
    ...(capField && { [capField]: maxTokens }),
    temperature,
    reasoning_effort: effort,
    ...pinned,
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));
}

export function messagesOf({ hasSystemRole }: Dialect, { prompt }: Question): readonly ChatMessage[] {
  return hasSystemRole ? prompt : [{ role: 'user', content: prompt.map(({ content }) => content).join('\n\n') }];
}

/** The dialect that meets a server's complaint, or null if the complaint names nothing that we can change. */
export function afterComplaint(dialect: Dialect, pinned: RequestFields, complaint: string): Dialect | null {
  const names = (field: string): boolean => complaint.includes(field) && !(field in pinned);
  const [capField, ...capFields] = dialect.capFields;
  if (capField && names(capField)) return { ...dialect, capFields };
  if (dialect.temperature !== null && names('temperature')) return { ...dialect, temperature: null };
  if (dialect.effort && !('reasoning_effort' in pinned) && /reasoning.?effort|think/i.test(complaint)) {
    const higher = EFFORTS.slice(EFFORTS.indexOf(dialect.effort) + 1);
    return { ...dialect, effort: higher.find((effort) => new RegExp(`\\b${effort}\\b`).test(complaint)) ?? null };
  }
  if (ABOUT_FORMAT.test(complaint) && !('response_format' in pinned)) return withPlainerFormat(dialect);
  return dialect.hasSystemRole && ABOUT_SYSTEM_ROLE.test(complaint) ? { ...dialect, hasSystemRole: false } : null;
}

/** For a server that will not say what it dislikes: gives up one more thing, the least valuable first. */
export function afterSilentRejection(dialect: Dialect): Dialect | null {
  if (dialect.effort) return { ...dialect, effort: null };
  if (dialect.format !== 'text') return withPlainerFormat(dialect);
  if (dialect.temperature !== null) return { ...dialect, temperature: null };
  return dialect.capFields.length > 0 ? { ...dialect, capFields: dialect.capFields.slice(1) } : null;
}

/** For a model that spent its whole cap on reasoning and wrote no answer. */
export function withRoomToReason(dialect: Dialect, pinned: RequestFields): Dialect | null {
  const isOurs = dialect.capFields.length > 0 && !CAP_FIELDS.some((field) => field in pinned);
  return isOurs && dialect.maxTokens < REASONING_TOKENS ? { ...dialect, maxTokens: REASONING_TOKENS } : null;
}

function withPlainerFormat(dialect: Dialect): Dialect | null {
  if (dialect.format === 'text') return null;
  return { ...dialect, format: dialect.format === 'json_schema' ? 'json_object' : 'text' };
}
