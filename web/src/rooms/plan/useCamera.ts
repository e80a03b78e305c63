import { type PointerEvent, useEffect, useRef, useState } from "react";
import { useSize } from "../../ui";
import { centreOf } from "../geometry";
import type { Point, Rect } from "../types";

/** How far the person has moved the view from the fitted one. */
interface Nudge extends Point {
  zoom: number;
  fitted: string;
}

export interface Camera {
  /** Pixels to a centimetre. */
  scale: number;
  viewBox: string;
  toScreen: (point: Point) => Point;
  /** The point of the plan under a pointer. */
  under: (event: { clientX: number; clientY: number }) => Point;
}

const padding = 28;
const tapSlop = 4;

/** Fits a rectangle into an element, and lets the person pan and zoom from there. */
export function useCamera(focus: Rect, onTap: () => void) {
  const [measure, size] = useSize();
  const surface = useRef<SVGSVGElement>(null);
  const pointers = useRef(new Map<number, Point>());
  const travelled = useRef(0);
  const home: Nudge = { x: 0, y: 0, zoom: 1, fitted: JSON.stringify(focus) };
  const [stored, setNudge] = useState(home);
  const current = (nudge: Nudge) => (nudge.fitted === home.fitted ? nudge : home);
  const nudge = current(stored);

  const margin = Math.min(padding, size.width / 50);
  const fit = Math.max(
    0.01,
    Math.min((size.width - 2 * margin) / focus.w, (size.height - 2 * margin) / focus.d),
  );
  const scale = fit * nudge.zoom;
  const left = centreOf(focus).x + nudge.x - size.width / 2 / scale;
  const top = centreOf(focus).y + nudge.y - size.height / 2 / scale;
  const corner = () => surface.current?.getBoundingClientRect() ?? new DOMRect();

  /** Slides by some pixels, and zooms about a point given in pixels from the middle. */
  function move(by: Point, factor = 1, about: Point = { x: 0, y: 0 }) {
    setNudge((earlier) => {
      const from = current(earlier);
      const zoom = Math.min(20, Math.max(0.3, from.zoom * factor));
      const shift = (1 / from.zoom - 1 / zoom) / fit;
      return {
        ...from,
        zoom,
        x: from.x - by.x / (fit * zoom) + about.x * shift,
        y: from.y - by.y / (fit * zoom) + about.y * shift,
      };
    });
  }
  const fromMiddle = (x: number, y: number) => ({
    x: x - corner().x - size.width / 2,
    y: y - corner().y - size.height / 2,
  });

  useEffect(() => {
    const element = surface.current;
    // React's own wheel listener is passive, and so cannot stop the page from scrolling.
    const onWheel = (event: WheelEvent) => {
      event.preventDefault();
      move(
        { x: 0, y: 0 },
        Math.exp(-event.deltaY * (event.ctrlKey ? 0.008 : 0.0015)),
        fromMiddle(event.clientX, event.clientY),
      );
    };
    element?.addEventListener("wheel", onWheel, { passive: false });
    return () => element?.removeEventListener("wheel", onWheel);
  });

  const gestures = {
    onPointerDown(event: PointerEvent) {
      pointers.current.set(event.pointerId, { x: event.clientX, y: event.clientY });
      travelled.current = 0;
    },
    onPointerMove(event: PointerEvent) {
      const before = pointers.current.get(event.pointerId);
      if (!before) return;
      const now = { x: event.clientX, y: event.clientY };
      const by = { x: now.x - before.x, y: now.y - before.y };
      const other = [...pointers.current].find(([id]) => id !== event.pointerId)?.[1];
      pointers.current.set(event.pointerId, now);
      travelled.current += Math.hypot(by.x, by.y);
      if (travelled.current < tapSlop) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      if (!other) return move(by);
      const spread =
        Math.hypot(now.x - other.x, now.y - other.y) /
        Math.max(1, Math.hypot(before.x - other.x, before.y - other.y));
      move({ x: by.x / 2, y: by.y / 2 }, spread, fromMiddle((now.x + other.x) / 2, (now.y + other.y) / 2));
    },
    onPointerUp(event: PointerEvent) {
      const onControl = event.target instanceof Element && event.target.closest("[role=button]");
      if (pointers.current.delete(event.pointerId) && travelled.current < tapSlop && !onControl) onTap();
    },
    onPointerCancel: (event: PointerEvent) => void pointers.current.delete(event.pointerId),
  };

  const camera: Camera = {
    scale,
    viewBox: `${left} ${top} ${size.width / scale} ${size.height / scale}`,
    toScreen: ({ x, y }) => ({ x: (x - left) * scale, y: (y - top) * scale }),
    under: ({ clientX, clientY }) => ({
      x: left + (clientX - corner().x) / scale,
      y: top + (clientY - corner().y) / scale,
    }),
  };
  return { camera, size, measure, surface, gestures, move, reset: () => setNudge(home) };
}
