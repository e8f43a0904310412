import type { Macro } from '../macros.ts';
import type { Task } from '../tasks.ts';
import type { Job } from './job.ts';
import type { Situation } from './situation.ts';
import type { TaskList } from './task-list.ts';

export type State =
  | 'workingAlone'
  | 'rescuing'
  | 'firefighting'
  | 'serving'
  | 'followingAdvice'
  | 'directed'
  | 'clearing'
  | 'cooking'
  | 'idle';

/** What a transition can go by, besides the kitchen. */
export interface Memory {
  readonly advice: TaskList;
  /** The macro under way, if any. */
  readonly current: Macro | null;
  /** The macro that was finished on the last tick, if any. */
  readonly finished: Macro | null;
  /** Since this chef last added anything to a burger, counting only the ticks on which its pace lets it act. */
  readonly fruitlessTicks: number;
}

export interface Transition {
  readonly to: State;
  /** It may break into another state's macro. The others wait until the hands are free. */
  readonly isUrgent?: boolean;
  /** The job that entering the state would start, or null if there is no cause. */
  readonly when: (situation: Situation, memory: Memory) => (Job & { readonly task?: Task }) | null;
}

/** A state machine. From any state, the first transition that has a job is taken; with none the chef is idle. */
export interface Machine {
  readonly transitions: readonly Transition[];
  /** Once it has touched something for a macro, it goes on with it even when its hands are empty. */
  readonly finishesWhatItBegins?: boolean;
}
