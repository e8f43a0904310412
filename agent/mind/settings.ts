import { z } from 'zod';
import { LANGUAGES } from './mind.ts';

const ticks = z.int().min(1).max(100_000);

export const DEFAULT_LATENCY_TICKS = 8;

/** How a teammate's mind is scheduled. All times are in ticks. */
export const thinkingSchema = z.strictObject({
  /**
   * A number applies each reply that many ticks after its request; a headless game waits there if it must.
   * `real` applies a reply on the first tick after it arrives. A reply that takes no time at all, as the
   * built-in mind's do, is then held for the default latency, so that both minds are about as slow.
   * Modules that are asked on demand are held for less: see `ON_DEMAND`.
   */
  latency: z.union([ticks, z.literal('real')]).default(DEFAULT_LATENCY_TICKS),
  intervals: z
    .strictObject({
      theoryOfMind: ticks.default(75),
      reflection: ticks.default(75),
      policy: ticks.default(25),
      message: ticks.default(25),
    })
    .prefault({}),
  taskTicks: ticks.default(50),
  /** A game is flagged if a module had less than this share of its due calls validly answered. */
  minValidShare: z.number().min(0).max(1).default(0.8),
  language: z.enum(LANGUAGES).default('en'),
});

export type Thinking = z.infer<typeof thinkingSchema>;
export type Latency = Thinking['latency'];
