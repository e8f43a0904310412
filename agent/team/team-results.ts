// What a member's mind gives: data from closed vocabularies, and text that is only ever shown or remembered.
import { z } from 'zod';
import { MAX_SEATS } from '../../env/actions.ts';
import { REQUESTABLE, TOP_RATING } from '../../env/team/acts.ts';
import { KITCHEN_ROLES } from '../../env/team/formation.ts';

/** Lines of each kind, and characters a line. A member keeps the last lines, and cuts long ones. */
export const MEMORY_LIMITS = { knowledge: 5, strategies: 5, characters: 200 } as const;

const seat = z.int().min(1).max(MAX_SEATS);
const work = z.enum(REQUESTABLE);
const role = z.enum(KITCHEN_ROLES).nullable();
const lines = z.array(z.string()).readonly();

/** How often a member offers feedback and ratings. */
export const TALKATIVENESS = ['less', 'usual', 'more'] as const;
export type Talkativeness = (typeof TALKATIVENESS)[number];

/** Until the next plan, `focus` is the role to put first and `avoid` the one to put last. Only logs show `text`. */
const teamPlanSchema = z.object({
  text: z.string(),
  focus: role,
  avoid: role,
  talk: z.enum(TALKATIVENESS),
  ask: z.object({ to: seat, work, text: z.string() }).nullable(),
});
export type TeamPlan = Readonly<z.infer<typeof teamPlanSchema>>;

/**
 * To a request, `work` is what it asks for, whether or not the member may do that; with null it is declined, and
 * `text` says why. In a conversation, `text` is the turn, `closes` makes it the last, and `work` is not read.
 */
const teamReplySchema = z.object({ text: z.string(), work: work.nullable(), closes: z.boolean() });
export type TeamReply = Readonly<z.infer<typeof teamReplySchema>>;

export const teamRatingSchema = z.object({ text: z.string(), rating: z.int().min(1).max(TOP_RATING) });
export type TeamRating = Readonly<z.infer<typeof teamRatingSchema>>;

/** `prefers` is the role that the member puts first whenever its plan names none. */
export const longTermMemorySchema = z.object({
  knowledge: lines,
  strategies: lines,
  beliefs: z.array(z.object({ seat, text: z.string() })).readonly(),
  prefers: role,
});
export type LongTermMemory = Readonly<z.infer<typeof longTermMemorySchema>>;

/** The whole of the new memory, but a member with no new belief about someone keeps the old. `text` is the lesson. */
const teamReflectionSchema = z.object({ text: z.string(), ...longTermMemorySchema.shape });
export type TeamReflection = Readonly<z.infer<typeof teamReflectionSchema>>;

export interface TeamResults {
  readonly teamPlan: TeamPlan;
  readonly teamReply: TeamReply;
  readonly teamRating: TeamRating;
  readonly teamReflection: TeamReflection;
}

const isUsed = ({ team }: { readonly team?: unknown }): boolean => !!team;
const noFlaw = (): null => null;
const emptyText = ({ text }: { readonly text: string }): string | null => (text.trim() ? null : 'the text is empty');

/** A member's rows of `ON_DEMAND`. Its pauses for thought are long enough to read in the team panel. */
export const TEAM_MODULES = {
  teamPlan: { result: teamPlanSchema, flawIn: noFlaw, isUsed, instantTicks: 4 },
  teamReply: { result: teamReplySchema, flawIn: emptyText, isUsed, instantTicks: 4 },
  teamRating: { result: teamRatingSchema, flawIn: emptyText, isUsed, instantTicks: 4 },
  teamReflection: { result: teamReflectionSchema, flawIn: noFlaw, isUsed, instantTicks: 8 },
} as const;
