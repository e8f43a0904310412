/** Whole seconds, rounded up so that 0 shows only when the time has run out. */
export function secondsIn(ticks: number, tickMs: number): number {
  return Math.ceil((ticks * tickMs) / 1000);
}

/** As minutes and seconds: `2:05`. */
export function clockFace(ticks: number, tickMs: number): string {
  const seconds = secondsIn(ticks, tickMs);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
