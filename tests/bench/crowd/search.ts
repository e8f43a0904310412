/**
 * Doubles the count until one fails, then halves the gap. Gives the highest count that held (0 if none did) and the
 * lowest that failed (Infinity if none did).
 */
export async function searchCapacity(first, steps, doesHold) {
  let [held, failed] = [0, Number.POSITIVE_INFINITY];
  for (let step = 0; step < steps; step++) {
    const count = step === 0 ? first : Number.isFinite(failed) ? Math.round((held + failed) / 2) : 2 * held;
    if (await doesHold(count)) held = count;
    else failed = count;
  }
  return { held, failed };
}
