/** Gives the next number in [0, 1). */
export type Random = () => number;

/** Seeds are unsigned 32-bit integers. */
export const MAX_SEED = 0xffff_ffff;

const GOLDEN_RATIO_32 = 0x9e37_79b9;

function avalanche(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85eb_ca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2_ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** 32-bit FNV-1a. Stored in logs through seeds and checksums, so it can never change. */
export function hashText(text: string): number {
  let hash = 0x811c_9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x0100_0193);
  return hash >>> 0;
}

/** Each purpose has its own stream, so that one user of chance never shifts another's draws. */
export function streamKey(seed: number, purpose: string): number {
  return avalanche(avalanche(seed) ^ hashText(purpose));
}

/** The `index`th number of a stream, in [0, 1). Needs no state. */
export function drawAt(key: number, index: number): number {
  return avalanche(key ^ avalanche(Math.imul(index + 1, GOLDEN_RATIO_32))) / 2 ** 32;
}

export function randomStream(seed: number, purpose: string): Random {
  const key = streamKey(seed, purpose);
  let index = 0;
  return () => drawAt(key, index++);
}

export function pick<T>(options: readonly T[], draw: number): T {
  const option = options[Math.floor(draw * options.length)];
  if (option === undefined) throw new RangeError('There is nothing to pick from');
  return option;
}
