import type Phaser from 'phaser';
import type { BySeat, Seat } from '../../env/actions.ts';
import type { Point } from '../../env/layout.ts';
import { HAT_COLOURS } from '../art/chefs.ts';
import { chevron, ownerBadge, targetRing } from '../art/teamwork.ts';
import { DEPTH, type Easel } from './easel.ts';
import type { KitchenView } from './view.ts';

const WAVE_MS = 1000;
const UNDERFOOT_TILES = 0.3;
const BADGE_UNITS = { x: -33, y: -33 } as const;

interface Arrow extends Point {
  /** Clockwise from up. */
  readonly radians: number;
}

/** An arrow on each tile of a path, and one on each edge between two. The last turns to the target. */
function arrowsAlong(path: readonly Point[], target: Point | null): Arrow[] {
  return path.flatMap((tile, index) => {
    const next = path[index + 1];
    const to = next ?? target;
    if (!to || (to.x === tile.x && to.y === tile.y)) return [];
    const arrow = { x: tile.x, y: tile.y, radians: Math.atan2(to.x - tile.x, tile.y - to.y) };
    return next ? [arrow, { ...arrow, x: (tile.x + next.x) / 2, y: (tile.y + next.y) / 2 }] : arrow;
  });
}

/** A teammate's route and target, under everything that lies or stands in the kitchen. */
export class CourseSprite {
  readonly #easel: Easel;
  readonly #ring: Phaser.GameObjects.Image;
  readonly #badge: Phaser.GameObjects.Image;
  readonly #arrows: Phaser.GameObjects.Image[] = [];
  #shownArrows = 0;
  #start: (Point & { readonly seat: Seat }) | null = null;

  constructor(easel: Easel) {
    this.#easel = easel;
    this.#ring = easel.blankSprite(DEPTH.target).setVisible(false);
    this.#badge = easel.blankSprite(DEPTH.target).setVisible(false);
  }

  show({ course, chefs }: KitchenView): void {
    const easel = this.#easel;
    const chef = course && chefs[course.seat - 1];
    for (const part of [this.#ring, this.#badge, ...this.#arrows]) part.setVisible(false);
    this.#shownArrows = 0;
    if (!course || !chef) return;
    this.#start = { x: chef.x, y: chef.y, seat: course.seat };
    const { character } = chef;
    const colour = HAT_COLOURS[character.hat];
    const put = (sprite: Phaser.GameObjects.Image, texture: string, tile: Point, offset?: Point) =>
      sprite
        .setTexture(texture)
        .setPosition(...easel.pixelOf(tile, offset))
        .setVisible(true);
    const arrow = easel.texture(`route ${character.hat}`, () => chevron(colour));
    for (const place of arrowsAlong([chef, ...course.route], course.target)) {
      const sprite = this.#arrows[this.#shownArrows] ?? easel.blankSprite(DEPTH.target);
      this.#arrows[this.#shownArrows++] = put(sprite, arrow, place).setRotation(place.radians);
    }
    if (!course.target) return;
    const ring = easel.texture(`ring ${character.hat}`, () => targetRing(colour));
    const badge = easel.texture(`owner ${character.hat}`, () => ownerBadge(character, colour));
    put(this.#ring, ring, course.target);
    // From just above, the chef's name tag lies on the ring, and says whose it is.
    const isUnderTag = chef.x === course.target.x && chef.y === course.target.y - 1;
    if (!isUnderTag) put(this.#badge, badge, course.target, BADGE_UNITS);
  }

  /** `drawn` is where each chef is on the screen, which is up to a step behind the view. */
  animate(nowMs: number, drawn: BySeat<{ readonly position: Point }>): void {
    const start = this.#start;
    const chef = start && drawn[start.seat - 1]?.position;
    if (!chef || this.#shownArrows === 0) return;
    this.#arrows[0]?.setVisible(Math.hypot(chef.x - start.x, chef.y - start.y) > UNDERFOOT_TILES);
    if (this.#easel.isCalm) return;
    // A swell runs towards the target. It is counted from that end, so it does not jump as the route shortens.
    for (let index = 0; index < this.#shownArrows; index++) {
      const phase = nowMs / WAVE_MS + (this.#shownArrows - index) / 6;
      this.#arrows[index]?.setScale(0.95 + 0.13 * Math.sin(2 * Math.PI * phase));
    }
  }
}
