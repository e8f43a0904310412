import type { z } from 'zod';
import type { Briefings, Capabilities, Language } from '../../mind/mind.ts';
import type { OnDemandModule, OnDemandResults } from '../../mind/on-demand.ts';
import type { History } from '../history.ts';

export type Section = readonly [heading: string, lines: readonly string[]];

/** All that the `llm` mind needs to ask one module, but for the instructions, which a study can replace. */
export interface Form<M extends OnDemandModule> {
  /** The reply in words. */
  format(language: Language): readonly string[];
  /** What the server holds the reply to. */
  readonly asked: z.ZodObject;
  /** They follow the state of the kitchen. */
  sections(briefing: Briefings[M], history: History, capabilities: Capabilities): readonly Section[];
  readonly cue: string;
  /** Gives zod's error for an object of another shape, which may be a quotation and not the answer. */
  read(object: unknown, briefing: Briefings[M], capabilities: Capabilities): OnDemandResults[M] | z.ZodError;
}
