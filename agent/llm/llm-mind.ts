import { createHash } from 'node:crypto';
import {
  type Briefing,
  type Capabilities,
  LANGUAGES,
  type Mind,
  type MindSource,
  MODULES,
  type Reply,
  type Results,
  type ScheduledModule,
} from '../mind/mind.ts';
import { composePrompt } from './compose-prompt.ts';
import { History } from './history.ts';
import type { Model } from './model/model-client.ts';
import { DEFAULT_PROMPTS, type Prompts } from './prompts.ts';
import { readReply } from './read-reply.ts';
import { CUES, EXAMPLES, formatLines } from './reply-formats.ts';
import { REPLY_SCHEMAS } from './reply-schemas.ts';

export interface LlmMindOptions {
  /** Replaces some or all of the instructions. */
  readonly prompts?: Partial<Prompts> | undefined;
}

/** A mind whose four modules are calls to a language model. Games share the model and nothing else. */
export function llmMind(model: Model, options: LlmMindOptions = {}): MindSource {
  const replaced = Object.entries(options.prompts ?? {}).filter(([, text]) => text !== undefined);
  const prompts: Prompts = { ...DEFAULT_PROMPTS, ...Object.fromEntries(replaced) };
  return {
    kind: 'llm',
    model: model.name,
    promptHash: hashOf(prompts),
    create: (capabilities) => createMind(model, prompts, capabilities),
  };
}

function createMind(model: Model, prompts: Prompts, capabilities: Capabilities): Mind {
  const history = new History(capabilities);
  const asker =
    <M extends ScheduledModule>(module: M) =>
    async (briefing: Briefing): Promise<Reply<Results[M]>> => {
      // Composed before the first await, so that the prompt shows the tick on which the call was made.
      const prompt = composePrompt(module, prompts, { capabilities, history, briefing });
      const question = { prompt, name: module, schema: REPLY_SCHEMAS[module], example: EXAMPLES[module] };
      const { answer, exchange } = await model.ask(question, briefing.signal);
      if ('kind' in answer) return { status: 'failed', reason: answer.reason, exchange };
      const asked = { language: capabilities.language, instructions: `${prompt[0]?.content} ${CUES[module]}` };
      return { ...readReply(module, answer, asked), exchange };
    };
  return {
    observe: (view) => history.observe(view),
    theoryOfMind: asker('theoryOfMind'),
    reflection: asker('reflection'),
    policy: asker('policy'),
    message: asker('message'),
    direction: () => ({ status: 'failed', reason: 'the llm mind has no such module' }),
    check: () => ({ status: 'failed', reason: 'the llm mind has no such module' }),
    awareness: () => ({ status: 'failed', reason: 'the llm mind has no such module' }),
  };
}

/** The same in every condition of a study. It changes with the instructions, the reply formats or the schemas. */
function hashOf(prompts: Prompts): string {
  const formats = LANGUAGES.map((language) => MODULES.map((module) => formatLines(module, language)));
  return createHash('sha256')
    .update(JSON.stringify([prompts, formats, CUES, EXAMPLES, REPLY_SCHEMAS]))
    .digest('hex')
    .slice(0, 16);
}
