import { DIRECTIONS, isDirection } from '../../env/actions.ts';
import { deedOf } from '../../env/events.ts';
import type { Move, Player, SeatView } from '../../env/player.ts';
import { pick, type Random } from '../../env/random.ts';

/** Chances per tick, and lengths in ticks. They are chosen to look like a beginner, and are not fitted to data. */
const HESITATION = { chance: 0.12, afterDeed: 0.35, ticks: 3 };
const LAPSE = { chance: 0.008, ticks: 20 };
const WRONG_KEY_CHANCE = 0.07;

/** A first-time player: good hands that hesitate, press the wrong arrow, and now and then lose the thread. */
export function novice(hands: Player, random: Random): Player {
  let frozenTicks = 0;
  return {
    act(view: SeatView): Move {
      const move = hands.act(view);
      if (frozenTicks === 0) {
        const deed = deedOf(view.events, view.seat);
        const hasJustActed = deed && deed.type !== 'chopped';
        if (random() < LAPSE.chance) frozenTicks = Math.ceil(random() * LAPSE.ticks);
        else if (random() < (hasJustActed ? HESITATION.afterDeed : HESITATION.chance))
          frozenTicks = Math.ceil(random() ** 2 * HESITATION.ticks);
      }
      if (frozenTicks > 0) {
        frozenTicks--;
        return { ...move, action: 'stay' };
      }
      return isDirection(move.action) && random() < WRONG_KEY_CHANCE
        ? { ...move, action: pick(DIRECTIONS, random()) }
        : move;
    },
  };
}
