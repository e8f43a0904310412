import type { TeamRole } from '../../env/team/formation.ts';
import { type Drawing, flat, INK, line, oval, placed, solid } from '../art/drawing.ts';
import { BELL, KNIFE } from '../art/fixtures.ts';
import { BURGER_ART, COOKED_BEEF, ITEM_ART } from '../art/items.ts';

const BUBBLE = 'M-18-24H18Q30-24 30-12V4Q30 16 18 16H-4L-19 28V16Q-30 15-30 4V-12Q-30-24-18-24z';

/** Each fits `Picture`'s own frame. */
export const ROLE_ART: Readonly<Record<TeamRole, Drawing>> = {
  beef: placed(0, -2, 1.25, COOKED_BEEF),
  lettuce: [placed(-6, 0, 1.15, ITEM_ART.lettuce_raw), placed(24, 0, 1, KNIFE, 15)],
  assemble: placed(0, -2, 1, BURGER_ART.BeefLettuceBurger),
  serve: placed(0, 3, 1.2, BELL),
  evaluate: solid('M0-32L9-11L32-9L15 7L20 29L0 17L-20 29L-15 7L-32-9L-9-11z', '#ffd34d'),
  feedback: [solid(BUBBLE, '#8fc0ff'), flat(oval(-13, -4, 4) + oval(0, -4, 4) + oval(13, -4, 4), INK)],
  request: [solid(BUBBLE, '#fff6e6'), line('M-15-4H14M4-14L15-4L4 6', '#cf3526', 6)],
};
