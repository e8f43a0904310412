import { builtinMind } from '../../agent/builtin/builtin-mind.ts';
import { composePrompt } from '../../agent/llm/compose-prompt.ts';
import { History } from '../../agent/llm/history.ts';
import type { Prompts } from '../../agent/llm/prompts.ts';
import { WORD_LIMITS } from '../../agent/llm/word-limits.ts';
import { type MindSource, type Module, type Modules, modulesFrom } from '../../agent/mind/mind.ts';

/** For the bundled prompts, which are English whatever the study's languages. See docs/rehearsal.md. */
export const CHARACTERS_PER_TOKEN = 3.6;
const TOKENS_PER_WORD = 1.3;
/** For the JSON around the words. A policy's reply is taken to hold one task. */
const REPLY_TOKENS: Readonly<Partial<Record<Module, number>>> = {
  theoryOfMind: TOKENS_PER_WORD * WORD_LIMITS.belief + 5,
  reflection: TOKENS_PER_WORD * WORD_LIMITS.guideline + 5,
  policy: TOKENS_PER_WORD * WORD_LIMITS.thought + 45,
  message: TOKENS_PER_WORD * WORD_LIMITS.message + 12,
  teamPlan: TOKENS_PER_WORD * 2 * WORD_LIMITS.talk + 45,
  teamReply: TOKENS_PER_WORD * WORD_LIMITS.talk + 20,
  teamRating: TOKENS_PER_WORD * WORD_LIMITS.talk + 12,
  // The lesson, and a memory that is about half full.
  teamReflection: TOKENS_PER_WORD * 8 * WORD_LIMITS.thought + 50,
};
/** A text for the person, and two items. */
const ON_DEMAND_TOKENS = TOKENS_PER_WORD * WORD_LIMITS.reply + 50;

export interface Meter {
  calls: number;
  inputTokens: number;
  outputTokens: number;
}

/** The built-in mind, which also writes the prompt that the `llm` mind would send for each call, and counts it. */
export function meteredMind(prompts: Prompts, meter: Meter): MindSource {
  return {
    kind: builtinMind.kind,
    create(capabilities) {
      const mind = builtinMind.create(capabilities);
      const history = new History(capabilities);
      return {
        ...modulesFrom((module) => (briefing) => {
          const prompt = composePrompt(module, prompts, { capabilities, history, briefing });
          meter.calls++;
          for (const { content } of prompt) meter.inputTokens += content.length / CHARACTERS_PER_TOKEN;
          meter.outputTokens += REPLY_TOKENS[module] ?? ON_DEMAND_TOKENS;
          return (mind as Modules)[module](briefing);
        }),
        observe(view) {
          history.observe(view);
          mind.observe(view);
        },
      };
    },
  };
}
