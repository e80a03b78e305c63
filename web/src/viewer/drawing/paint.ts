import { token } from "../../ui";
import { inkOfTrade } from "../trades";
import type { Drawing, Highlight, Shape } from "../types";
import { paintGrid, paintLabels, paintLevels } from "./annotate";
import type { View } from "./camera";
import type { Traced } from "./traced";

/** Colours are design tokens; widths and dashes are pixels. */
interface Pen {
  line: string;
  width: number;
  lineAlpha?: number;
  fill?: string;
  fillAlpha?: number;
  dashed?: boolean;
}

const solidRoles = new Set(["wall", "structure", "slab"]);

/** The conventions of a coordination drawing: heavy where cut, light beyond, dashed overhead. */
function penFor({ layer, role, trade }: Shape): Pen | undefined {
  if (layer === "room") return undefined;
  if (role === "service") {
    const ink = inkOfTrade(trade);
    return {
      line: ink,
      width: layer === "cut" ? 1.3 : 0.9,
      fill: ink,
      fillAlpha: layer === "cut" ? 0.3 : 0.14,
    };
  }
  if (layer === "cut") {
    if (role === "structure") return { line: "ink", width: 1.2, fill: "ink", fillAlpha: 0.78 };
    if (solidRoles.has(role)) return { line: "ink", width: 1.2, fill: "poche" };
    return { line: "ink", width: 0.7, fill: "paper" };
  }
  if (layer === "above") {
    if (role === "slab" || role === "covering")
      return { line: "ink-faint", width: 0.6, lineAlpha: 0.35, dashed: true };
    return { line: "ink-faint", width: 0.8, dashed: true };
  }
  return {
    line: "ink-faint",
    width: 0.7,
    fill: role === "slab" || role === "covering" ? "surface" : "paper",
  };
}

export interface Picture {
  drawing: Drawing;
  shapes: readonly Traced[];
  highlights: readonly Highlight[];
  view: View;
  length: (metres: number) => string;
  underlay?: (context: CanvasRenderingContext2D, view: View) => void;
}

export type Palette = (name: string) => string;

/** Reading a token costs a style lookup, so one painting reads each once. */
function palette(): Palette {
  const known = new Map<string, string>();
  return (name) => {
    const value = known.get(name) ?? token(`--${name}`);
    known.set(name, value);
    return value;
  };
}

export function paint(canvas: HTMLCanvasElement, picture: Picture): void {
  const { drawing, view, highlights } = picture;
  const context = canvas.getContext("2d");
  if (!context) return;
  // Setting the size also clears the canvas and its state.
  canvas.width = Math.round(view.width * devicePixelRatio);
  canvas.height = Math.round(view.height * devicePixelRatio);
  context.scale(devicePixelRatio, devicePixelRatio);
  const colour = palette();

  context.save();
  picture.underlay?.(context, view);
  context.restore();
  paintShapes(context, picture, colour);
  paintLevels(context, drawing, view, colour, picture.length);
  paintGrid(context, drawing, view, colour);
  paintLabels(context, drawing, view, colour, highlights);
}

function paintShapes(context: CanvasRenderingContext2D, picture: Picture, colour: Palette): void {
  const { drawing, view } = picture;
  const origin = view.toScreen(drawing.window.min);
  const pixel = 1000 / view.scale;
  const inSight = (t: Traced) =>
    t.right >= -origin.x * pixel &&
    t.left <= (view.width - origin.x) * pixel &&
    t.top >= (origin.y - view.height) * pixel &&
    t.bottom <= origin.y * pixel;
  // Zoomed far out, full weights would run together.
  const weight = Math.min(1, Math.max(0.5, view.scale / 24));

  const draw = (traced: Traced, pen: Pen) => {
    if (pen.fill) {
      context.globalAlpha = pen.fillAlpha ?? 1;
      context.fillStyle = colour(pen.fill);
      context.fill(traced.area);
    }
    context.globalAlpha = pen.lineAlpha ?? 1;
    context.strokeStyle = colour(pen.line);
    context.lineWidth = pen.width * weight * pixel;
    context.setLineDash(pen.dashed ? [6 * pixel, 3 * pixel] : []);
    context.stroke(traced.stroke);
  };

  context.save();
  context.transform(1 / pixel, 0, 0, -1 / pixel, origin.x, origin.y);
  context.lineJoin = "round";
  const visible = picture.shapes.filter(inSight);
  const inks = new Map(picture.highlights.map(({ guid, ink }) => [guid, ink]));
  for (const traced of visible) {
    const pen = penFor(traced.shape);
    // A service's tint would muddy its highlight.
    if (traced.shape.role === "service" && inks.has(traced.shape.guid)) continue;
    if (pen && traced.right - traced.left + traced.top - traced.bottom > pixel) draw(traced, pen);
  }
  for (const traced of visible) {
    const ink = inks.get(traced.shape.guid);
    const broad =
      traced.shape.layer === "room" || (traced.shape.role === "slab" && traced.shape.layer !== "cut");
    if (ink) draw(traced, { line: ink, width: 1.8 / weight, fill: ink, fillAlpha: broad ? 0.08 : 0.22 });
  }
  context.restore();
}
