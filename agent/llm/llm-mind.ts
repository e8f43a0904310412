import { createHash } from 'node:crypto';
import {
  type Ask,
  type Briefings,
  type Capabilities,
  LANGUAGES,
  type Mind,
  type MindSource,
  MODULES,
  type Module,
  modulesFrom,
  type Reply,
  type Results,
} from '../mind/mind.ts';
import { isOnDemand, ON_DEMAND_MODULES, type OnDemandModule, onDemandModulesOf } from '../mind/on-demand.ts';
import { composePrompt } from './compose-prompt.ts';
import { History } from './history.ts';
import type { Model } from './model/model-client.ts';
import { FORMS, ON_DEMAND_SCHEMAS, readOnDemand } from './on-demand/forms.ts';
import { DEFAULT_PROMPTS, ON_DEMAND_PROMPTS, type Prompts } from './prompts.ts';
import { readReply } from './read-reply.ts';
import { CUES, EXAMPLES, formatLines } from './reply-formats.ts';
import { REPLY_SCHEMAS } from './reply-schemas.ts';

export interface LlmMindOptions {
  /** Replaces some or all of the instructions. */
  readonly prompts?: Partial<Prompts> | undefined;
}

/** A mind whose modules are calls to a language model. Games share the model and nothing else. */
export function llmMind(model: Model, options: LlmMindOptions = {}): MindSource {
  const replaced = Object.entries(options.prompts ?? {}).filter(([, text]) => text !== undefined);
  const prompts: Prompts = { ...DEFAULT_PROMPTS, ...Object.fromEntries(replaced) };
  return {
    kind: 'llm',
    model: model.name,
    promptHash: hashOf(prompts, []),
    promptHashWith: (uses) => hashOf(prompts, onDemandModulesOf(uses)),
    create: (capabilities) => createMind(model, prompts, capabilities),
  };
}

function createMind(model: Model, prompts: Prompts, capabilities: Capabilities): Mind {
  const history = new History(capabilities);
  const { language } = capabilities;
  const ask = async (module: Module, briefing: Briefings[Module]): Promise<Reply<Results[Module]>> => {
    // Composed before the first await, so that the prompt shows the tick on which the call was made.
    const prompt = composePrompt(module, prompts, { capabilities, history, briefing });
    const form = isOnDemand(module)
      ? { schema: ON_DEMAND_SCHEMAS[module] }
      : { schema: REPLY_SCHEMAS[module], example: EXAMPLES[module] };
    const { answer, exchange } = await model.ask({ prompt, name: module, ...form }, briefing.signal);
    if ('kind' in answer) return { status: 'failed', reason: answer.reason, exchange };
    const reply = isOnDemand(module)
      ? readOnDemand(module, answer, briefing as Briefings[OnDemandModule], capabilities)
      : readReply(module, answer, { language, instructions: `${prompt[0]?.content} ${CUES[module]}` });
    return { ...reply, exchange };
  };
  return {
    observe: (view) => history.observe(view),
    ...modulesFrom(<M extends Module>(module: M) => ((briefing) => ask(module, briefing)) as Ask<M>),
  };
}

/**
 * The same in every condition of a study, which writes out the instructions of each on-demand module that any of its
 * conditions uses. It changes with the instructions, the reply formats or the schemas.
 */
function hashOf(prompts: Prompts, used: readonly OnDemandModule[]): string {
  const formats = LANGUAGES.map((language) => MODULES.map((module) => formatLines(module, language)));
  const scheduled = Object.fromEntries(Object.entries(prompts).filter(([name]) => !isOnDemand(name)));
  const onDemand = ON_DEMAND_MODULES.filter((module) => module in prompts || used.includes(module)).map((module) => {
    const { format, cue } = FORMS[module];
    return [prompts[module] ?? ON_DEMAND_PROMPTS[module], LANGUAGES.map(format), cue, ON_DEMAND_SCHEMAS[module]];
  });
  return createHash('sha256')
    .update(JSON.stringify([scheduled, formats, CUES, EXAMPLES, REPLY_SCHEMAS, ...onDemand]))
    .digest('hex')
    .slice(0, 16);
}
