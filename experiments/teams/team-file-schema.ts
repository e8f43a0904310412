import { z } from 'zod';
import { MAX_SEATS } from '../../env/actions.ts';
import { PERSONA_FIELDS, TEAM_LIMITS, TEAM_ROLES } from '../../env/team/formation.ts';

const personaText = z.string().max(TEAM_LIMITS.personaField).optional();
const modelText = z.string().max(TEAM_LIMITS.sharedModel).optional();

const memberSchema = z.strictObject({
  name: z.string().max(TEAM_LIMITS.memberName),
  roles: z.array(z.enum(TEAM_ROLES)).min(1),
  persona: z.strictObject(Object.fromEntries(PERSONA_FIELDS.map((field) => [field, personaText]))).optional(),
});

/** A team as it is written, in a file of its own or under a study's `teams`. The first member is the person. */
export const writtenTeamSchema = z.strictObject({
  name: z.string().max(TEAM_LIMITS.name).optional(),
  members: z.array(memberSchema).min(TEAM_LIMITS.leastFixed).max(MAX_SEATS),
  links: z
    .array(z.string().max(100).describe('a link, as in "Pico > Juno" or "Pico - Juno"'))
    .max((MAX_SEATS * (MAX_SEATS - 1)) / 2)
    .optional(),
  sharedModel: z.strictObject({ task: modelText, team: modelText }).optional(),
});
export type WrittenTeam = z.infer<typeof writtenTeamSchema>;
