import { token } from "../ui";
import type { Point, Rect, View } from "../viewer";

/** A DXF as the server packs it: whole steps from the revision's least corner. */
interface Linework {
  step: number;
  layers: readonly {
    name: string;
    hidden?: boolean;
    solid?: readonly Polyline[];
    dashed?: readonly Polyline[];
    captions?: readonly Caption[];
  }[];
}

/** x, y, x, y… */
type Polyline = readonly number[];

interface Caption extends Point {
  text: string;
  height: number;
  angle: number;
  anchor: number;
}

export interface Layer {
  name: string;
  hidden: boolean;
  solid: Path2D;
  dashed: Path2D;
  captions: readonly Caption[];
  lines: readonly Polyline[];
}

/** What is shown of one revision. */
export type Picture = { image: ImageBitmap } | { step: number; layers: readonly Layer[] };

/** A picture put in place: `bounds` is in the sheet's units, each of which is `metres` long. */
export interface Placed {
  picture: Picture;
  bounds: Rect;
  metres: number;
  hidden: ReadonlySet<string>;
}

export async function loadPicture(url: string, signal: AbortSignal): Promise<Picture> {
  const response = await fetch(url, { signal });
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  if (response.headers.get("Content-Type") === "image/png") {
    return { image: await createImageBitmap(await response.blob()) };
  }
  const { step, layers }: Linework = await response.json();
  return {
    step,
    layers: layers.map(({ name, hidden = false, solid = [], dashed = [], captions = [] }) => ({
      name,
      hidden,
      captions,
      solid: pathOf(solid),
      dashed: pathOf(dashed),
      lines: [...solid, ...dashed],
    })),
  };
}

function* cornersOf(line: Polyline): Generator<Point> {
  for (let i = 0; i < line.length; i += 2) yield { x: line[i] ?? 0, y: line[i + 1] ?? 0 };
}

function pathOf(lines: readonly Polyline[]): Path2D {
  const path = new Path2D();
  for (const line of lines) {
    path.moveTo(line[0] ?? 0, line[1] ?? 0);
    for (const { x, y } of cornersOf(line)) path.lineTo(x, y);
  }
  return path;
}

export function times({ x, y }: Point, factor: number): Point {
  return { x: x * factor, y: y * factor };
}

const leastLettering = 2.5;
const fontToCapitals = 1.25;

export function paintSheet(context: CanvasRenderingContext2D, view: View, placed: Placed): void {
  const { picture, bounds, metres, hidden } = placed;
  const corner = view.toScreen(times(bounds.min, metres));
  if ("image" in picture) {
    const far = view.toScreen(times(bounds.max, metres));
    context.imageSmoothingQuality = "high";
    context.drawImage(picture.image, corner.x, far.y, far.x - corner.x, corner.y - far.y);
    context.strokeStyle = token("--ink-faint");
    context.strokeRect(corner.x, far.y, far.x - corner.x, corner.y - far.y);
    return;
  }
  const pixels = picture.step * metres * view.scale;
  const shown = picture.layers.filter((layer) => !hidden.has(layer.name));
  context.strokeStyle = token("--ink");
  context.fillStyle = token("--ink");
  context.translate(corner.x, corner.y);
  context.save();
  context.scale(pixels, -pixels);
  context.lineWidth = 0.7 / pixels;
  context.lineJoin = "round";
  for (const layer of shown) context.stroke(layer.solid);
  context.setLineDash([6 / pixels, 3 / pixels]);
  for (const layer of shown) context.stroke(layer.dashed);
  context.restore();

  context.font = `100px ${getComputedStyle(context.canvas).fontFamily}`;
  for (const { text, x, y, height, angle, anchor } of shown.flatMap((layer) => layer.captions)) {
    if (height * pixels < leastLettering) continue;
    const size = (height * pixels * fontToCapitals) / 100;
    context.save();
    context.translate(x * pixels, -y * pixels);
    context.rotate(-angle);
    context.scale(size, size);
    context.fillText(text, -anchor * context.measureText(text).width, 0);
    context.restore();
  }
}

/** The corner of the linework within `reach` of a point, or else the point. All in the sheet's units. */
export function snapped({ picture, bounds, hidden }: Placed, at: Point, reach: number): Point {
  if ("image" in picture) return at;
  let nearest = at;
  let least = reach;
  for (const layer of picture.layers.filter(({ name }) => !hidden.has(name))) {
    for (const line of layer.lines) {
      for (const { x, y } of cornersOf(line)) {
        const corner = { x: bounds.min.x + x * picture.step, y: bounds.min.y + y * picture.step };
        const gap = Math.hypot(corner.x - at.x, corner.y - at.y);
        if (gap < least) [nearest, least] = [corner, gap];
      }
    }
  }
  return nearest;
}
