// A team's links, roles and talk.
import type { Seat } from '../../../env/actions.ts';
import { SOCIAL_ROLES } from '../../../env/team/formation.ts';
import { type Drawing, flat, line, oval, placed, solid } from '../../art/drawing.ts';
import { ITEM_ART } from '../../art/items.ts';
import { lookOfSeat } from '../../team/member-portrait.tsx';
import { ROLE_ART } from '../../team/role-art.ts';
import { PANEL } from './screen-sketches.ts';
import { backdrop, chef, corner, PAPER, type SketchMaker } from './sketch.ts';

const GOLD = '#ffd34d';

const medallion = (seat: Seat): Drawing => [
  flat(oval(0, 0, 36), '#f2dcb6'),
  placed(0, 6, 0.58, chef(lookOfSeat(seat), 'down')),
];
/** It points right. */
const LEADS: Drawing = [line('M-22 0H10', GOLD, 6), flat('M6-10L25 0L6 10z', GOLD)];

export const teamLinks: SketchMaker = () => ({
  art: [
    backdrop(PANEL),
    [placed(106, 99, 1, LEADS, 130), placed(194, 99, 1, LEADS, 50), line('M108 152H192', '#9fd8ff', 5)],
    [placed(150, 48, 1, medallion(1)), placed(62, 152, 1, medallion(2)), placed(238, 152, 1, medallion(3))],
  ],
});

export const teamRoles: SketchMaker = () => ({
  art: [
    corner('PCS'),
    placed(50, 148, 0.9, chef(lookOfSeat(2), 'down', ITEM_ART.beef_raw)),
    placed(150, 148, 0.9, chef(lookOfSeat(3), 'down', ITEM_ART.lettuce_raw)),
    placed(250, 148, 0.9, chef(lookOfSeat(1), 'down', ROLE_ART.assemble)),
  ],
});

export const teamTalk: SketchMaker = () => ({
  art: [
    corner('...'),
    solid('M50 12H250Q266 12 266 28V68Q266 84 250 84H104L84 102V84H50Q34 84 34 68V28Q34 12 50 12z', PAPER),
    SOCIAL_ROLES.toReversed().map((role, index) => placed(80 + 70 * index, 48, 0.85, ROLE_ART[role])),
    placed(62, 152, 0.9, chef(lookOfSeat(1), 'right')),
    placed(232, 152, 0.9, chef(lookOfSeat(2), 'left')),
  ],
});
