/** A tick later than this many tick lengths is not caught up with: the game waits rather than fast-forwards. */
const MAX_CATCH_UP_TICKS = 1;

/**
 * Calls `onTick` every `tickMs`, aimed at absolute deadlines so that the time a tick takes never adds up to drift.
 * `onTick` is told how late it is, in ms, and must not throw. Returns a function that stops the clock.
 */
export function startDeadlineClock(tickMs: number, onTick: (latenessMs: number) => void, firstMs = tickMs): () => void {
  let deadline = performance.now() + firstMs;
  let timer = setTimeout(fire, firstMs);

  function fire(): void {
    const latenessMs = Math.max(0, performance.now() - deadline);
    deadline += tickMs + (latenessMs > MAX_CATCH_UP_TICKS * tickMs ? latenessMs : 0);
    timer = setTimeout(fire, deadline - performance.now());
    onTick(latenessMs);
  }

  return () => clearTimeout(timer);
}
