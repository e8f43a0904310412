import type { Intent } from '../../env/messages.ts';
import type { SeatView } from '../../env/player.ts';
import type { Briefing, Capabilities } from '../mind/mind.ts';
import type { OnDemandModule, OnDemandResults, Questions } from '../mind/on-demand.ts';
import type { Task } from '../tasks.ts';
import type { WorkKind } from '../work-kinds.ts';

export interface Belief {
  /** In words. The llm policy reads them, and so do people who watch the mind. */
  readonly text?: string | undefined;
  /** The work that the partner takes on. The builtin policy reads only this; for the llm policy it is put in words. */
  readonly partnerDoes?: readonly WorkKind[] | undefined;
}

/** What a part of a mind is told when it is called. */
export interface MindBriefing extends Omit<Briefing, 'belief' | 'guideline'> {
  /** The latest to have arrived. With theory of mind off there is never a belief. */
  readonly belief: Belief | null;
  readonly guideline: { readonly text: string } | null;
}

type Soon<Answer> = Answer | Promise<Answer>;

/** Each is asked only if the teammate has the option that needs it. */
type OnDemandParts = {
  readonly [M in OnDemandModule]?: (briefing: MindBriefing & Questions[M]) => Soon<OnDemandResults[M]>;
};

/** The slow half of one teammate in one game. The base mind supplies the parts that are left out. */
export interface Mind extends OnDemandParts {
  /** Called on every tick, and again for each tick of a game that is resumed, so keep what you remember here. */
  observe?(view: SeatView): void;
  theoryOfMind?(briefing: MindBriefing): Soon<Belief>;
  /** A guideline for the policy. */
  reflection?(briefing: MindBriefing): Soon<{ readonly text: string }>;
  /** Tasks for the hands, in place of their list. An empty list changes nothing. */
  policy?(briefing: MindBriefing): Soon<{ readonly thought?: string | undefined; readonly tasks: readonly Task[] }>;
  /** Null is silence. A text with an `intent` is said only once the hands are about that work. */
  message?(briefing: MindBriefing): Soon<{ readonly text: string; readonly intent?: Intent | undefined } | null>;
}

/** A mind module's default export. It is called for each game. */
export type MakeMind = (capabilities: Capabilities) => Mind;
