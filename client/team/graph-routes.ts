import type { Seat } from '../../env/actions.ts';
import type { Point } from '../../env/layout.ts';
import { GRAPH } from './graph-places.ts';

interface Ends {
  readonly from: Seat;
  readonly to: Seat;
}

export interface Route {
  /** SVG path data: the line, and an arrowhead at its end. */
  readonly path: string;
  readonly head: string;
  /** Where its words go. */
  readonly tag: Point;
}

/** How far the middle of a line may be pulled aside to pass a chef, in order of preference. */
const BENDS = [0, 50, -50, 100, -100, 150, -150, 200, -200];
const STEPS = 60;
const TAG_SHARES = [0.45, 0.55, 0.35, 0.25, 0.65, 0.15, 0.75];

const distance = (one: Point, other: Point): number => Math.hypot(one.x - other.x, one.y - other.y);
const written = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** On a portrait, or on the name under it. */
function covers(place: Point, point: Point, margin: number): boolean {
  const isOnName = Math.abs(point.x - place.x) < 30 + margin && Math.abs(point.y - place.y - 42) < 10 + margin;
  return isOnName || distance(place, point) < 32 + margin;
}

/** Lines that pass clear of other chefs, with tags that keep clear of each other. `aside` keeps each to its right. */
export function routesOf(lines: readonly Ends[], places: readonly Point[], aside = 0): Route[] {
  const tags: Point[] = [];
  return lines.map((ends) => {
    const points = lineOf(ends, places, aside);
    const choices = TAG_SHARES.flatMap((share) => points[Math.floor(share * points.length)] ?? []);
    // Tags are wider than they are tall.
    const room = (point: Point) =>
      Math.min(1, ...tags.map(({ x, y }) => Math.max(Math.abs(point.x - x) / 76, Math.abs(point.y - y) / 38)));
    const tag = choices.toSorted((one, other) => room(other) - room(one))[0] ?? { x: 0, y: 0 };
    tags.push(tag);
    return { path: `M${points.slice(0, -1).map(written).join('L')}`, head: headOf(points), tag };
  });
}

function lineOf({ from, to }: Ends, places: readonly Point[], aside: number): Point[] {
  // Worked out from the lower seat, so that both directions between two chefs take the same way round.
  const [start, end] = [places[Math.min(from, to) - 1], places[Math.max(from, to) - 1]];
  if (!start || !end || from === to) return [];
  const others = places.filter((place) => place !== start && place !== end);
  const isBlocked = (point: Point) =>
    point.y < 10 || point.y > GRAPH.height - 10 || others.some((place) => covers(place, point, 14));
  const bend = BENDS.find((pull) => !curve(start, end, pull, 0).some(isBlocked)) ?? 0;
  const points = curve(start, end, bend, from < to ? aside : -aside);
  const clear = points.filter((point) => !covers(start, point, 4) && !covers(end, point, 4));
  return from < to ? clear : clear.reverse();
}

function curve(start: Point, end: Point, bend: number, aside: number): Point[] {
  const length = distance(start, end);
  const right = { x: (start.y - end.y) / length, y: (end.x - start.x) / length };
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    const along = step / STEPS;
    const off = aside + 2 * along * (1 - along) * bend;
    return {
      x: start.x + (end.x - start.x) * along + right.x * off,
      y: start.y + (end.y - start.y) * along + right.y * off,
    };
  });
}

function headOf(points: readonly Point[]): string {
  const [before, tip] = points.slice(-2);
  if (!before || !tip) return '';
  const angle = Math.atan2(tip.y - before.y, tip.x - before.x);
  const barb = (turn: number) =>
    written({ x: tip.x - 16 * Math.cos(angle + turn), y: tip.y - 16 * Math.sin(angle + turn) });
  return `M${barb(0.5)}L${written(tip)}L${barb(-0.5)}z`;
}
