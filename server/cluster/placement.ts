import { createHash } from 'node:crypto';
import type { Greeting } from './calls.ts';

/**
 * The processes that may host a person's game, best first. Every process arrives at the same order, so two requests at
 * once meet in one place even without Redis, and games spread evenly.
 *
 * A process started with an older study file than the person's may lack their teammate's model, so it is a last resort.
 */
export function hostsFor<Host extends Greeting>(participantId: string, version: number, all: readonly Host[]): Host[] {
  const able = all.filter((host) => host.version >= version);
  const draw = ({ id }: Host): number =>
    createHash('sha256').update(`${id} ${participantId}`).digest().readUIntBE(0, 6);
  const isOther = (host: Host): number => Number(host.version !== version);
  return (able.length > 0 ? able : all).toSorted((a, b) => isOther(a) - isOther(b) || draw(a) - draw(b));
}
