import type Phaser from 'phaser';
import { GOAL, GOAL_COLOUR } from '../art/signs.ts';
import { DEPTH, type Easel } from './easel.ts';
import { Label } from './label.ts';
import type { Mark } from './view.ts';

const TAG = { sizeUnits: 20, ink: '#ffffff', paper: GOAL_COLOUR, border: '#ffffff', isBubble: false };

/** A numbered frame round each tile that the person points at. */
export class MarkSprites {
  readonly #easel: Easel;
  readonly #sprites: { readonly frame: Phaser.GameObjects.Image; readonly tag: Label }[] = [];

  constructor(easel: Easel) {
    this.#easel = easel;
  }

  show(marks: readonly Mark[]): void {
    const easel = this.#easel;
    while (this.#sprites.length < marks.length) {
      const frame = easel.sprite('goal', GOAL, DEPTH.target).setScale(0.92);
      this.#sprites.push({ frame, tag: new Label(easel, { ...TAG, depth: DEPTH.sign }) });
    }
    for (const [index, { frame, tag }] of this.#sprites.entries()) {
      const mark = marks[index];
      frame.setVisible(mark !== undefined);
      tag.write(mark ? String(mark.number ?? '+') : null);
      if (!mark) continue;
      frame.setPosition(...easel.pixelOf(mark));
      tag.place(...easel.pixelOf(mark, { x: -36, y: -50 }));
    }
  }
}
