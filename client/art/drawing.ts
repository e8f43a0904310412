/** A picture as data, which a canvas or an SVG can show at any size. A tile is 100 units, with 0, 0 at its centre. */
export type Drawing = Shape | Group | readonly Drawing[];

export interface Shape {
  /** SVG path data. */
  readonly path: string;
  readonly fill?: string | undefined;
  readonly stroke?: string | undefined;
  readonly width: number;
}

export interface Group {
  readonly matrix: readonly [number, number, number, number, number, number];
  readonly inside: Drawing;
}

export const TILE_UNITS = 100;
export const INK = '#33222b';
const OUTLINE_WIDTH = 2.6;

/** Filled, with an outline. */
export function solid(path: string, fill: string, stroke = INK): Shape {
  return { path, fill, stroke, width: OUTLINE_WIDTH };
}

/** Filled, with no outline. */
export function flat(path: string, fill: string): Shape {
  return { path, fill, width: 0 };
}

export function line(path: string, stroke: string, width = OUTLINE_WIDTH): Shape {
  return { path, stroke, width };
}

export function oval(x: number, y: number, rx: number, ry = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;
}

export function box(left: number, top: number, width: number, height: number, radius = 0): string {
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  const corner = (x: number, y: number): string => `a${radius} ${radius} 0 0 1 ${x * radius} ${y * radius}`;
  const sides = `h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}`;
  return `M${left + radius} ${top}${sides}${corner(1, -1)}z`;
}

/** An oval with a scalloped edge: leaves, foam and smoke. */
export function frill(x: number, y: number, rx: number, ry: number, bumps: number): string {
  const radius = ((Math.PI * (rx + ry)) / bumps) * 0.62;
  const points = Array.from({ length: bumps + 1 }, (_, index) => {
    const angle = (2 * Math.PI * (index + 0.3)) / bumps;
    return `${(x + rx * Math.cos(angle)).toFixed(1)} ${(y + ry * Math.sin(angle)).toFixed(1)}`;
  });
  return `M${points.join(`A${radius.toFixed(1)} ${radius.toFixed(1)} 0 0 1 `)}z`;
}

export function placed(x: number, y: number, scale: number, inside: Drawing, degrees = 0): Group {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180) * scale, Math.sin((degrees * Math.PI) / 180) * scale];
  return { matrix: [cos, sin, -sin, cos, x, y], inside };
}

export function mirrored(inside: Drawing): Group {
  return { matrix: [-1, 0, 0, 1, 0, 0], inside };
}
