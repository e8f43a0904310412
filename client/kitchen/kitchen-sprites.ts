import type Phaser from 'phaser';
import { type Cell, cellOf } from '../../env/layout.ts';
import { TARGET } from '../art/signs.ts';
import { popUp } from './bursts.ts';
import { ahead, ChefSprite } from './chef-sprite.ts';
import { CourseSprite } from './course-sprite.ts';
import { DEPTH, type Easel } from './easel.ts';
import { GoalSprite } from './goal-sprite.ts';
import { LockSprites } from './lock-sprites.ts';
import { MarkSprites } from './mark-sprites.ts';
import { SurfaceSprite } from './surface-sprite.ts';
import type { KitchenView } from './view.ts';

/** The sprites of one kitchen at one size, kept in step with a view. */
export class KitchenSprites {
  readonly #easel: Easel;
  readonly #chefs: readonly ChefSprite[];
  readonly #surfaces = new Map<Cell, SurfaceSprite>();
  readonly #target: Phaser.GameObjects.Image;
  readonly #goal: GoalSprite;
  readonly #course: CourseSprite;
  readonly #marks: MarkSprites;
  readonly #locks: LockSprites;
  #shownPopups: readonly string[];

  constructor(easel: Easel, view: KitchenView) {
    easel.addRoom(view.layout);
    this.#easel = easel;
    this.#chefs = view.chefs.map((chef) => new ChefSprite(easel, chef));
    this.#goal = new GoalSprite(easel);
    this.#course = new CourseSprite(easel);
    this.#marks = new MarkSprites(easel);
    this.#locks = new LockSprites(easel);
    this.#target = easel.sprite('target', TARGET, DEPTH.target);
    this.#shownPopups = view.popups.map(({ key }) => key);
  }

  show(view: KitchenView): void {
    for (const [index, chef] of view.chefs.entries()) this.#chefs[index]?.show(chef, view.stepMs);
    this.#showSurfaces(view);
    this.#showTarget(view);
    this.#goal.show(view);
    this.#course.show(view);
    this.#marks.show(view.marks ?? []);
    this.#locks.show(view.locks ?? []);
    const fresh = view.popups.filter(({ key }) => !this.#shownPopups.includes(key));
    for (const [row, popup] of fresh.entries()) popUp(this.#easel, popup, row);
    this.#shownPopups = view.popups.map(({ key }) => key);
  }

  animate(nowMs: number, elapsedMs: number): void {
    for (const chef of this.#chefs) chef.animate(elapsedMs);
    for (const surface of this.#surfaces.values()) surface.animate(nowMs, elapsedMs);
    this.#goal.animate(nowMs);
    this.#course.animate(nowMs, this.#chefs);
  }

  #showSurfaces({ layout, surfaces }: KitchenView): void {
    const emptied = new Map(this.#surfaces);
    for (const surface of surfaces) {
      const cell = cellOf(layout, surface);
      const sprite = this.#surfaces.get(cell) ?? new SurfaceSprite(this.#easel, surface);
      this.#surfaces.set(cell, sprite);
      emptied.delete(cell);
      sprite.show(surface);
    }
    for (const [cell, sprite] of emptied) {
      sprite.destroy();
      this.#surfaces.delete(cell);
    }
  }

  /** Floor is marked faintly, since there is nothing on it to use. */
  #showTarget({ layout, chefs, focus }: KitchenView): void {
    const chef = focus === null ? undefined : chefs[focus - 1];
    this.#target.setVisible(chef !== undefined);
    if (!chef) return;
    const faced = ahead(chef, chef.facing);
    this.#target.setPosition(...this.#easel.pixelOf(faced));
    this.#target.setAlpha(layout.tiles[cellOf(layout, faced)] === 'floor' ? 0.25 : 1);
  }
}
