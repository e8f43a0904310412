import { type Command, Option } from 'commander';
import { builtinMind } from '../agent/builtin/builtin-mind.ts';
import { isModelSetUp, type ModelFlags, modelSettings } from '../agent/llm/model/model-settings.ts';
import type { MindSource } from '../agent/mind/mind.ts';
import { InputError } from '../env/input-error.ts';

const MINDS = ['builtin', 'llm'] as const;

export interface MindOptions extends ModelFlags {
  readonly mind?: (typeof MINDS)[number] | undefined;
}

export interface ChosenMind {
  readonly source: MindSource;
  /** Why calls cannot succeed until somebody acts, such as a spent quota or a revoked key. Null while they can. */
  stopReason(): string | null;
}

export function addMindOptions(command: Command): Command {
  return command
    .addOption(new Option('--mind <kind>', "the teammate's mind: built in, or a language model").choices(MINDS))
    .option('--base-url <url>', 'an OpenAI-compatible server for the llm mind (default: OPENAI_BASE_URL, else OpenAI)')
    .option('--model <name>', "the model for the llm mind (default: OPENAI_MODEL, else the server's only model)");
}

/** `fallback` decides when `--mind` is not given. A model is tried at once, and an unusable one is an error. */
export async function chooseMind(options: MindOptions, fallback: 'builtin' | 'model-if-set-up'): Promise<ChosenMind> {
  const modelFlag = options.model !== undefined ? '--model' : options.baseUrl !== undefined ? '--base-url' : null;
  const takesModel = fallback === 'model-if-set-up' && (modelFlag !== null || isModelSetUp(process.env));
  if ((options.mind ?? (takesModel ? 'llm' : 'builtin')) === 'llm') return connectedMind(options);
  if (modelFlag) throw new InputError(`${modelFlag} is for the llm mind. Use --mind llm, or leave ${modelFlag} out.`);
  return { source: builtinMind, stopReason: () => null };
}

async function connectedMind(flags: ModelFlags): Promise<ChosenMind> {
  const [{ connect }, { llmMind }] = await Promise.all([
    import('../agent/llm/model/connect.ts'),
    import('../agent/llm/llm-mind.ts'),
  ]);
  try {
    const client = await connect(modelSettings(flags, process.env));
    return { source: llmMind(client), stopReason: () => client.stopReason() };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${error.problem} To play without a model, use --mind builtin.`);
  }
}
