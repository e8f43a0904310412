import { isDeepStrictEqual } from 'node:util';
import type { Command } from 'commander';
import { builtinMind } from '../agent/builtin/builtin-mind.ts';
import type { ModelHealth } from '../agent/llm/model/connect.ts';
import { isModelSetUp, type ModelFlags, type ModelSettings, modelSettings } from '../agent/llm/model/model-settings.ts';
import type { Prompts } from '../agent/llm/prompts.ts';
import type { MindSource } from '../agent/mind/mind.ts';
import { loadBase, loadOutside } from '../agent/outside/load-outside.ts';
import { baseOf, mindFrom } from '../agent/outside/module-mind.ts';
import { hasMind, nameOfMind, type PlayerSpec, parseMind } from '../agent/player-spec.ts';
import { InputError } from '../env/input-error.ts';
import type { LoadedStudy } from '../experiments/design/load-study.ts';
import type { Study } from '../experiments/design/study.ts';
import type { Minds } from '../server/study/turn.ts';

export interface MindOptions extends ModelFlags {
  /** `builtin`, `llm` or a module's path. */
  readonly mind?: string | undefined;
}

export interface ChosenMind {
  readonly source: MindSource;
  /** The model's own mind, if `source` or any player's mind needs one. */
  readonly llm?: MindSource | undefined;
  /** Why calls cannot succeed until somebody acts, such as a spent quota or a revoked key. Null while they can. */
  stopReason(): string | null;
}

const mindName = (text: string): string => nameOfMind(parseMind(text));

export function addMindOptions(command: Command): Command {
  return command
    .option('--mind <mind>', "the teammate's mind: builtin, llm, or your own module, as in ./my-tom.ts", mindName)
    .option('--base-url <url>', 'an OpenAI-compatible server for the llm mind (default: OPENAI_BASE_URL, else OpenAI)')
    .option('--model <name>', "the model for the llm mind (default: OPENAI_MODEL, else the server's only model)");
}

/**
 * `fallback` decides when `--mind` is not given. The modules that it and `players` name are loaded. A model that any
 * of them needs is tried at once, and an unusable one is an error.
 */
export async function chooseMind(
  options: MindOptions,
  fallback: 'builtin' | 'model-if-set-up',
  players: readonly PlayerSpec[] = [],
): Promise<ChosenMind> {
  const takesModel = fallback === 'model-if-set-up' && (modelFlagIn(options) !== null || isModelSetUp(process.env));
  const spec = parseMind(options.mind ?? (takesModel ? 'llm' : 'builtin'));
  await loadOutside(players);
  const ownBases = players.filter(hasMind).map(({ mind }) => mind && baseOf(mind));
  if ([await loadBase(spec), ...ownBases].includes('llm')) {
    const connected = await connectedMind(() => modelSettings(options, process.env));
    return { ...connected, source: mindFrom(spec, connected.source), llm: connected.source };
  }
  refuseModelFlags(options);
  return { source: mindFrom(spec), stopReason: () => null };
}

export interface StudyMinds {
  /** The study as it will be played. A mind or model that its file does not name is written in, and changes its hash. */
  readonly loaded: LoadedStudy;
  /** The study as it would be played if no mind of ours stood in for the other. */
  readonly intended: Study;
  readonly minds: Minds;
  /** Null if no teammate thinks with a model. */
  readonly llm: ChosenMind | null;
}

/**
 * `fallback` decides when `--mind` is not given: the minds that the study names, or the built-in one in place of any
 * model. The researcher's own teammates are tried at once, as a model is.
 */
export async function chooseStudyMinds(
  options: MindOptions,
  written: LoadedStudy,
  fallback: 'study' | 'builtin',
): Promise<StudyMinds> {
  // Loaded only now, so that the commands which read no study start sooner.
  const [{ mindsUsedBy }, { hashOfStudy }, { studyModelSettings, withModelName }, { loadStudyCode }] =
    await Promise.all([
      import('../experiments/design/plan.ts'),
      import('../experiments/design/resolve-study.ts'),
      import('../experiments/flow/study-minds.ts'),
      import('./study-code.ts'),
    ]);
  const revised = (study: Study): LoadedStudy =>
    isDeepStrictEqual(study, written.study) ? written : { ...written, study, hash: hashOfStudy(study) };
  const mind = options.mind ?? (fallback === 'builtin' ? 'builtin' : undefined);
  const { study: named, own, modelMinds } = await loadStudyCode(written, mind);
  const withBases = (study: Study): Study => (modelMinds.length > 0 ? { ...study, modelMinds } : study);
  const study = mind === 'builtin' ? named : withBases(named);
  const intended = withBases(mind && own.has(mind) ? named : written.study);
  const usesModel = mindsUsedBy(study).includes('llm');
  if (!usesModel) refuseModelFlags(options);
  if (own.size > 0) {
    const { tryStudyTeammates } = await import('../server/outside/try-teammate.ts');
    await tryStudyTeammates(study, own, (warning) => console.error(`warning: ${warning}`));
  }
  if (!usesModel) return { loaded: revised(study), intended, minds: { builtin: builtinMind, own }, llm: null };
  const llm = await connectedMind(() => studyModelSettings(study, options, process.env), study.model.prompts);
  const loaded = revised(withModelName(study, llm.source.model));
  const minds = { builtin: builtinMind, own, llm: llm.source, llmWith: llm.withPrompts, model: llm.health };
  return { loaded, intended, minds, llm };
}

function modelFlagIn({ model, baseUrl }: MindOptions): string | null {
  return model !== undefined ? '--model' : baseUrl !== undefined ? '--base-url' : null;
}

function refuseModelFlags(options: MindOptions): void {
  const flag = modelFlagIn(options);
  if (flag) throw new InputError(`${flag} is for the llm mind. Use --mind llm, or leave ${flag} out.`);
}

interface ConnectedMind extends ChosenMind {
  readonly health: ModelHealth;
  /** The same model, and the same caps on its use. */
  withPrompts(prompts: Prompts): MindSource;
}

async function connectedMind(readSettings: () => ModelSettings, prompts?: Prompts): Promise<ConnectedMind> {
  const [{ connect, healthOfModel }, { llmMind }] = await Promise.all([
    import('../agent/llm/model/connect.ts'),
    import('../agent/llm/llm-mind.ts'),
  ]);
  try {
    const client = await connect(readSettings());
    return {
      source: llmMind(client, { prompts }),
      stopReason: () => client.stopReason(),
      health: healthOfModel(client),
      withPrompts: (others) => llmMind(client, { prompts: others }),
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${error.problem} To play without a model, use --mind builtin.`);
  }
}
