import { z } from 'zod';
import { MAX_SEATS } from '../actions.ts';
import { type Formation, LINK_KINDS, PERSONA_FIELDS, TEAM_LIMITS, TEAM_ROLES } from './formation.ts';

const seat = z.int().min(1).max(MAX_SEATS);
const modelText = z.string().max(TEAM_LIMITS.sharedModel);

export const sharedModelSchema = z.object({ task: modelText, team: modelText });

/** The shape alone, which an unfinished draft has too. `flawsOf` says whether such a team may play. */
export const formationSchema: z.ZodType<Formation> = z.object({
  name: z.string().max(TEAM_LIMITS.name),
  members: z
    .array(
      z.object({
        name: z.string().max(TEAM_LIMITS.memberName),
        roles: z.array(z.enum(TEAM_ROLES)).max(TEAM_ROLES.length).readonly(),
        persona: z.partialRecord(z.enum(PERSONA_FIELDS), z.string().max(TEAM_LIMITS.personaField)),
      }),
    )
    .max(MAX_SEATS)
    .readonly(),
  links: z
    .array(z.object({ kind: z.enum(LINK_KINDS), from: seat, to: seat }))
    .max((MAX_SEATS * (MAX_SEATS - 1)) / 2)
    .readonly(),
  sharedModel: sharedModelSchema,
});
