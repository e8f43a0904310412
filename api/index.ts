// All that `import 'mtom-kitchen'` gives. Whatever is listed here must keep working: see docs/api.md.
export { type Facts, factsOf } from '../agent/facts.ts';
export type { Macro } from '../agent/macros.ts';
export type { Capabilities } from '../agent/mind/mind.ts';
export type { Belief, MakeMind, Mind, MindBriefing as Briefing } from '../agent/outside/own-mind.ts';
export type { Answer, MakePlayer, Player, Seating, View } from '../agent/outside/own-player.ts';
export type { Adaptation, Check, DirectedPlan, PlanItem } from '../agent/process/plan.ts';
export type { Task } from '../agent/tasks.ts';
export type { WorkKind } from '../agent/work-kinds.ts';
export { ACTIONS, type Action } from '../env/actions.ts';
export type { KitchenEvent } from '../env/events.ts';
export { InputError } from '../env/input-error.ts';
export { isOver } from '../env/kitchen.ts';
export type { Message } from '../env/messages.ts';
export type { SeatView } from '../env/player.ts';
export { type Snapshot, snapshotOf } from '../env/snapshot.ts';
export { createKitchen, type Kitchen, type KitchenOptions, step } from './kitchen.ts';
export { canStart, MACROS } from './macros.ts';
export { type MatchOptions, type MatchResult, runMatch } from './run-match.ts';
