import { z } from 'zod';

export const PROCESS_MODES = ['off', 'logged', 'shown'] as const;

/** How open a teammate is to being watched, directed and worked alongside. */
export const concurrencySchema = z.object({
  /** `logged` writes its tasks and steps to the log, where turns are coded from. `shown` also draws them. */
  process: z.enum(PROCESS_MODES),
  directions: z.boolean(),
  /** Whether it asks who changed what, and adapts. */
  aware: z.boolean(),
});
export type Concurrency = Readonly<z.infer<typeof concurrencySchema>>;

/** Undefined with everything off. Directions and awareness rest on tasks, so with either the process is logged. */
export function concurrencyOf(
  settings: { readonly [K in keyof Concurrency]?: Concurrency[K] | undefined },
): Concurrency | undefined {
  const { process = 'off', directions = false, aware = false } = settings;
  if (process === 'off' && !directions && !aware) return undefined;
  return { process: process === 'off' ? 'logged' : process, directions, aware };
}
