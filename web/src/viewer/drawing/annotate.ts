// The lettering of a drawing. It keeps its size on screen however far the view zooms.
import { clipSegment, distance, rectAround } from "../geometry";
import type { Drawing, Highlight, Label, Point, Rect } from "../types";
import type { View } from "./camera";
import type { Palette } from "./paint";

type Context = CanvasRenderingContext2D;

const bubbleRadius = 10;

function inset(view: View, margin: number): Rect {
  return { min: { x: margin, y: margin }, max: { x: view.width - margin, y: view.height - margin } };
}

function rule(context: Context, from: Point, to: Point, dashes: number[], colour: string): void {
  context.save();
  context.globalAlpha = 0.6;
  context.strokeStyle = colour;
  context.lineWidth = 0.7;
  context.setLineDash(dashes);
  context.beginPath();
  context.moveTo(from.x, from.y);
  context.lineTo(to.x, to.y);
  context.stroke();
  context.restore();
}

/** Bubbles slide along their lines to stay in view. */
export function paintGrid(context: Context, drawing: Drawing, view: View, colour: Palette): void {
  const bubbles: (Point & { label: string })[] = [];
  for (const { label, from, to } of drawing.grid) {
    const ends = clipSegment(view.toScreen(from), view.toScreen(to), inset(view, bubbleRadius + 6));
    if (!ends) continue;
    const [a, b] = ends;
    rule(context, a, b, [14, 4, 2, 4], colour("ink-faint"));
    const upright = Math.abs(a.y - b.y) > Math.abs(a.x - b.x);
    const end = (upright ? a.y < b.y : a.x < b.x) ? a : b;
    if (bubbles.every((other) => distance(other, end) > 2 * bubbleRadius)) bubbles.push({ ...end, label });
  }
  context.font = `600 10px ${colour("font")}`;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.lineWidth = 1;
  context.strokeStyle = colour("ink-faint");
  for (const { x, y, label } of bubbles) {
    context.beginPath();
    context.arc(x, y, bubbleRadius, 0, 2 * Math.PI);
    context.fillStyle = colour("paper");
    context.fill();
    context.stroke();
    context.fillStyle = colour("text-muted");
    context.fillText(label, x, y + 0.5, 2 * bubbleRadius - 3);
  }
}

export function paintLevels(
  context: Context,
  drawing: Drawing,
  view: View,
  colour: Palette,
  length: (metres: number) => string,
): void {
  for (const x of drawing.bends ?? []) {
    const [bottom, top] = [drawing.window.min.y, drawing.window.max.y];
    rule(context, view.toScreen({ x, y: bottom }), view.toScreen({ x, y: top }), [2, 4], colour("ink"));
  }
  context.font = `500 11px ${colour("font")}`;
  context.textAlign = "left";
  context.textBaseline = "bottom";
  for (const { label, from, to } of drawing.levels ?? []) {
    const ends = clipSegment(view.toScreen(from), view.toScreen(to), inset(view, 8));
    if (!ends) continue;
    rule(context, ends[0], ends[1], [14, 4, 2, 4], colour("ink-faint"));
    const text = `▽ ${label}  ${from.y > 0 ? "+" : ""}${length(from.y)}`;
    letter(context, text, { x: ends[0].x + 2, y: ends[0].y - 2 }, colour("text-muted"), colour("paper"));
  }
}

function letter(context: Context, text: string, { x, y }: Point, ink: string, halo: string): void {
  context.lineJoin = "round";
  context.lineWidth = 3;
  context.strokeStyle = halo;
  context.strokeText(text, x, y);
  context.fillStyle = ink;
  context.fillText(text, x, y);
}

function overlap(a: Rect, b: Rect): boolean {
  return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

/** Where a label may go, the best first. `half` is half its length in pixels. */
function spotsFor(label: Label, at: Point, half: number, scale: number) {
  const spot = (angle: number, slide: number, lift = 0) => {
    const step = (pixels: number) => ({
      x: at.x + Math.cos(angle) * pixels,
      y: at.y - Math.sin(angle) * pixels - lift,
    });
    return { angle, middle: step(slide), bounds: rectAround([step(slide - half), step(slide + half)], 7) };
  };
  const length = label.width * scale;
  if (label.layer === "room") return [spot(0, 0), spot(0, 0, 16), spot(0, 0, -16)];
  // Text would hide a small element, so it stands beside it.
  if (length < 100) {
    const clear = half + 8 + (label.angle === 0 ? length / 2 : length / 5);
    return [spot(0, -clear, 6), spot(0, clear, 6)];
  }
  // Members cross at their middles more often than not, so a mark sits off centre.
  const slide = Math.min(length * 0.32, 110);
  return [spot(label.angle, -slide), spot(label.angle, slide)];
}

/** A label shows once its element is large enough on screen to carry it, and if it covers no other. */
export function paintLabels(
  context: Context,
  drawing: Drawing,
  view: View,
  colour: Palette,
  highlights: readonly Highlight[],
): void {
  const inks = new Map(highlights.map(({ guid, ink }) => [guid, ink]));
  const rank = (label: Label) => (inks.has(label.guid) ? 0 : label.layer === "room" ? 1 : 2);
  const taken: Rect[] = [];
  context.textAlign = "center";
  context.textBaseline = "middle";
  for (const label of drawing.labels.toSorted((a, b) => rank(a) - rank(b))) {
    const ink = inks.get(label.guid);
    const at = view.toScreen(label.at);
    const room = label.layer === "room";
    if (!overlap(rectAround([at], 1), inset(view, 0)) || (!ink && !room && view.scale < 30)) continue;
    context.font = `${ink ? "700 12px" : room ? "500 11px" : "500 10px"} ${colour("font")}`;
    // A room too narrow for its name may still take its number.
    const texts = [label.text, ...(room ? (/^\S*\d\S*/.exec(label.text) ?? []) : [])];
    const text = texts.find((each) => ink || context.measureText(each).width + 6 <= label.width * view.scale);
    if (!text) continue;
    const half = context.measureText(text).width / 2;

    const spot = spotsFor(label, at, half, view.scale).find(
      ({ bounds }) => !taken.some((other) => overlap(other, bounds)),
    );
    if (!spot) continue;
    taken.push(spot.bounds);
    context.save();
    context.translate(spot.middle.x, spot.middle.y);
    context.rotate(-spot.angle);
    letter(context, text, { x: 0, y: 0 }, colour(ink ?? "text-muted"), colour("paper"));
    context.restore();
  }
}
