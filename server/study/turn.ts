import { builtinMind } from '../../agent/builtin/builtin-mind.ts';
import type { ModelHealth } from '../../agent/llm/model/connect.ts';
import type { MindSource } from '../../agent/mind/mind.ts';
import { DEFAULT_LATENCY_TICKS } from '../../agent/mind/settings.ts';
import { mindFrom } from '../../agent/outside/module-mind.ts';
import { hasMind, isOutside, type PlayerSpec } from '../../agent/player-spec.ts';
import { concurrencyOf } from '../../agent/process/concurrency.ts';
import { parseLayout } from '../../env/parse-layout.ts';
import type { Rules } from '../../env/rules.ts';
import type { Formation } from '../../env/team/formation.ts';
import {
  directingOf,
  isOurMind,
  isOurPlayer,
  type MindKind,
  type Options,
  optionsOf,
} from '../../experiments/design/options.ts';
import type { OwnSpec } from '../../experiments/design/own-code.ts';
import { baseMindOf, gamesOf, isStep, optionsFor, type PlannedStep, seedFor } from '../../experiments/design/plan.ts';
import type { Study } from '../../experiments/design/study.ts';
import { mindLanguageOf } from '../../experiments/design/text.ts';
import { playingTeamOf } from '../../experiments/flow/forming.ts';
import { languageOf, type Visit } from '../../experiments/flow/visit.ts';
import type { NamedLayout } from '../../experiments/layouts.ts';
import type { TeammateWatch } from '../../experiments/run/teammate-watch.ts';
import type { Db } from '../../experiments/store/store.ts';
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
  /** If a team plays the game. */
  readonly team?: Formation | undefined;
}

export interface Minds extends Partial<Record<MindKind, MindSource>> {
  /** The llm mind with other prompts, for people who began an earlier version of the study. */
  llmWith?(prompts: Study['model']['prompts']): MindSource;
  /** The model behind the llm mind. */
  readonly model?: ModelHealth;
  /** By name: the programs and modules that this server was started with. No stored version can add to them. */
  readonly own?: ReadonlyMap<string, OwnSpec> | undefined;
  readonly watch?: Pick<TeammateWatch, 'beforeGame' | 'afterGame'>;
}

const IN_A_STUDY = { showMind: false, mayQuit: false, outlivesServer: true } as const;

/** Games on one layout share the object, and with it the teammate's distance tables. */
const layouts = new WeakMap<readonly string[], NamedLayout>();

/** Null unless the person is at a game or the tutorial. */
export async function turnAt(db: Db, visit: Visit): Promise<Turn | null> {
  const { person, study, planned } = visit;
  if (planned?.step.type !== 'game' && planned?.step.type !== 'tutorial') return null;
  const team = (await playingTeamOf(db, visit)) ?? undefined;
  return { participantId: person.id, position: person.position, language: languageOf(visit), study, planned, team };
}

export function planOf(turn: Turn, minds: Minds, isLockstep: boolean): GamePlan {
  const { study, planned, team } = turn;
  if (!isStep(planned, 'game')) return tutorialPlan(optionsOf([study]).game.rules);
  const options = optionsFor(study, planned);
  const { game, agent } = options;
  const seats = team?.members.length ?? (planned.step.solo ? 1 : 2);
  const teammates = Array.from({ length: seats - 1 }, () => specOf(agent, minds));
  const outside = teammates.filter(isOutside);
  if (outside.length > 0) minds.watch?.beforeGame(agent.player);
  const { latency } = agent.thinking;
  const settings = {
    layout: layoutOf(study, game.layout),
    seed: seedFor(study, planned),
    rules: game.rules,
    isLive: !isLockstep,
    communication: planned.step.solo ? 'none' : game.communication,
    team,
    directing: directingOf(options),
    mind: teammates.some(hasMind) ? mindOf(minds, agent.mind, study) : undefined,
    thinking: {
      ...agent.thinking,
      // With no clock, the time that a reply really takes means nothing.
      latency: isLockstep && latency === 'real' ? DEFAULT_LATENCY_TICKS : latency,
      language: mindLanguageOf(turn.language),
    },
  } as const;
  return {
    ...IN_A_STUDY,
    mayPause: game.pauseButton,
    whenHidden: game.whenHidden,
    onVerdict: ({ name, trouble }) => minds.watch?.afterGame(name, trouble),
    start: (player, sink) => {
      const players: Entrant[] = [{ name: 'human', player }, ...teammates];
      return startTrial({ ...settings, players }, sink);
    },
    ...resumable((log, person, sink) =>
      catchUp(log, { ...settings, guests: [person], outside, layout: settings.layout.layout }, sink),
    ),
  };
}

export function offersSpeech(study: Study): boolean {
  return gamesOf(study).some((game) => directingOf(optionsFor(study, game))?.speech);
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

function ownOf({ own }: Minds, name: string): OwnSpec {
  const spec = own?.get(name);
  if (!spec) throw new Error(`The study asks for ${JSON.stringify(name)}, and this server was started without it`);
  return spec;
}

function specOf(agent: Options['agent'], minds: Minds): PlayerSpec {
  const { player, skill, pace } = agent;
  if (!isOurPlayer(player)) return ownOf(minds, player);
  const spec = { name: player };
  return {
    ...spec,
    ...(hasMind(spec) && { ...(skill && { skill }), ...concurrencyOf(agent) }),
    ...(pace !== undefined && { pace }),
  };
}

function mindOf(minds: Minds, name: string, study: Study): MindSource {
  const base = ourMind(minds, baseMindOf(study, name), study);
  if (isOurMind(name)) return base;
  const spec = ownOf(minds, name);
  if (spec.name !== 'module') throw new Error('A program cannot be a mind');
  return mindFrom(spec, base);
}

function ourMind(minds: Minds, kind: MindKind, { model }: Study): MindSource {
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
