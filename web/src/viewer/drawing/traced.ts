import type { Drawing, Point, Shape } from "../types";

/** A shape made ready for the canvas, in millimetres from the drawing's least corner. */
export interface Traced {
  shape: Shape;
  area: Path2D;
  /** The outlines, and the lines that enclose nothing. */
  stroke: Path2D;
  left: number;
  bottom: number;
  right: number;
  top: number;
}

function trace(shape: Shape): Traced {
  const area = new Path2D();
  const traced = {
    shape,
    area,
    stroke: area,
    left: Infinity,
    bottom: Infinity,
    right: -Infinity,
    top: -Infinity,
  };
  const follow = (path: Path2D, coordinates: readonly number[]) => {
    for (let index = 0; index < coordinates.length; index += 2) {
      const x = coordinates[index] ?? 0;
      const y = coordinates[index + 1] ?? 0;
      if (index === 0) path.moveTo(x, y);
      else path.lineTo(x, y);
      traced.left = Math.min(traced.left, x);
      traced.right = Math.max(traced.right, x);
      traced.bottom = Math.min(traced.bottom, y);
      traced.top = Math.max(traced.top, y);
    }
  };
  for (const outline of shape.outlines ?? []) {
    follow(area, outline);
    area.closePath();
  }
  if (shape.lines?.length) traced.stroke = new Path2D(area);
  for (const line of shape.lines ?? []) follow(traced.stroke, line);
  return traced;
}

export function traceAll(drawing: Drawing): Traced[] {
  return drawing.shapes.map(trace);
}

function extent({ left, bottom, right, top }: Traced): number {
  return (right - left) * (top - bottom);
}

/** The smallest shape at a point, or within `reach` metres of it, so that a pipe wins over its slab. */
export function shapeAt(drawing: Drawing, shapes: readonly Traced[], at: Point, reach: number) {
  const context = document.createElement("canvas").getContext("2d");
  if (!context) return undefined;
  const x = (at.x - drawing.window.min.x) * 1000;
  const y = (at.y - drawing.window.min.y) * 1000;
  const margin = reach * 1000;
  context.lineWidth = 2 * margin;
  return shapes
    .filter(
      (t) => t.left - margin <= x && x <= t.right + margin && t.bottom - margin <= y && y <= t.top + margin,
    )
    .sort((a, b) => extent(a) - extent(b))
    .find((t) => context.isPointInPath(t.area, x, y) || context.isPointInStroke(t.stroke, x, y))?.shape;
}
