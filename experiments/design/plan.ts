import { hasMind } from '../../agent/player-spec.ts';
import { streamKey } from '../../env/random.ts';
import { TEAM_ORDER_FLOW } from '../../env/team/team-rules.ts';
import { arrangementsOf, type Cell, conditionsOf, groupsOf } from './cells.ts';
import { Memo } from './memo.ts';
import {
  isMapping,
  isOurMind,
  isOurPlayer,
  type Layer,
  MINDS,
  type MindKind,
  merged,
  type Options,
  optionsOf,
} from './options.ts';
import type { When } from './questions.ts';
import type { ShownStep, Step, StepOf } from './steps.ts';
import type { Study, StudyFile } from './study.ts';

type Design = Pick<StudyFile, 'factors' | 'teammates' | 'timeline' | 'seed' | 'game' | 'agent' | 'teamRules'>;
type Levels = Readonly<Record<string, string>>;

/** One screen of one person's way through a study. Its index in their plan is its position. */
export interface PlannedStep<Shown extends ShownStep = ShownStep> {
  /** A questionnaire holds only the questions that this person is asked. */
  readonly step: Shown;
  /** The levels in force: the group's, and the condition's if there is one. */
  readonly levels: Levels;
  /** Null outside a repeat over conditions. */
  readonly condition: string | null;
  /** The id of the teammate that the step is about, or that plays in it. Null where a team plays. */
  readonly teammate: string | null;
  /** From 1 to `rounds`, counted within the condition. Both are 1 outside a repeat. */
  readonly round: number;
  readonly rounds: number;
}

// Every request of every participant needs these, on the thread that runs the games.
const plans = new Memo<readonly PlannedStep[]>();
const options = new Memo<Options>();

/** Unrolls the timeline for one cell. Without a cell it gives the steps before assignment, which all plans share. */
export function planFor(study: Design, cell: Cell | null): PlannedStep[] {
  return [...plans.recall(study, JSON.stringify(cell), () => newPlan(study, cell))];
}

function newPlan(study: Design, cell: Cell | null): PlannedStep[] {
  const timeline = cell ? study.timeline : study.timeline.slice(0, assignmentIndex(study.timeline));
  const levels = groupsOf(study).find(({ id }) => id === cell?.group)?.levels ?? {};
  return timeline.flatMap((step) => {
    if (step.type === 'assign' || ('when' in step && !holds(step.when, levels))) return [];
    if (step.type === 'repeat') return unrolled(study, step, levels, cell);
    return planned(study, step, { levels, condition: null, teammate: null, round: 1, rounds: 1 });
  });
}

/** The index of the first step of the timeline that comes after assignment. */
export function assignmentIndex(timeline: readonly Step[]): number {
  const marked = timeline.findIndex(({ type }) => type === 'assign');
  const index = marked >= 0 ? marked : timeline.findIndex(needsCell);
  return index >= 0 ? index : timeline.length;
}

export function needsCell(step: Step): boolean {
  if (step.type === 'consent' || step.type === 'assign') return false;
  if (['repeat', 'game', 'form', 'reflect', 'debrief'].includes(step.type) || step.when) return true;
  if (step.type === 'questionnaire')
    return step.questions.some((question) => question.when || ('teammates' in question && question.teammates));
  return step.type === 'page' && step.teammates;
}

/** The study's options, then its levels' in the order of its factors, then the step's. */
export function optionsFor(study: Design, { step, levels }: PlannedStep<StepOf<'game'>>): Options {
  const key = JSON.stringify([levels, step.game, step.agent, step.solo]);
  return options.recall(study, key, () => optionsUnder(study, levels, step));
}

/** Without a game, they are what a page describes. A solo game has no team, whatever the layers below it say. */
export function optionsUnder(study: Design, levels: Levels, game?: StepOf<'game'>): Options {
  const above = [...levelLayers(study, levels), ...(game ? [game] : [])];
  if (teamNameUnder(study, levels, game) !== undefined)
    return optionsOf([study, { game: { rules: teamRulesOf(study) } }, ...above]);
  const {
    game: { team: _, ...rest },
    agent,
  } = optionsOf([study, ...above]);
  return { game: rest, agent };
}

/** A team's order flow yields to the rules that a file states. A loaded study states them all, so it keeps this result. */
export function teamRulesOf({ teamRules, game }: Design): Record<string, unknown> {
  const stated = Object.entries(isMapping(game?.rules) ? game.rules : {});
  const flow = Object.fromEntries(stated.filter(([key]) => Object.hasOwn(TEAM_ORDER_FLOW, key)));
  return Object(merged(merged(TEAM_ORDER_FLOW, flow), teamRules));
}

/** `game.team` for a game that a team plays, and undefined for any other step. */
export function teamNameAt(study: Design, { step, levels }: PlannedStep): string | undefined {
  return step.type === 'game' ? teamNameUnder(study, levels, step) : undefined;
}

function teamNameUnder(study: Design, levels: Levels, game?: StepOf<'game'>): string | undefined {
  if (game?.solo) return undefined;
  const names = [study, ...levelLayers(study, levels), game].map((layer) => layer?.game?.team);
  return names.findLast((name) => typeof name === 'string');
}

