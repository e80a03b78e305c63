import { type KeyboardEvent, type PointerEvent, type RefObject, useEffect, useRef } from "react";
import { between, distance } from "../geometry";
import type { Point } from "../types";
import { type Camera, panned, type View, zoomed } from "./camera";

/** Takes over dragging with one pointer, to draw on the view. Two fingers still pan and zoom. */
export interface DragTool {
  onStart: (at: Point) => void;
  onMove: (at: Point) => void;
  onEnd: (at: Point) => void;
  onCancel?: () => void;
}

interface Gestures {
  surface: RefObject<HTMLElement | null>;
  view: View;
  move: (change: (camera: Camera) => Camera) => void;
  fit: () => void;
  tap: (at: Point) => void;
  tool?: DragTool;
}

const tapSlop = 5;
const arrows: Record<string, Point> = {
  ArrowLeft: { x: 1, y: 0 },
  ArrowRight: { x: -1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

function offsetFromMiddle(element: HTMLElement | null, client: Point): Point {
  const bounds = element?.getBoundingClientRect() ?? new DOMRect();
  return { x: client.x - bounds.x - bounds.width / 2, y: client.y - bounds.y - bounds.height / 2 };
}

function clientOf(event: { clientX: number; clientY: number }): Point {
  return { x: event.clientX, y: event.clientY };
}

/** The handlers that pan, zoom and pick by mouse, touch and keyboard. */
export function useGestures({ surface, view, move, fit, tap, tool }: Gestures) {
  const pointers = useRef(new Map<number, Point>());
  const press = useRef<{ start: Point; mode: "tap" | "pan" | "tool" }>(undefined);

  useEffect(() => {
    const element = surface.current;
    // React's own wheel listener is passive, and so cannot stop the page from scrolling.
    const onWheel = (event: WheelEvent) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      const factor = Math.exp(-pixels * (event.ctrlKey ? 0.008 : 0.0018));
      const offset = offsetFromMiddle(element, clientOf(event));
      move((camera) => zoomed(camera, factor, offset));
    };
    element?.addEventListener("wheel", onWheel, { passive: false });
    return () => element?.removeEventListener("wheel", onWheel);
  }, [surface, move]);

  function onPointerDown(event: PointerEvent) {
    if (event.button > 1) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    pointers.current.set(event.pointerId, clientOf(event));
    if (press.current?.mode === "tool") tool?.onCancel?.();
    const single = pointers.current.size === 1 && event.button === 0;
    press.current = { start: clientOf(event), mode: single ? (tool ? "tool" : "tap") : "pan" };
    if (single) tool?.onStart(view.pointer(event));
  }

  function onPointerMove(event: PointerEvent) {
    const before = pointers.current.get(event.pointerId);
    const now = clientOf(event);
    if (!before || !press.current) return;
    if (press.current.mode === "tool") return tool?.onMove(view.pointer(event));
    if (press.current.mode === "tap" && distance(press.current.start, now) < tapSlop) return;
    press.current.mode = "pan";
    const other = [...pointers.current].find(([id]) => id !== event.pointerId)?.[1];
    pointers.current.set(event.pointerId, now);
    if (!other) return move((camera) => panned(camera, now.x - before.x, now.y - before.y));
    const factor = distance(now, other) / Math.max(1, distance(before, other));
    const offset = offsetFromMiddle(surface.current, between(now, other, 0.5));
    move((camera) => zoomed(panned(camera, (now.x - before.x) / 2, (now.y - before.y) / 2), factor, offset));
  }

  function onPointerUp(event: PointerEvent) {
    if (!pointers.current.delete(event.pointerId)) return;
    if (press.current?.mode === "tool") tool?.onEnd(view.pointer(event));
    if (press.current?.mode === "tap") tap(view.pointer(event));
    if (pointers.current.size === 0) press.current = undefined;
  }

  function onPointerCancel(event: PointerEvent) {
    pointers.current.delete(event.pointerId);
    if (press.current?.mode === "tool") tool?.onCancel?.();
    press.current = undefined;
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.target !== event.currentTarget || event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = arrows[event.key];
    const step = event.shiftKey ? 5 : 50;
    if (arrow) move((camera) => panned(camera, arrow.x * step, arrow.y * step));
    else if (event.key === "+" || event.key === "=") move((camera) => zoomed(camera, 1.4));
    else if (event.key === "-") move((camera) => zoomed(camera, 1 / 1.4));
    else if (event.key === "0") fit();
    else if (event.key === "Enter") tap(view.toWorld({ x: view.width / 2, y: view.height / 2 }));
    else return;
    event.preventDefault();
  }

  return { onPointerDown, onPointerMove, onPointerUp, onPointerCancel, onKeyDown };
}
