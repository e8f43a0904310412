import { z } from 'zod';
import type { Concurrency } from '../../agent/process/concurrency.ts';

const TYPING_PACES = ['continue', 'slow', 'pause'] as const;

/** How many times as long a tick takes under `slow`. */
export const TYPING_SLOWDOWN = 4;

/** For how long typing may slow or stop the clock: at a stretch, and in a whole game. */
export const TYPING_SPELL_MS = 30_000;
export const TYPING_GAME_MS = 180_000;

/** How a person at a screen gives directions, or addresses their team. */
export const directingSchema = z.object({
  /** What the game's clock does while they type or speak. */
  whileTyping: z.enum(TYPING_PACES),
  /** Whether the page offers the browser's speech recognition, which may send audio off the machine. */
  speech: z.boolean(),
});
export type Directing = Readonly<z.infer<typeof directingSchema>>;

export const DEFAULT_DIRECTING: Directing = { whileTyping: 'slow', speech: false };

/** Whether the person's side may give directions: only to a teammate that takes them. */
export function takesDirections(seats: readonly { readonly concurrency?: Concurrency | undefined }[]): boolean {
  return seats.some(({ concurrency }) => concurrency?.directions);
}
