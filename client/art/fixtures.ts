import type { Tile } from '../../env/layout.ts';
import { box, type Drawing, flat, line, oval, placed, solid } from './drawing.ts';
import { ITEM_ART } from './items.ts';

/** Things on a worktop sit this far above the tile's centre, since its lower edge shows the counter's front. */
export const WORKTOP_Y = -7;

const STEEL = '#d5dde3';

function crate(content: Drawing): Drawing {
  return [
    solid(box(-43, -37, 86, 74, 7), '#d99a58'),
    solid(box(-36, -30, 72, 52, 3), '#7c4a2a'),
    placed(-17, -15, 0.66, content, -10),
    placed(17, -15, 0.66, content, 10),
    placed(0, 4, 0.88, content),
    solid(box(-43, 21, 86, 16, 5), '#e9b273'),
    flat(oval(-35, 29, 2) + oval(35, 29, 2), '#7c4a2a'),
    line('M-24 27H0M8 31H24', '#c4894b', 2),
  ];
}

const plateRack: Drawing = [
  solid(box(-43, -37, 86, 74, 7), '#8fa3b3'),
  flat(box(-37, -31, 74, 62, 4), '#6a7f92'),
  [4, -3, -10, -17].map((y) => placed(0, y, 0.98, ITEM_ART.plate)),
];

export const KNIFE: Drawing = [solid('M-4 8V-26Q9-18 8 8z', '#f1f5f8'), solid(box(-4, 8, 8, 19, 3), '#b23a30')];

const board: Drawing = [
  solid(box(-42, -30, 84, 64, 10), '#c98f52'),
  solid(box(-42, -34, 84, 62, 10), '#f7dba6'),
  line('M-30-22H-8M-20 16H6M-2-12H16M-32 2H-18', '#e6bf80', 2.2),
  placed(31, -3, 0.85, KNIFE),
];

const pan: Drawing = [
  solid(box(-45, -39, 90, 78, 7), STEEL),
  solid(oval(-35, 30, 4.5), '#ec3b34'),
  placed(29, 22, 1, solid(box(-4, -5, 22, 10, 4), '#3d3742'), 36),
  solid(oval(0, -2, 36, 32), '#3d3742'),
  flat(oval(0, -2, 30, 26), '#7b7c8a'),
  line('M-22-10Q-18-20-7-22', '#a5a7b4', 3),
];

const bin: Drawing = [
  solid('M-31-10L-26 27C-22 40 22 40 26 27L31-10z', '#93a3ae'),
  line('M-15 16l1 13M0 18v13M15 16l-1 13', '#66757f', 3),
  solid(oval(0, -11, 33, 23), STEEL),
  solid(oval(0, -11, 25, 16), '#2a2530'),
  line('M-7-17L7-5M7-17L-7-5', '#aeb9c2', 4),
];

export const BELL: Drawing = [
  solid(oval(0, -20, 4.5), '#ffd34d'),
  solid('M-23 9C-23-25 23-25 23 9z', '#ffd34d'),
  line('M-14 0Q-12-8-5-10', '#fff6c9', 3.4),
  solid(box(-28, 8, 56, 8, 4), '#fff6e6'),
];

const STRIPES = [-45, -27, -9, 9, 27];
const awning: Drawing = STRIPES.map((x, index) =>
  solid(`M${x}-42h18v14a9 9 0 0 1-18 0z`, index % 2 ? '#fff6e6' : '#ec3b34'),
);

const servingWindow: Drawing = [
  solid(box(-45, -39, 90, 78, 7), '#8c2f39'),
  flat(box(-39, -33, 78, 60, 4), '#ffe9b8'),
  placed(0, 13, 0.95, BELL),
  placed(0, 2, 1, awning),
];

/** What stands on each kind of tile, centred on 0, 0. */
export const FIXTURE_ART: Readonly<Record<Tile, Drawing>> = {
  floor: [],
  counter: [],
  breadStation: crate(ITEM_ART.bread),
  lettuceStation: crate(ITEM_ART.lettuce_raw),
  beefStation: crate(ITEM_ART.beef_raw),
  plateStation: plateRack,
  board,
  pan,
  bin,
  window: servingWindow,
};
