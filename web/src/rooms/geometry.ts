// What the page works out for itself so that a drag feels immediate. It judges nothing.
import type { Piece, Point, Pose, Rect, Room } from "./types";

export const grid = 10;
const magnet = 8;

export function centreOf({ x, y, w, d }: Rect): Point {
  return { x: x + w / 2, y: y + d / 2 };
}

export function grown({ x, y, w, d }: Rect, margin: number): Rect {
  return { x: x - margin, y: y - margin, w: w + 2 * margin, d: d + 2 * margin };
}

/** The bounds of some rooms, in the home's coordinates. */
export function extentOf(rooms: readonly Room[]): Rect {
  const boxes = rooms.map(({ bounds, origin }) => ({
    ...bounds,
    x: bounds.x + origin.x,
    y: bounds.y + origin.y,
  }));
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const w = Math.max(...boxes.map((box) => box.x + box.w)) - x;
  const d = Math.max(...boxes.map((box) => box.y + box.d)) - y;
  return { x, y, w, d };
}

export function pathOf(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}Z`;
}

/** A piece as it would be at a pose. */
export function posed(piece: Piece, pose: Pose | undefined): Piece {
  if (!pose) return piece;
  const [w, d] = pose.rotation % 180 === 0 ? [piece.width, piece.depth] : [piece.depth, piece.width];
  return { ...piece, ...pose, w, d, angle: piece.angle + pose.rotation - piece.rotation };
}

/** A quarter turn about the centre. */
export function turned(piece: Piece, degrees: 90 | 270): Pose {
  const centre = centreOf(piece);
  return { x: centre.x - piece.d / 2, y: centre.y - piece.w / 2, rotation: (piece.rotation + degrees) % 360 };
}

/** One coordinate of a footprint: flush with a near edge if there is one, and otherwise on the grid. */
function snapAlong(start: number, size: number, edges: readonly number[]): number {
  const flush = edges
    .flatMap((edge) => [edge, edge - size])
    .filter((candidate) => Math.abs(candidate - start) <= magnet)
    .sort((a, b) => Math.abs(a - start) - Math.abs(b - start));
  return flush[0] ?? Math.round(start / grid) * grid;
}

/** Snaps a footprint to the walls, to what stands beside it, or to the grid. */
export function snapped(box: Rect, outline: readonly Point[], neighbours: readonly Rect[]): Point {
  const near = grown(box, magnet);
  const beside = neighbours.filter(
    (other) =>
      other.x <= near.x + near.w &&
      near.x <= other.x + other.w &&
      other.y <= near.y + near.d &&
      near.y <= other.y + other.d,
  );
  const xs = [...outline.map(({ x }) => x), ...beside.flatMap(({ x, w }) => [x, x + w])];
  const ys = [...outline.map(({ y }) => y), ...beside.flatMap(({ y, d }) => [y, y + d])];
  return { x: snapAlong(box.x, box.w, xs), y: snapAlong(box.y, box.d, ys) };
}
