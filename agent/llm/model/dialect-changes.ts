import { type Completion, isAllReasoning } from './completion.ts';
import { CAP_FIELDS, type Dialect } from './dialect.ts';
import type { RequestFields } from './model-settings.ts';
import type { Trouble } from './trouble.ts';

/** Room for a reply with hidden reasoning before it. */
const REASONING_TOKENS = 4096;
/** Least first: the game does not wait while a model reasons. */
const EFFORTS = ['none', 'minimal', 'low'];
const ABOUT_FORMAT = /response.?format|json.?schema|json.?object|json mode|structured output|grammar|guided/i;
const ABOUT_SYSTEM_ROLE = /system (role|message|prompt|instruction)|'system'|roles must alternate/i;

/** The dialect in which to ask again, or null if asking differently would not help. */
export function afterAnswer(dialect: Dialect, pinned: RequestFields, answer: Completion | Trouble): Dialect | null {
  if (!('kind' in answer)) return isAllReasoning(answer) ? withRoomToReason(dialect, pinned) : null;
  return answer.kind === 'rejected' ? afterComplaint(dialect, pinned, answer.complaint ?? '') : null;
}

/** Bolder than `afterAnswer`. In a game, a vague error could be one bad prompt, and must not change later calls. */
export function afterProbe(dialect: Dialect, pinned: RequestFields, answer: Completion | Trouble): Dialect | null {
  const next = afterAnswer(dialect, pinned, answer);
  if (next) return next;
  if (!('kind' in answer)) {
    // llama.cpp turns a schema into a grammar, limits and all.
    return answer.isFromLlamaCpp && dialect.schema === 'portable' ? { ...dialect, schema: 'bounded' } : null;
  }
  // Some servers answer a field that they dislike with a 500.
  if (answer.kind === 'unavailable') return afterComplaint(dialect, pinned, answer.complaint ?? '');
  return answer.kind === 'rejected' ? afterSilentRejection(dialect) : null;
}

/** The dialect that meets a server's complaint, or null if the complaint names nothing that we can change. */
function afterComplaint(dialect: Dialect, pinned: RequestFields, complaint: string): Dialect | null {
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
function afterSilentRejection(dialect: Dialect): Dialect | null {
  if (dialect.effort) return { ...dialect, effort: null };
  if (dialect.format !== 'text') return withPlainerFormat(dialect);
  if (dialect.temperature !== null) return { ...dialect, temperature: null };
  return dialect.capFields.length > 0 ? { ...dialect, capFields: dialect.capFields.slice(1) } : null;
}

/** For a model that spent its whole cap on reasoning and wrote no answer. */
function withRoomToReason(dialect: Dialect, pinned: RequestFields): Dialect | null {
  const isOurs = dialect.capFields.length > 0 && !CAP_FIELDS.some((field) => field in pinned);
  return isOurs && dialect.maxTokens < REASONING_TOKENS ? { ...dialect, maxTokens: REASONING_TOKENS } : null;
}

function withPlainerFormat(dialect: Dialect): Dialect | null {
  if (dialect.format === 'text') return null;
  return { ...dialect, format: dialect.format === 'json_schema' ? 'json_object' : 'text' };
}
