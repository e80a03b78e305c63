// Draws a sketch as the server draws a model, so that the same views show both.
import type { Api } from "../api";
import { type Drawing, type Point, type Rect, rectAround, type Shape } from "../viewer";
import { stretchesInside } from "../viewer/geometry";
import { pointOf } from "./overlays";

const margin = 2;
/** A plan is cut at the eye level of a seated person. */
const cutHeight = 1.2;

export function outlineOf(polygon: readonly (readonly [number, number])[]): Point[] {
  return polygon.map(([x, y]) => ({ x, y }));
}

export function cornersOf({ min, max }: Rect): [number, number][] {
  return [
    [min.x, min.y],
    [max.x, min.y],
    [max.x, max.y],
    [min.x, max.y],
  ];
}

function packed(outline: readonly Point[], window: Rect): number[] {
  return outline.flatMap(({ x, y }) => [(x - window.min.x) * 1000, (y - window.min.y) * 1000]);
}

function layerOf({ kind, bottom, top }: Api.DecisionSketchShape): string {
  if (kind === "room") return "room";
  if (bottom > cutHeight) return "above";
  return top < cutHeight ? "beyond" : "cut";
}

function roleOf({ kind }: Api.DecisionSketchShape): string {
  return kind === "beam" || kind === "column" ? "structure" : kind;
}

export function sketchPlan({ run, shapes = [] }: Api.DecisionSketch, sheet?: Rect): Drawing {
  const points = shapes.flatMap(({ polygon }) => outlineOf(polygon));
  if (run) points.push(pointOf(run.from), pointOf(run.to));
  if (sheet) points.push(sheet.min, sheet.max);
  const window = rectAround(points.length > 0 ? points : [{ x: 0, y: 0 }], margin);
  return {
    window,
    grid: [],
    shapes: shapes.map((shape, index) => ({
      guid: `sketch-${index + 1}`,
      name: shape.label,
      role: roleOf(shape),
      layer: layerOf(shape),
      outlines: [packed(outlineOf(shape.polygon), window)],
    })),
    labels: shapes.map((shape, index) => {
      const { min, max } = rectAround(outlineOf(shape.polygon));
      const upright = max.y - min.y > max.x - min.x && shape.kind !== "room";
      return {
        text: shape.label,
        guid: `sketch-${index + 1}`,
        layer: layerOf(shape),
        at: { x: (min.x + max.x) / 2, y: (min.y + max.y) / 2 },
        angle: upright ? Math.PI / 2 : 0,
        width: upright ? max.y - min.y : max.x - min.x,
      };
    }),
  };
}

export function sketchSection({ shapes = [] }: Api.DecisionSketch, path: Point[], window: Rect): Drawing {
  const cuts = shapes.flatMap((shape, index): Shape[] => {
    const stretches = shape.kind === "room" ? [] : stretchesInside(path, outlineOf(shape.polygon));
    const outlines = stretches.map(([left, right]) =>
      packed(
        outlineOf(cornersOf({ min: { x: left, y: shape.bottom }, max: { x: right, y: shape.top } })),
        window,
      ),
    );
    return [{ guid: `sketch-${index + 1}`, name: shape.label, role: roleOf(shape), layer: "cut", outlines }];
  });
  return { window, path, shapes: cuts, labels: [], grid: [] };
}
