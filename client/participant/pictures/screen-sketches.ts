// The person, their keys, and the parts of the screen around the kitchen.
import { BURGERS, type Burger } from '../../../env/items.ts';
import type { Phrase } from '../../../env/messages.ts';
import { BARE_ROBOT, HAT_COLOURS, PERSON } from '../../art/chefs.ts';
import { box, type Drawing, flat, INK, line, oval, placed, solid } from '../../art/drawing.ts';
import { BURGER_ART, ITEM_ART, PART_ART, partsShownFor } from '../../art/items.ts';
import { keyArrow, TARGET } from '../../art/signs.ts';
import { secondsIn } from '../../panel/clock-face.ts';
import { PHRASE_ART } from '../../panel/phrase-pad.tsx';
import { backdrop, chef, combined, corner, keyCap, PAPER, type Sketch, type SketchMaker, spaceKey } from './sketch.ts';

export const PANEL = '#2a4754';
const POINTS = '#1d6f33';
const OPEN_FLOOR = corner('...');

export const you: SketchMaker = ({ text }) => ({
  art: [
    OPEN_FLOOR,
    placed(150, 100, 1.45, chef(PERSON, 'right', ITEM_ART.bread)),
    solid(box(118, 164, 64, 27, 13), HAT_COLOURS[PERSON.hat], '#ffffff'),
  ],
  captions: [{ words: text.you, x: 150, y: 177, size: 18, colour: '#ffffff', room: 54 }],
});

const ARROW_KEYS = [
  ['up', 0, -40],
  ['left', -40, 0],
  ['down', 0, 0],
  ['right', 40, 0],
] as const;

export const keys: SketchMaker = ({ text }) => {
  const arrows = ARROW_KEYS.map(([way, x, y]) =>
    placed(x, y, 1, [keyCap(36), placed(0, -1, 0.36, keyArrow(way, INK))]),
  );
  const walking = [line('M12 48h18M6 62h22M14 76h16', '#b79b6c', 4), placed(76, 62, 0.85, chef(PERSON, 'right'))];
  const using = [placed(250, 50, 0.94, TARGET), placed(172, 62, 0.85, chef(PERSON, 'right', ITEM_ART.lettuce_raw))];
  const panel = flat(box(0, 104, 300, 96), PANEL);
  const art = [corner('..L'), walking, using, panel, placed(76, 171, 1, arrows)];
  return combined({ art }, spaceKey(218, 152, text.controls.space));
};

function parts(burger: Burger, x: number, y: number, scale: number): Drawing {
  return partsShownFor(burger).map((part, index) => placed(x + index * 62 * scale, y, scale, PART_ART[part]));
}

/** Two tickets as the game shows them: one that is fresh, and one that is about to be missed. */
export const orders: SketchMaker = ({ text, rules }) => {
  const ticket = (burger: Burger, top: number, share: number, paper: string, colour: string): Sketch => ({
    art: placed(0, top, 1, [
      solid(box(22, 0, 256, 86, 9), paper, colour),
      placed(64, 38, 0.95, BURGER_ART[burger]),
      parts(burger, 124, 47, 0.52),
      line('M36 76H264', '#00000022', 8),
      line(`M36 76h${228 * share}`, colour, 8),
    ]),
    captions: [
      { words: text.burgers[burger], x: 162, y: top + 18, size: 16, room: 116 },
      { words: `+${rules.rewards[burger]}`, x: 248, y: top + 20, size: 20, colour: POINTS, room: 48 },
      {
        words: text.seconds(secondsIn(rules.orderTicks[burger] * share, rules.tickMs)),
        ...{ x: 244, y: top + 50, size: 20, room: 58 },
      },
    ],
  });
  return combined(
    { art: backdrop(PANEL) },
    ticket('BeefLettuceBurger', 9, 0.8, PAPER, '#2f9e44'),
    ticket('LettuceBurger', 105, 0.16, '#ffe4df', '#d92f22'),
  );
};

/** The menu: each burger, its parts and its points. */
export const burgers: SketchMaker = ({ rules }) => {
  const rows = BURGERS.map((burger, index): Sketch => {
    const y = 36 + 64 * index;
    return {
      art: [
        flat(box(9, y - 29, 282, 58, 9), PAPER),
        placed(46, y, 0.8, BURGER_ART[burger]),
        line(`M84 ${y - 4}h13m-13 8h13`, INK, 3),
        parts(burger, 126, y, 0.6),
      ],
      captions: [{ words: `+${rules.rewards[burger]}`, x: 257, y, size: 26, colour: POINTS, room: 58 }],
    };
  });
  return combined({ art: backdrop(PANEL) }, ...rows);
};

/** Its tail ends at `x`, just above a chef in the lower row. */
export function bubble(words: string, x: number): Sketch {
  const outline = `M34 12H266q16 0 16 16V42q0 16-16 16H${x + 11}l-11 13-11-13H34q-16 0-16-16V28q0-16 16-16z`;
  return { art: solid(outline, '#ffffff'), captions: [{ words, x: 150, y: 35, size: 22, room: 240 }] };
}

const PAD: readonly Phrase[] = ['needLettuce', 'needBeef', 'needBread', 'serve', 'fire', 'praise'];
export const MOUSE_POINTER = solid('M0 0V30L8 23L13 35L19 32L14 21H24z', '#ffffff');

export const sendMessages: SketchMaker = ({ text }) => {
  const buttons = PAD.map((phrase, index) =>
    placed(44 + 54 * (index % 3), 106 + 52 * Math.floor(index / 3), 1, [
      phrase === 'needBeef'
        ? solid(box(-24, -23, 48, 46, 8), '#6c97a8', '#ffd34d')
        : flat(box(-24, -23, 48, 46, 8), '#4d7586'),
      placed(0, 0, 0.6, PHRASE_ART[phrase]),
    ]),
  );
  const pad = [flat(box(12, 75, 172, 114, 12), PANEL), buttons, placed(108, 112, 1, MOUSE_POINTER)];
  const art = [OPEN_FLOOR, pad, placed(240, 142, 1.1, chef(PERSON, 'down'))];
  return combined({ art }, bubble(text.phrases.needBeef.words, 240));
};

export const readMessages: SketchMaker = ({ text }) => {
  const log = [70, 96, 54].map((width, index) =>
    placed(136, 99 + 33 * index, 1, [
      flat(oval(0, 0, 11), '#cdd9e4'),
      flat(box(-8, -4, 16, 9, 4), '#23303f'),
      flat(box(17, -12, width + 24, 24, 10), '#4d7586'),
      line(`M29 0h${width}`, '#f5f1e6', 5),
    ]),
  );
  const art = [
    OPEN_FLOOR,
    flat(box(116, 75, 172, 114, 12), PANEL),
    log,
    placed(60, 138, 1.15, chef(BARE_ROBOT, 'down')),
  ];
  return combined({ art }, bubble(text.phrases.needPlate.words, 60));
};
