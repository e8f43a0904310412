import type { BySeat, Direction, Seat } from '../../env/actions.ts';
import type { ItemName } from '../../env/item-names.ts';
import type { Layout, Point } from '../../env/layout.ts';
import type { KitchenRole } from '../../env/team/formation.ts';
import type { Look } from '../art/chefs.ts';

/** All that the scene draws. It is plain data with every rule already applied, so live play and replay can share it. */
export interface KitchenView {
  readonly layout: Layout;
  /** How long a chef takes to glide one tile. At 0, chefs jump to their places. */
  readonly stepMs: number;
  readonly chefs: BySeat<ChefView>;
  readonly surfaces: readonly SurfaceView[];
  /** The seat whose faced tile is marked. */
  readonly focus: Seat | null;
  readonly popups: readonly Popup[];
  /** When this changes, the view does not follow from the last one: nothing glides, and nothing of that one lingers. */
  readonly cut?: number;
  /** The tile that a tutorial sends the person to. */
  readonly goal?: Point | null;
  /** Where a teammate that shows its process is going. */
  readonly course?: Course | undefined;
  /** What the person is pointing at. */
  readonly marks?: readonly Mark[] | undefined;
  /** The stations that do not answer to the person's roles. */
  readonly locks?: readonly Lock[];
}

export interface Lock extends Point {
  /** The one that would open it. */
  readonly role: KitchenRole;
}

export interface Course {
  readonly seat: Seat;
  /** The floor that is still ahead, nearest first. */
  readonly route: readonly Point[];
  readonly target: Point | null;
}

export interface Mark extends Point {
  /** The number on its chip. Null for the keyboard's cursor, which has chosen nothing yet. */
  readonly number: number | null;
}

export interface Character extends Look {
  readonly name: string;
}

export interface ChefView extends Point {
  readonly character: Character;
  readonly facing: Direction;
  readonly held: ItemName | null;
  /** Starting a step that may yet be blocked. */
  readonly leaning: Direction | null;
  /** Goes up by one each time the chef reaches for the faced tile. */
  readonly reaches: number;
  readonly speech: string | null;
  /** Only in a team's game, and the same in all its views. */
  readonly inTeam?: 'person' | 'agent';
}

export interface SurfaceView extends Point {
  readonly item: ItemName | 'beef_cooked' | 'beef_burnt';
  /** `share` is how full the bar is, from 0 to 1. */
  readonly bar: { readonly kind: 'chopping' | 'cooking' | 'burning' | 'dousing'; readonly share: number } | null;
  readonly badge: 'ready' | 'warning' | null;
  /** The size of the flames, from 0 for none to 1. */
  readonly fire: number;
}

/** Shown once, when a view first has its `key`. */
export interface Popup extends Point {
  readonly key: string;
  readonly points: number;
  readonly caption: string;
}
