import type { Point } from '../../env/layout.ts';
import { INK } from '../art/drawing.ts';
import { FOAM, LEAF_FLECK, SPARKLE } from '../art/signs.ts';
import { DEPTH, type Easel } from './easel.ts';
import type { Popup } from './view.ts';

const BURSTS = {
  leaves: { art: LEAF_FLECK, count: 4, reachUnits: 42, ms: 320 },
  foam: { art: FOAM, count: 7, reachUnits: 40, ms: 480 },
  sparkles: { art: SPARKLE, count: 9, reachUnits: 85, ms: 700 },
} as const;

const POPUP_MS = 1700;

/** Bits that fly out of a tile and fade. */
export function burst(easel: Easel, kind: keyof typeof BURSTS, tile: Point): void {
  if (easel.isCalm) return;
  const { art, count, reachUnits, ms } = BURSTS[kind];
  for (let index = 0; index < count; index++) {
    const angle = (2 * Math.PI * (index + Math.random())) / count;
    const [x, y] = easel.pixelOf(tile, { x: Math.cos(angle) * reachUnits, y: Math.sin(angle) * reachUnits - 14 });
    const bit = easel.sprite(kind, art, DEPTH.sign).setPosition(...easel.pixelOf(tile));
    easel.scene.tweens.add({
      targets: bit.setRotation(angle),
      x,
      y,
      alpha: { value: 0, ease: 'Cubic.easeIn' },
      ease: 'Cubic.easeOut',
      duration: ms,
      onComplete: () => bit.destroy(),
    });
  }
}

/** Points that rise from a tile. `row` moves a popup clear of others from the same tick. */
export function popUp(easel: Easel, popup: Popup, row: number): void {
  const { scene, unit, isCalm } = easel;
  const isGain = popup.points > 0;
  const write = (words: string, sizeUnits: number, colour: string) => {
    const font = easel.textStyle(sizeUnits, colour);
    return scene.add.text(0, 0, words, { ...font, stroke: INK, strokeThickness: Math.round(font.fontSize / 4) });
  };
  const points = write(`${isGain ? '+' : '−'}${Math.abs(popup.points)}`, 50, isGain ? '#ffe066' : '#ff8577');
  const caption = write(popup.caption, 21, '#ffffff');
  const [halfWidth, rise] = [Math.max(points.width, caption.width) / 2, isCalm ? 0 : 34 * unit];
  const [tileX, tileY] = easel.pixelOf(popup);
  const x = Math.max(halfWidth, Math.min(tileX, scene.scale.width - halfWidth));
  const y = Math.max(points.height + rise, tileY) + row * (points.height + caption.height);
  const both = scene.add.container(x, y, [points.setOrigin(0.5, 0.9), caption.setOrigin(0.5, 0.1)]);
  scene.tweens.add({
    targets: both.setDepth(DEPTH.popup).setScale(isCalm ? 1 : 0.4),
    scale: { value: 1, duration: 260, ease: 'Back.easeOut' },
    y: { value: y - rise, ease: 'Cubic.easeOut' },
    alpha: { value: 0, ease: 'Quint.easeIn' },
    duration: POPUP_MS,
    onComplete: () => both.destroy(),
  });
  if (isGain) burst(easel, 'sparkles', popup);
}
