import type { Size } from "../../ui";
import type { Point, Rect } from "../types";

/** The world point in the middle of the view, and the pixels to a metre. */
export interface Camera extends Point {
  scale: number;
}

/** Converts between the world and the pixels of a drawing on screen. */
export interface View extends Size {
  /** Pixels to a metre. */
  scale: number;
  toScreen: (world: Point) => Point;
  toWorld: (screen: Point) => Point;
  /** The world point under a pointer. */
  pointer: (event: { clientX: number; clientY: number }) => Point;
  /** SVG path data for world points. */
  path: (points: readonly Point[], closed?: boolean) => string;
}

const leastScale = 0.01;
const greatestScale = 8000;
const padding = 36;

function limited(scale: number): number {
  return Math.min(greatestScale, Math.max(leastScale, scale));
}

export function cameraOn({ min, max }: Rect, { width, height }: Size): Camera {
  const across = Math.max(1, width - 2 * padding) / Math.max(0.1, max.x - min.x);
  const down = Math.max(1, height - 2 * padding) / Math.max(0.1, max.y - min.y);
  return { x: (min.x + max.x) / 2, y: (min.y + max.y) / 2, scale: limited(Math.min(across, down)) };
}

/** Slides the picture by so many pixels. */
export function panned({ x, y, scale }: Camera, right: number, down: number): Camera {
  return { x: x - right / scale, y: y + down / scale, scale };
}

/** Zooms so that the point at this offset in pixels from the middle stays put. */
export function zoomed(camera: Camera, factor: number, offset: Point = { x: 0, y: 0 }): Camera {
  const centred = panned(camera, -offset.x, -offset.y);
  return panned({ ...centred, scale: limited(camera.scale * factor) }, offset.x, offset.y);
}

export function viewOf({ x, y, scale }: Camera, { width, height }: Size, corner: () => Point): View {
  const toScreen = (world: Point) => ({
    x: width / 2 + (world.x - x) * scale,
    y: height / 2 - (world.y - y) * scale,
  });
  const toWorld = (screen: Point) => ({
    x: x + (screen.x - width / 2) / scale,
    y: y - (screen.y - height / 2) / scale,
  });
  return {
    width,
    height,
    scale,
    toScreen,
    toWorld,
    pointer: ({ clientX, clientY }) => toWorld({ x: clientX - corner().x, y: clientY - corner().y }),
    path(points, closed = false) {
      const steps = points.map(toScreen).map((point) => `${point.x.toFixed(1)} ${point.y.toFixed(1)}`);
      return steps.length > 0 ? `M${steps.join("L")}${closed ? "Z" : ""}` : "";
    },
  };
}
