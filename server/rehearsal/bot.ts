import { builtinMind } from '../../agent/builtin/builtin-mind.ts';
import { thinkingSchema } from '../../agent/mind/settings.ts';
import type { PlayerSpec } from '../../agent/player-spec.ts';
import { seatPlayer } from '../../agent/players.ts';
import type { Seat } from '../../env/actions.ts';
import type { Player } from '../../env/player.ts';

/** A bot has no mind and no voice, but is seated like any other player. */
const UNUSED = { mind: builtinMind, thinking: thinkingSchema.parse({}), maySpeak: false, mayHear: false };

export function botFor(spec: PlayerSpec, seat: Seat, seed: number): Player {
  return seatPlayer(spec, { ...UNUSED, seat, seed }).player;
}
