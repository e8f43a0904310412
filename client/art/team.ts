// The signs of a team's game: work, and what marks the person and their stations.
import type { Requestable } from '../../env/team/acts.ts';
import { box, type Drawing, flat, INK, line, oval, placed, solid } from './drawing.ts';
import { BELL } from './fixtures.ts';
import { BURGER_ART, ITEM_ART, PART_ART } from './items.ts';
import { FLAME } from './signs.ts';

export const PERSON_GOLD = '#ffd34d';

export const WORK_ART: Readonly<Record<Requestable, Drawing>> = {
  beef: PART_ART.beef,
  lettuce: PART_ART.lettuce,
  bread: PART_ART.bread,
  plate: placed(0, -8, 1, ITEM_ART.plate),
  assemble: BURGER_ART.BeefLettuceBurger,
  serve: placed(0, 4, 1.1, BELL),
  clear: placed(0, -4, 1, ITEM_ART['plate:burnt']),
  fire: placed(0, 26, 1.05, FLAME),
};

export const MEGAPHONE: Drawing = [
  solid(box(-19, 4, 12, 24, 4), '#cdd9e4'),
  solid('M-30-11H-12L18-28V24L-12 7H-30z', PERSON_GOLD),
  line('M27-11Q33-2 27 7', 'currentColor', 5),
];

export const PADLOCK: Drawing = [
  line('M-13-4V-15a13 13 0 0 1 26 0V-4', 'currentColor', 8),
  flat(box(-23, -6, 46, 34, 7), 'currentColor'),
];

export const LOCK_SHADE: Drawing = flat(box(-50, -50, 100, 100), 'rgba(20, 37, 46, 0.36)');
export const LOCK_BADGE: Drawing = placed(-31, -31, 1, [
  solid(oval(0, 0, 16), '#23303f', '#ffffff'),
  line('M-4.5-2V-5a4.5 4.5 0 0 1 9 0V-2', '#ffffff', 2.8),
  flat(box(-7.5, -2.5, 15, 11, 2), '#ffffff'),
]);

/** On the floor round the person, in place of their shadow. */
export const SPOTLIGHT: Drawing = placed(0, -24, 1, [
  flat(oval(0, 0, 47, 45), 'rgba(255, 211, 77, 0.6)'),
  line(oval(0, 0, 47, 45), INK, 8),
  line(oval(0, 0, 47, 45), PERSON_GOLD, 4.5),
]);
