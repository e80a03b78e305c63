import type { Box, Point, Rect, Vec } from "./types";

export function distance(a: Point, b: Point): number {
  return Math.hypot(b.x - a.x, b.y - a.y);
}

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** Each point of a path with the one after it. */
export function legsOf<Place>(path: readonly Place[]): [Place, Place][] {
  return path.slice(1).map((to, index) => [path[index] as Place, to]);
}

/** The least rectangle around the points, with a margin. */
export function rectAround(points: readonly Point[], margin = 0): Rect {
  const min = { x: Infinity, y: Infinity };
  const max = { x: -Infinity, y: -Infinity };
  for (const { x, y } of points) {
    min.x = Math.min(min.x, x - margin);
    min.y = Math.min(min.y, y - margin);
    max.x = Math.max(max.x, x + margin);
    max.y = Math.max(max.y, y + margin);
  }
  return { min, max };
}

/** The least box around the points, with a margin on plan and another in height. */
export function boxAround(points: readonly Vec[], margin = 0, rise = margin): Box {
  const { min, max } = rectAround(points, margin);
  const heights = points.map((point) => point.z);
  return {
    min: { ...min, z: heights.reduce((a, b) => Math.min(a, b), Infinity) - rise },
    max: { ...max, z: heights.reduce((a, b) => Math.max(a, b), -Infinity) + rise },
  };
}

/** The part of a segment inside a rectangle, if any. */
export function clipSegment(from: Point, to: Point, { min, max }: Rect): [Point, Point] | undefined {
  let enter = 0;
  let leave = 1;
  for (const axis of ["x", "y"] as const) {
    const run = to[axis] - from[axis] || 1e-12;
    const low = (min[axis] - from[axis]) / run;
    const high = (max[axis] - from[axis]) / run;
    enter = Math.max(enter, Math.min(low, high));
    leave = Math.min(leave, Math.max(low, high));
  }
  return enter < leave ? [between(from, to, enter), between(from, to, leave)] : undefined;
}

/** A route's line on the plan, carried on past both ends, for a section to follow. */
export function sectionPathOf(route: readonly Point[], overrun = 1): Point[] {
  const path: Point[] = [];
  for (const { x, y } of route) {
    const last = path.at(-1);
    if (!last || distance(last, { x, y }) > 0.001) path.push({ x, y });
  }
  const [first, second] = path;
  if (!first) return [];
  if (!second) return [-overrun, overrun].map((step) => ({ x: first.x + step, y: first.y }));
  const [beforeLast = first, last = second] = path.slice(-2);
  return [
    between(first, second, -overrun / distance(first, second)),
    ...path.slice(1, -1),
    between(last, beforeLast, -overrun / distance(last, beforeLast)),
  ];
}

/** Where a point falls on the section along a path, and how far it is from that path. */
export function stationOf(path: readonly Point[], point: Vec): Point & { away: number } {
  let best = { x: 0, y: point.z, away: Infinity };
  let start = 0;
  for (const [from, to] of legsOf(path)) {
    const length = distance(from, to);
    const along =
      ((point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y)) / (length || 1);
    const reached = Math.min(length, Math.max(0, along));
    const away = distance(point, between(from, to, reached / (length || 1)));
    if (away < best.away) best = { x: start + reached, y: point.z, away };
    start += length;
  }
  return best;
}

/** The stretches of a path, as distances along it, that lie inside an outline. */
export function stretchesInside(path: readonly Point[], outline: readonly Point[]): [number, number][] {
  const stretches: [number, number][] = [];
  let start = 0;
  for (const [from, to] of legsOf(path)) {
    const length = distance(from, to);
    const unit = { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
    const local = outline.map(({ x, y }) => ({
      x: (x - from.x) * unit.x + (y - from.y) * unit.y,
      y: (y - from.y) * unit.x - (x - from.x) * unit.y,
    }));
    const crossings = legsOf([...local, ...local.slice(0, 1)])
      .filter(([a, b]) => a.y > 0 !== b.y > 0)
      .map(([a, b]) => Math.min(length, Math.max(0, between(a, b, a.y / (a.y - b.y)).x)))
      .sort((a, b) => a - b);
    for (const [enter, leave] of legsOf(crossings).filter((_, index) => index % 2 === 0)) {
      if (leave > enter) stretches.push([start + enter, start + leave]);
    }
    start += length;
  }
  return stretches;
}
