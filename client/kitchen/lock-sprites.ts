import type Phaser from 'phaser';
import type { Point } from '../../env/layout.ts';
import { LOCK_BADGE, LOCK_SHADE } from '../art/team.ts';
import { DEPTH, type Easel } from './easel.ts';

type Image = Phaser.GameObjects.Image;

/** A shade and a padlock on each station that does not answer to the person. Food on it is left bright. */
export class LockSprites {
  readonly #easel: Easel;
  readonly #sprites: (readonly [shade: Image, badge: Image])[] = [];

  constructor(easel: Easel) {
    this.#easel = easel;
  }

  show(locks: readonly Point[]): void {
    const easel = this.#easel;
    while (this.#sprites.length < locks.length) {
      this.#sprites.push([
        easel.sprite('lock shade', LOCK_SHADE, DEPTH.target),
        easel.sprite('lock badge', LOCK_BADGE, DEPTH.surface + 1),
      ]);
    }
    for (const [index, images] of this.#sprites.entries()) {
      const lock = locks[index];
      for (const image of images) {
        image.setVisible(lock !== undefined);
        if (lock) image.setPosition(...easel.pixelOf(lock));
      }
    }
  }
}
