import { builtinMind } from '../../agent/builtin/builtin-mind.ts';
import type { ModelHealth } from '../../agent/llm/model/connect.ts';
import { LANGUAGES, type MindSource } from '../../agent/mind/mind.ts';
import { DEFAULT_LATENCY_TICKS } from '../../agent/mind/settings.ts';
import { hasMind, type PlayerSpec, parsePlayer } from '../../agent/player-spec.ts';
import { parseLayout } from '../../env/parse-layout.ts';
import type { Rules } from '../../env/rules.ts';
import { type MindKind, type Options, optionsOf } from '../../experiments/design/options.ts';
import { isStep, optionsFor, type PlannedStep, seedFor } from '../../experiments/design/plan.ts';
import type { Study } from '../../experiments/design/study.ts';
import type { NamedLayout } from '../../experiments/layouts.ts';
import { catchUp, caughtUp } from '../../experiments/trial/resume-trial.ts';
import { type Entrant, startTrial } from '../../experiments/trial/start-trial.ts';
import type { Coach } from '../../experiments/tutorial/coaching.ts';
import { resumeTutorial, startTutorial } from '../../experiments/tutorial/tutorial.ts';
import type { GamePlan } from '../game-plan.ts';

/** One person at one game or tutorial of their plan. */
export interface Turn {
  readonly participantId: string;
  readonly position: number;
  readonly language: string;
  readonly study: Study;
  readonly planned: PlannedStep;
}

export interface Minds extends Partial<Record<MindKind, MindSource>> {
  /** The llm mind with other prompts, for people who began an earlier version of the study. */
  llmWith?(prompts: Study['model']['prompts']): MindSource;
  /** The model behind the llm mind. */
  readonly model?: ModelHealth;
}

const IN_A_STUDY = { showMind: false, mayQuit: false, outlivesServer: true } as const;

/** Games on one layout share the object, and with it the teammate's distance tables. */
const layouts = new WeakMap<readonly string[], NamedLayout>();

export function planOf(turn: Turn, minds: Minds, isLockstep: boolean): GamePlan {
  const { study, planned } = turn;
  if (!isStep(planned, 'game')) return tutorialPlan(optionsOf([study]).game.rules);
  const { game, agent } = optionsFor(study, planned);
  const teammates = planned.step.solo ? [] : [specOf(agent)];
  const { latency } = agent.thinking;
  const settings = {
    layout: layoutOf(study, game.layout),
    seed: seedFor(study, planned),
    rules: game.rules,
    communication: planned.step.solo ? 'none' : game.communication,
    mind: teammates.some(hasMind) ? mindOf(minds, agent.mind, study) : undefined,
    thinking: {
      ...agent.thinking,
      // With no clock, the time that a reply really takes means nothing.
      latency: isLockstep && latency === 'real' ? DEFAULT_LATENCY_TICKS : latency,
      language: LANGUAGES.find((known) => known === turn.language.toLowerCase().split('-')[0]) ?? 'en',
    },
  } as const;
  return {
    ...IN_A_STUDY,
    mayPause: game.pauseButton,
    whenHidden: game.whenHidden,
    start: (player, sink) => {
      const players: Entrant[] = [{ name: 'human', player }, ...teammates];
      return startTrial({ ...settings, players }, sink);
    },
    ...resumable((log, person, sink) =>
      catchUp(log, { guests: [person], mind: settings.mind, layout: settings.layout.layout }, sink),
    ),
  };
}

/** A tutorial always waits for a hidden tab: nothing in it is a race. */
function tutorialPlan(rules: Rules): GamePlan {
  let coach: Coach | undefined;
  return {
    ...IN_A_STUDY,
    mayPause: false,
    start: (player, sink) => {
      const tutorial = startTutorial(player, sink, rules);
      coach = tutorial.coach;
      return tutorial.trial;
    },
    ...resumable((log, person, sink) => {
      const tutorial = resumeTutorial(log, person, sink);
      coach = tutorial.coach;
      return tutorial.steps;
    }),
    get coach() {
      return coach;
    },
  };
}

function resumable(stepsOf: NonNullable<GamePlan['catchUp']>): Pick<GamePlan, 'resume' | 'catchUp'> {
  return { catchUp: stepsOf, resume: (log, person, sink, onTick) => caughtUp(stepsOf(log, person, sink), onTick) };
}

function specOf({ player, skill, pace }: Options['agent']): PlayerSpec {
  const spec = parsePlayer(player);
  return { ...spec, ...(skill && hasMind(spec) && { skill }), ...(pace !== undefined && { pace }) };
}

function mindOf(minds: Minds, kind: MindKind, { model }: Study): MindSource {
  const mind = kind === 'builtin' ? (minds.builtin ?? builtinMind) : (minds.llmWith?.(model.prompts) ?? minds.llm);
  if (!mind) throw new Error(`The study asks for the ${kind} mind, and this server was started without it`);
  return mind;
}

function layoutOf(study: Study, name: string): NamedLayout {
  const rows = study.layouts[name];
  if (!rows) throw new Error(`The study has no layout "${name}"`);
  const named = layouts.get(rows) ?? { name, layout: parseLayout(rows, name) };
  layouts.set(rows, named);
  return named;
}