export function levelLayers({ factors }: Design, levels: Levels): Layer[] {
  return Object.entries(factors).flatMap(([name, factor]) => factor.levels[levels[name] ?? ''] ?? []);
}

/** One cell of each group. A group's other cells have the same steps, in another order and with other teammates. */
export function sampleCells(study: Design): Cell[] {
  const [arrangement = { order: [], cast: {} }] = arrangementsOf(study);
  return groupsOf(study).map(({ id }) => ({ group: id, ...arrangement }));
}

/** Every game that anyone plays, once for each set of levels: its rounds differ only in their seeds. */
export function gamesOf(study: Design): PlannedStep<StepOf<'game'>>[] {
  const games = sampleCells(study).flatMap((cell) => planFor(study, cell).filter((planned) => isStep(planned, 'game')));
  return [...new Map(games.map((game) => [JSON.stringify([game.step.id, game.levels]), game])).values()];
}

export function agentsOf(study: Design): Options['agent'][] {
  return gamesOf(study).flatMap((game) => (game.step.solo ? [] : optionsFor(study, game).agent));
}

export function thinks({ player }: Options['agent']): boolean {
  return isOurPlayer(player) && hasMind({ name: player });
}

/** What the study's teammates think with, as the study names it. */
export function mindNamesIn(study: Design): string[] {
  const names = new Set(agentsOf(study).flatMap((agent) => (thinks(agent) ? agent.mind : [])));
  return [...new Set([...MINDS.filter((kind) => names.has(kind)), ...names])];
}

/** The mind of ours that does the thinking, or what a module leaves of it. */
export function baseMindOf({ modelMinds }: Pick<Study, 'modelMinds'>, name: string): MindKind {
  return name === 'llm' || modelMinds?.includes(name) ? 'llm' : 'builtin';
}

/** The minds of ours that some teammate of the study needs. */
export function mindsUsedBy(study: Design & Pick<Study, 'modelMinds'>): MindKind[] {
  return MINDS.filter((kind) => mindNamesIn(study).some((name) => baseMindOf(study, name) === kind));
}

/** The researcher's own players and minds that somebody meets. */
export function ownCodeIn(study: Design): { readonly players: string[]; readonly minds: string[] } {
  const players = new Set(agentsOf(study).flatMap(({ player }) => (isOurPlayer(player) ? [] : player)));
  return { players: [...players], minds: mindNamesIn(study).filter((name) => !isOurMind(name)) };
}

export function seedFor(study: Design, { step, round }: PlannedStep<StepOf<'game'>>): number {
  return step.seeds?.[(round - 1) % step.seeds.length] ?? streamKey(study.seed, `orders ${step.id} ${round}`);
}

export function isStep<Type extends ShownStep['type']>(
  planned: PlannedStep,
  type: Type,
): planned is PlannedStep<Extract<ShownStep, { type: Type }>> {
  return planned.step.type === type;
}

function unrolled(study: Design, repeat: StepOf<'repeat'>, groupLevels: Levels, cell: Cell | null): PlannedStep[] {
  const order = repeat.conditions && cell ? cell.order : [null];
  const rounds = Array.from({ length: repeat.times }, (_, index) => index + 1);
  const turns =
    repeat.conditions === 'alternating'
      ? rounds.flatMap((round) => order.map((condition) => ({ condition, round })))
      : order.flatMap((condition) => rounds.map((round) => ({ condition, round })));
  const conditions = conditionsOf(study);
  return turns.flatMap(({ condition, round }) => {
    const levels = { ...groupLevels, ...conditions.find(({ id }) => id === condition)?.levels };
    const steps = repeat.steps.filter((step) => holds(step.when, levels));
    const games = steps.flatMap((step) => (step.type === 'game' && !step.solo ? step : []));
    const hasTeam = games.length > 0 && games.every((game) => teamNameUnder(study, levels, game) !== undefined);
    const teammate = hasTeam ? null : ((condition && cell?.cast[condition]) ?? null);
    return steps
      .filter((step) => step.rounds?.includes(round) ?? true)
      .flatMap((step) => planned(study, step, { levels, condition, teammate, round, rounds: repeat.times }));
  });
}

function planned(study: Design, step: ShownStep, place: Omit<PlannedStep, 'step'>): PlannedStep[] {
  if (step.type === 'game') {
    const isPair = !step.solo && teamNameUnder(study, place.levels, step) === undefined;
    const teammate = isPair ? (place.teammate ?? Object.keys(study.teammates)[0] ?? null) : null;
    return [{ ...place, step, teammate }];
  }
  if (step.type !== 'questionnaire') return [{ ...place, step }];
  const questions = step.questions.filter(({ when }) => holds(when, place.levels));
  return questions.length > 0 ? [{ ...place, step: { ...step, questions } }] : [];
}

function holds(when: When | undefined, levels: Levels): boolean {
  return Object.entries(when ?? {}).every(([factor, wanted]) => [wanted].flat().includes(levels[factor] ?? ''));
}
