import { z } from 'zod';
import { MAX_SEATS } from '../actions.ts';
import { MAX_ACT_CHARACTERS, REQUEST_STATUSES, REQUESTABLE, type TeamAct, TOP_RATING } from './acts.ts';
import { sharedModelSchema } from './formation-schema.ts';

const addressed = { to: z.int().min(1).max(MAX_SEATS), text: z.string().max(MAX_ACT_CHARACTERS) };

export const teamActSchema: z.ZodType<TeamAct> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('request'), ...addressed, work: z.enum(REQUESTABLE).nullable() }),
  z.object({ kind: z.literal('answer'), ...addressed, request: z.int().min(0), status: z.enum(REQUEST_STATUSES) }),
  z.object({ kind: z.literal('feedback'), ...addressed, closes: z.boolean() }),
  z.object({ kind: z.literal('rating'), ...addressed, rating: z.int().min(1).max(TOP_RATING) }),
  z.object({ kind: z.literal('broadcast'), text: addressed.text }),
  z.object({ kind: z.literal('sharedModel'), ...sharedModelSchema.shape }),
]);
