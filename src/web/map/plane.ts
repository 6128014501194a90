/** Plane geometry in board units: the disc has radius 1000 round the origin, and y grows downwards. */
export type Point = readonly [x: number, y: number];
export type Ring = readonly Point[];

/** A rectangle turned clockwise by `angle` degrees about its centre. */
export interface Box {
  at: Point;
  width: number;
  height: number;
  angle: number;
}

export const RADIUS = 1000;
export const SECTOR_DEGREES = 20;
const RADIANS = Math.PI / 180;

/** Degrees run clockwise from the top. */
export function polar(degrees: number, radius: number): Point {
  return [radius * Math.sin(degrees * RADIANS), -radius * Math.cos(degrees * RADIANS)];
}

export function bearing([x, y]: Point): number {
  return (Math.atan2(x, -y) / RADIANS + 360) % 360;
}

/** The bearing of a sector's middle. */
export function sectorBearing(sector: number): number {
  return (580 - SECTOR_DEGREES * sector) % 360;
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
}

export function shift(point: Point, by: Point): Point {
  return [point[0] + by[0], point[1] + by[1]];
}

export function between(a: Point, b: Point, share: number): Point {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
}

/** Each item with the next, the last with the first. */
export function sides<T>(ring: readonly T[]): [T, T][] {
  return ring.map((each, index) => [each, ring[(index + 1) % ring.length] as T]);
}

/** Positive when the ring runs clockwise on screen. */
export function area(ring: Ring): number {
  return sides(ring).reduce((sum, [a, b]) => sum + a[0] * b[1] - b[0] * a[1], 0) / 2;
}

export function contains(ring: Ring, [x, y]: Point): boolean {
  let inside = false;
  let a = ring.at(-1) as Point;
  for (const b of ring) {
    if (a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) / (b[1] - a[1])) * (b[0] - a[0])) inside = !inside;
    a = b;
  }
  return inside;
}

export function distanceToRing(ring: Ring, point: Point): number {
  let least = Infinity;
  let a = ring.at(-1) as Point;
  for (const b of ring) {
    const dx = b[0] - a[0];
    const dy = b[1] - a[1];
    const share = ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / (dx * dx + dy * dy);
    least = Math.min(least, distance(point, between(a, b, Math.max(0, Math.min(1, share)))));
    a = b;
  }
  return least;
}

/** Negative inside the box. */
export function distanceToBox(box: Box, point: Point): number {
  const cos = Math.cos(box.angle * RADIANS);
  const sin = Math.sin(box.angle * RADIANS);
  const x = point[0] - box.at[0];
  const y = point[1] - box.at[1];
  const along = Math.abs(x * cos + y * sin) - box.width / 2;
  const across = Math.abs(y * cos - x * sin) - box.height / 2;
  return along > 0 && across > 0 ? Math.sqrt(along ** 2 + across ** 2) : Math.max(along, across);
}

/** Points round the box's edge, corners included. */
export function boxOutline({ at, width, height, angle }: Box): Point[] {
  const steps = [-0.5, -0.25, 0, 0.25, 0.5];
  return steps.flatMap((along) =>
    (Math.abs(along) === 0.5 ? [-0.5, 0, 0.5] : [-0.5, 0.5]).map((across) =>
      shift(shift(at, polar(angle + 90, along * width)), polar(angle, across * height)),
    ),
  );
}

/** The rings that bound a group of faces, each face given as a ring of shared vertices. */
export function outlineOf<Vertex>(faces: readonly (readonly Vertex[])[]): Vertex[][] {
  const edges = faces.flatMap((face) => sides(face));
  const next = new Map(edges.filter(([a, b]) => !edges.some(([c, d]) => a === d && b === c)));
  const rings: Vertex[][] = [];
  for (const start of next.keys()) {
    const ring: Vertex[] = [];
    for (let at = start, to = next.get(at); to !== undefined; at = to, to = next.get(at)) {
      ring.push(at);
      next.delete(at);
    }
    rings.push(ring);
  }
  return rings;
}

export function pathThrough(points: readonly Point[]): string {
  return `M${points.map(([x, y]) => `${+x.toFixed(1)} ${+y.toFixed(1)}`).join('L')}`;
}
