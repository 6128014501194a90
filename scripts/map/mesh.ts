import board from '../../src/rules/board/board.json';
import { area, bearing, contains, distance, polar, RADIUS, sides, type Point } from '../../src/web/map/plane';
import { BORDERS, POLAR_SHORE, SEEDS } from './borders';

const STEP = 11;
const ROUGHNESS = 8;

/** One object per position, so that places share their vertices by identity. */
const vertices = new Map<string, Point>();
const links = new Map<Point, Set<Point>>();

function vertex([x, y]: Point): Point {
  const point: Point = [Math.round(x * 10) / 10 + 0, Math.round(y * 10) / 10 + 0];
  const known = vertices.get(point.join()) ?? point;
  vertices.set(point.join(), known);
  return known;
}

function join(line: Point[]): void {
  for (const [a, b] of sides(line).slice(0, -1)) {
    links.set(a, (links.get(a) ?? new Set<Point>()).add(b));
    links.set(b, (links.get(b) ?? new Set<Point>()).add(a));
  }
}

function parse(text: string): { degrees: number; radius: number; point: Point } {
  const [degrees = NaN, percent = NaN] = text.split('/').map(Number);
  if (Number.isNaN(degrees + percent)) throw new Error(`"${text}" is not a point. Write degrees/percent.`);
  const radius = (percent * RADIUS) / 100;
  return { degrees, radius, point: vertex(polar(degrees, radius)) };
}

/** Smooth, repeatable noise between -1 and 1. */
function noise([x, y]: Point): number {
  return (
    0.55 * Math.sin(x / 19 + 2 * Math.sin(y / 31)) * Math.cos(y / 23 + 1) +
    0.45 * Math.sin(y / 11 + 2 * Math.cos(x / 17)) * Math.cos(x / 13)
  );
}

/** A weathered spline that passes exactly through its control points. */
function curve(controls: Point[]): Point[] {
  const line = controls.slice(0, 1);
  for (const [index, [from, to]] of sides(controls).slice(0, -1).entries()) {
    const length = distance(from, to);
    const leave = polar(heading(controls[index - 1] ?? from, to), length / 3);
    const arrive = polar(heading(from, controls[index + 2] ?? to), length / 3);
    const steps = Math.ceil(length / STEP);
    for (let step = 1; step < steps; step++) {
      const t = step / steps;
      const u = 1 - t;
      const along = (axis: 0 | 1): number =>
        u ** 3 * from[axis] +
        3 * u * u * t * (from[axis] + leave[axis]) +
        3 * u * t * t * (to[axis] - arrive[axis]) +
        t ** 3 * to[axis];
      const smooth: Point = [along(0), along(1)];
      const depth = ROUGHNESS * Math.min(1, length / 70) * Math.sin(Math.PI * t) * noise(smooth);
      const [dx, dy] = polar(heading(from, to) + 90, depth);
      line.push(vertex([smooth[0] + dx, smooth[1] + dy]));
    }
    line.push(to);
  }
  return line;
}

function heading(from: Point, to: Point): number {
  return bearing([to[0] - from[0], to[1] - from[1]]);
}

function drawLines(): void {
  const borders = [POLAR_SHORE, ...BORDERS].map((border) => border.split(' ').map(parse));
  for (const border of borders) join(curve(border.map((each) => each.point)));

  const wholeDegrees = Array.from({ length: 360 }, (_, degrees) => parse(`${degrees}/100`));
  const named = [...new Map([...borders.flat(), ...wholeDegrees].map((each) => [each.point, each])).values()];
  const rim = named.filter((each) => each.radius === RADIUS).sort((a, b) => a.degrees - b.degrees);
  join([...rim, ...rim.slice(0, 1)].map((each) => each.point));
  for (let degrees = 10; degrees < 360; degrees += 20) {
    const sectorLine = named.filter((each) => each.degrees === degrees).sort((a, b) => a.radius - b.radius);
    join(sectorLine.map((each) => each.point));
  }
}

/** Walks each line once in each direction, always taking the sharpest right turn. */
function traceFaces(): Point[][] {
  const unwalked = new Map([...links].map(([from, ends]) => [from, new Set(ends)]));
  const faces: Point[][] = [];
  for (const [start, ends] of unwalked) {
    for (const second of ends) {
      const face: Point[] = [];
      let [from, to] = [start, second];
      while (unwalked.get(from)?.delete(to)) {
        face.push(from);
        const [corner, back] = [to, heading(to, from)];
        const turn = (end: Point): number => (back - heading(corner, end) + 360) % 360 || 360;
        [from, to] = [to, [...(links.get(to) ?? [])].reduce((a, b) => (turn(a) < turn(b) ? a : b))];
      }
      faces.push(face);
    }
  }
  return faces.filter((face) => area(face) > 0);
}

/** Each place's polygon, clockwise. */
export function buildMesh(): Map<string, Point[]> {
  drawLines();
  const seeds = board.places.map(({ id, near }) => {
    const moved = SEEDS[id];
    return { id, point: moved ? parse(moved).point : polar(near.degrees, near.radius * RADIUS) };
  });
  const mesh = new Map<string, Point[]>();
  const faults: string[] = [];
  for (const face of traceFaces()) {
    const [owner, ...others] = seeds.filter((seed) => contains(face, seed.point)).map((seed) => seed.id);
    if (!owner) faults.push(`No place claims the face with a corner at ${face[0]?.join()}.`);
    else if (others.length > 0) faults.push(`${[owner, ...others].join(' and ')} share a face.`);
    else mesh.set(owner, face);
  }
  if (faults.length > 0) throw new Error(faults.join('\n'));
  return mesh;
}
