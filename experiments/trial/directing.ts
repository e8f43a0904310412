import { z } from 'zod';
import type { Concurrency } from '../../agent/process/concurrency.ts';

export const TYPING_PACES = ['continue', 'slow', 'pause'] as const;

/** How a person at a screen gives directions. */
export const directingSchema = z.object({
  /** What the game's clock does while they type or speak. */
  whileTyping: z.enum(TYPING_PACES),
  /** Whether the page offers the browser's speech recognition, which may send audio off the machine. */
  speech: z.boolean(),
});
export type Directing = Readonly<z.infer<typeof directingSchema>>;

/** Whether the person's side may give directions: only to a teammate that takes them. */
export function takesDirections(seats: readonly { readonly concurrency?: Concurrency | undefined }[]): boolean {
  return seats.some(({ concurrency }) => concurrency?.directions);
}
