import type Phaser from 'phaser';
import type { Direction } from '../../env/actions.ts';
import type { Point } from '../../env/layout.ts';
import { CARRY, chefArt, HAT_COLOURS, type Pose } from '../art/chefs.ts';
import { INK, placed } from '../art/drawing.ts';
import { ITEM_ART } from '../art/items.ts';
import { SHADOW } from '../art/signs.ts';
import { PERSON_GOLD, SPOTLIGHT } from '../art/team.ts';
import { DEPTH, type Easel } from './easel.ts';
import { Glide } from './glide.ts';
import { Label } from './label.ts';
import type { ChefView } from './view.ts';

const AHEAD: Readonly<Record<Direction, Point>> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

const LEAN_TILES = 0.3;
const REACH_MS = 160;
const REACH_UNITS = 11;
/** In a crowd, tags lie over the chefs, so that no neighbour's hat hides a name. */
const TEAM_TAGS = {
  person: { sizeUnits: 20, ink: INK, paper: PERSON_GOLD, border: INK, depth: DEPTH.sign },
  agent: { depth: DEPTH.flame - 1 },
} as const;

export function ahead({ x, y }: Point, direction: Direction, tiles = 1): Point {
  return { x: x + AHEAD[direction].x * tiles, y: y + AHEAD[direction].y * tiles };
}

/** One chef: shadow, body, load, name tag and speech bubble. */
export class ChefSprite {
  readonly #easel: Easel;
  readonly #glide: Glide;
  readonly #shadow: Phaser.GameObjects.Image;
  readonly #body: Phaser.GameObjects.Image;
  readonly #load: Phaser.GameObjects.Image;
  readonly #tag: Label;
  readonly #bubble: Label;
  #view: ChefView;
  #reachLeftMs = 0;

  constructor(easel: Easel, view: ChefView) {
    const colour = HAT_COLOURS[view.character.hat];
    this.#easel = easel;
    this.#view = view;
    this.#glide = new Glide(view);
    this.#shadow =
      view.inTeam === 'person'
        ? easel.sprite('spotlight', SPOTLIGHT, DEPTH.surface)
        : easel.sprite(`shadow ${view.character.hat}`, SHADOW, DEPTH.surface);
    this.#body = easel.blankSprite(DEPTH.chef);
    this.#load = easel.blankSprite(DEPTH.chef);
    const tag = { sizeUnits: 15, ink: '#ffffff', paper: colour, border: '#ffffff', depth: DEPTH.chef - 1 };
    const bubble = { sizeUnits: 19, ink: INK, paper: '#ffffff', border: colour, depth: DEPTH.speech };
    this.#tag = new Label(easel, { ...tag, ...(view.inTeam && TEAM_TAGS[view.inTeam]), isBubble: false });
    this.#bubble = new Label(easel, { ...bubble, isBubble: true });
  }

  get position(): Point {
    return this.#glide.position;
  }

  show(view: ChefView, stepMs: number): void {
    if (view.reaches > this.#view.reaches && !this.#easel.isCalm) this.#reachLeftMs = REACH_MS;
    this.#view = view;
    this.#glide.aim(view.leaning ? ahead(view, view.leaning, LEAN_TILES) : view, stepMs);
    this.#tag.write(view.character.name);
    this.#bubble.write(view.speech);
    const { held } = view;
    this.#load.setVisible(held !== null);
    if (held) this.#load.setTexture(this.#easel.texture(`held ${held}`, () => placed(0, 0, 0.84, ITEM_ART[held])));
  }

  animate(elapsedMs: number): void {
    const easel = this.#easel;
    const { character, facing, held } = this.#view;
    this.#glide.advance(elapsedMs);
    this.#reachLeftMs = Math.max(0, this.#reachLeftMs - elapsedMs);
    const { position, isMoving } = this.#glide;
    // The walk follows the distance covered, two paces to a tile, so the feet are down on arriving.
    const swing = isMoving && !easel.isCalm ? Math.sin(2 * Math.PI * (position.x + position.y)) : 0;
    const pose: Pose = { facing, stride: Math.round(swing) as Pose['stride'], isCarrying: held !== null };
    const reach = REACH_UNITS * Math.sin((Math.PI * this.#reachLeftMs) / REACH_MS);
    const shift = ahead({ x: 0, y: -3 * Math.abs(swing) - 3 }, facing, reach);
    const key = ['chef', character.hat, character.isRobot, facing, pose.stride, pose.isCarrying].join(' ');
    const depth = DEPTH.chef + position.y;
    this.#shadow.setPosition(...easel.pixelOf(position, { x: 0, y: 32 }));
    this.#body
      .setTexture(easel.texture(key, () => chefArt(character, pose)))
      .setPosition(...easel.pixelOf(position, shift))
      .setDepth(depth);
    this.#load
      .setPosition(...easel.pixelOf(position, { x: shift.x + CARRY[facing].x, y: shift.y + CARRY[facing].y }))
      .setDepth(depth + 0.01);
    const [x, y] = easel.pixelOf(position);
    this.#tag.place(x, y + (held && facing === 'down' ? 47 : 37) * easel.unit);
    this.#bubble.place(x, y + 62 * easel.unit, y - 62 * easel.unit);
  }
}
