import { DIRECTIONS, isDirection } from '../../env/actions.ts';
import { type ChefEvent, deedOf, isProgress } from '../../env/events.ts';
import type { Move, Player, SeatView } from '../../env/player.ts';
import { pick, type Random } from '../../env/random.ts';

/** Chances per tick, and longest lengths in ticks. They are chosen to look like a beginner, and not fitted to data. */
const HESITATION = { chance: 0.12, afterDeed: 0.35, ticks: 3 };
const LAPSE = { chance: 0.015, ticks: 20 };
const WRONG_KEY_CHANCE = 0.07;
/** Attention wanders only while things go well: for this long after a step is finished. */
const AT_EASE_TICKS = 20;

/** A first-time player: good hands that hesitate, press the wrong arrow, and now and then lose the thread. */
export function novice(hands: Player, random: Random): Player {
  let frozenTicks = 0;
  let progressTick = 0;

  function pauseAfter(deed: ChefEvent | undefined, t: number): number {
    if (t - progressTick < AT_EASE_TICKS && random() < LAPSE.chance) return Math.ceil(random() * LAPSE.ticks);
    const chance = deed && deed.type !== 'chopped' ? HESITATION.afterDeed : HESITATION.chance;
    return random() < chance ? Math.ceil(random() ** 2 * HESITATION.ticks) : 0;
  }

  return {
    act(view: SeatView): Move {
      const move = hands.act(view);
      const deed = deedOf(view.events, view.seat);
      if (deed && isProgress(deed)) progressTick = view.kitchen.t;
      frozenTicks = frozenTicks > 0 ? frozenTicks - 1 : pauseAfter(deed, view.kitchen.t);
      if (frozenTicks > 0) return { ...move, action: 'stay' };
      const isWrong = isDirection(move.action) && random() < WRONG_KEY_CHANCE;
      return isWrong ? { ...move, action: pick(DIRECTIONS, random()) } : move;
    },
  };
}
