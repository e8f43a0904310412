import type { Player } from '../../env/player.ts';
import { randomStream } from '../../env/random.ts';
import { mistakeAt } from './module-trouble.ts';
import type { UserModule } from './modules.ts';

export function modulePlayer(module: UserModule, { seat, seed }: { seat: number; seed: number }): Player {
  return (module.exports.default as (seating: object) => Player)({ seat, random: randomStream(seed, `seat ${seat}`) });
}

export function checkPlayerModule(module: UserModule): void {
  if (typeof module.exports.default !== 'function')
    throw mistakeAt(module, /^export/m, 'the default export must be a function that makes a player.');
}
