import type { Category, Code, EnablingFactor, Trigger, Turn } from '../../../server/console/interview-protocol.ts';
import type { Stretch } from '../../../server/console/replay-protocol.ts';

export const CATEGORY_NAMES: Readonly<Record<Category, string>> = {
  handsOff: 'Hands-off',
  observational: 'Observational',
  concurrent: 'Concurrent',
  directive: 'Directive',
  terminating: 'Terminating',
};

export const CODE_NAMES: Readonly<Record<Code, string>> = {
  fullDelegation: 'Full delegation',
  monitoring: 'Monitoring',
  intermediateResult: 'Using an intermediate result',
  artifactTakeover: 'Taking over the whole artifact',
  sameSubtask: 'Working on the same subtask',
  pendingSubtask: 'Finishing a pending subtask',
  demonstration: 'Demonstrating',
  steering: 'Steering by instruction',
  taskSwitch: 'Switching tasks',
  stop: 'Stopping the task',
};

export const TRIGGER_NAMES: Readonly<Record<Trigger, string>> = {
  ideaSparked: 'An idea sparked',
  earlyResult: 'Wanting the result early',
  readyForDetail: 'Ready for detail',
  taskMisread: 'Task misread',
  qualityDrop: 'Quality drop',
  newTask: 'A new task',
};

export const FACTOR_NAMES: Readonly<Record<EnablingFactor, string>> = {
  mentalModel: 'Mental model of the agent',
  taskImportance: 'Whose task matters more',
  preferredIntervention: 'Preferred way to intervene',
  expectedResponse: 'Expected response',
};

export const WORK_NAMES: Readonly<Record<Stretch['work'], string>> = {
  beef: 'Beef',
  lettuce: 'Lettuce',
  assembly: 'Assembly',
  serving: 'Serving',
  chore: 'Fire, bin',
  moving: 'Moving',
};

export const ORIGIN_NAMES: Readonly<Record<Turn['origin'], string>> = {
  own: 'its own task',
  directed: 'directed',
  demonstrated: 'after a demonstration',
};

export const OUTCOME_NAMES: Readonly<Record<NonNullable<Turn['outcome']>, string>> = {
  done: 'done',
  stopped: 'stopped',
  replaced: 'replaced by a direction',
  overtaken: 'served by someone else',
  lapsed: 'the order ran out',
  setAside: 'set aside',
  gaveUp: 'given up',
  gameOver: 'the game ended',
};
