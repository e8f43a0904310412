import type { Endpoint } from './endpoint.ts';
import type { RequestFields } from './model-settings.ts';

export interface ChatMessage {
  readonly role: 'system' | 'user';
  readonly content: string;
}

export type JsonSchema = Readonly<Record<string, unknown>>;

export interface ReplySchema {
  /** With no limits on length, which Azure's strict mode refuses. */
  readonly portable: JsonSchema;
  /** With them. Without, a small model may repeat itself until it is cut off. */
  readonly bounded: JsonSchema;
}

/** One thing to ask a model. The prompt must describe the reply too: some servers never show the model a schema. */
export interface Question {
  readonly prompt: readonly ChatMessage[];
  readonly name: string;
  readonly schema: ReplySchema;
  /** Added only where no schema is sent. JSON modes need an example, but small models copy any that they see. */
  readonly example?: string | undefined;
}

/** The form of request that a server takes. It is learnt from the server's answers, and no change is undone. */
export interface Dialect {
  readonly format: 'json_schema' | 'json_object' | 'text';
  readonly schema: keyof ReplySchema;
  /** The names for the token cap that are still worth trying. The first is sent. */
  readonly capFields: readonly string[];
  readonly maxTokens: number;
  readonly temperature: number | null;
  readonly effort: string | null;
  readonly hasSystemRole: boolean;
}

export const CAP_FIELDS = ['max_completion_tokens', 'max_tokens'];
/** Room for the longest reply that we ask for, even if it is indented. */
const REPLY_TOKENS = 1000;
const TEMPERATURE = 0.3;

export function firstDialect({ isOpenAi }: Endpoint): Dialect {
  return {
    format: 'json_schema',
    schema: 'portable',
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
    json_schema: { type: format, json_schema: { name, strict: true, schema: schema[dialect.schema] } },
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

export function messagesOf(
  { hasSystemRole }: Dialect,
  fields: RequestFields,
  question: Question,
): readonly ChatMessage[] {
  const format = fields.response_format as { readonly type?: unknown } | undefined;
  const example = format?.type !== 'json_schema' && question.example;
  const prompt = question.prompt.map(({ role, content }) => ({
    role,
    content: example && role === 'system' ? `${content}\n${example}` : content,
  }));
  return hasSystemRole ? prompt : [{ role: 'user', content: prompt.map(({ content }) => content).join('\n\n') }];
}
