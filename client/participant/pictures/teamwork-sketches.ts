// Watching a teammate, directing it, pointing and stopping it.
import { BARE_ROBOT } from '../../art/chefs.ts';
import { box, type Drawing, flat, INK, line, oval, placed, solid } from '../../art/drawing.ts';
import { ITEM_ART } from '../../art/items.ts';
import { GOAL, GOAL_COLOUR } from '../../art/signs.ts';
import { chevron, ownerBadge, targetRing } from '../../art/teamwork.ts';
import { bubble, MOUSE_POINTER, PANEL } from './screen-sketches.ts';
import { chef, combined, corner, keyCap, onTile, PAPER, type SketchMaker, spaceKey } from './sketch.ts';

/** No hat's colour, since the picture stands for any teammate. */
const ANY_HAT = '#46606e';
const LOWER_PANEL = flat(box(-2, 128, 304, 74), PANEL);
const TEXT_BOX = solid(box(12, 144, 186, 40, 9), PAPER, '#ffd34d');

const STEP_MARKS: readonly Drawing[] = [
  [flat(oval(0, 0, 9), '#27a347'), line('M-4 0l3 4 6-7', '#ffffff', 2.6)],
  flat('M-5-8L8 0L-5 8z', '#ffd34d'),
  line(oval(0, 0, 8), '#abc2ca', 2),
];

export const watch: SketchMaker = () => {
  const steps = STEP_MARKS.map((mark, index) =>
    placed(30, 27 + 23 * index, 1, [mark, line(`M20 0h${[92, 116, 74][index]}`, index === 1 ? PAPER : '#8aa5af', 6)]),
  );
  const route = [105, 152, 200].map((x) => placed(x, 150, 1, chevron(ANY_HAT), 90));
  return {
    art: [
      corner('..P'),
      [route, placed(250, 150, 1, chevron(ANY_HAT)), placed(250, 116, 1, chevron(ANY_HAT))],
      [placed(250, 50, 1, targetRing(ANY_HAT)), placed(217, 19, 1, ownerBadge(BARE_ROBOT, ANY_HAT))],
      [flat(box(10, 9, 176, 82, 12), PANEL), steps],
      placed(48, 150, 0.95, chef(BARE_ROBOT, 'right', ITEM_ART.beef_raw)),
    ],
  };
};

export const direct: SketchMaker = ({ text }) =>
  combined(
    {
      art: [corner('...'), placed(60, 104, 0.8, chef(BARE_ROBOT, 'down')), LOWER_PANEL, TEXT_BOX],
      captions: [{ words: text.directing.sample.direction, x: 105, y: 164, size: 18, room: 168 }],
    },
    bubble(text.directing.sample.reply, 60),
    spaceKey(248, 163, text.directing.enter),
  );

export const point: SketchMaker = ({ text }) => ({
  art: [
    corner('#=P'),
    [onTile(1, ITEM_ART.lettuce_raw), placed(150, 50, 0.9, GOAL), placed(168, 62, 1.2, MOUSE_POINTER)],
    [LOWER_PANEL, flat(box(12, 144, 80, 40, 20), GOAL_COLOUR), placed(66, 165, 0.5, ITEM_ART.lettuce_raw)],
    placed(90, 0, 1, TEXT_BOX),
  ],
  captions: [
    { words: '1', x: 32, y: 164, size: 20, colour: '#ffffff', room: 20 },
    { words: text.directing.sample.pointing, x: 195, y: 164, size: 18, room: 168 },
  ],
});

export const stop: SketchMaker = ({ text }) => ({
  art: [
    corner('...'),
    placed(150, 68, 1.05, chef(BARE_ROBOT, 'down')),
    [LOWER_PANEL, flat(box(22, 141, 256, 46, 10), '#c42b1f'), flat(box(38, 154, 20, 20, 4), '#ffffff')],
    [placed(248, 163, 0.9, [keyCap(36), line('M-5-8L5 6M5-8L-5 6', INK, 3.2)]), placed(206, 168, 0.85, MOUSE_POINTER)],
  ],
  captions: [{ words: text.directing.stop, x: 136, y: 164, size: 22, colour: '#ffffff', room: 136 }],
});
