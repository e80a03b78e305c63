// Dragging and arrow keys for deliveries, wherever they are drawn. A drag ends on any element
// with `data-place`, so it can start on the queue rail and end on the floor.
import { type KeyboardEvent, type PointerEvent, useEffect, useRef, useState } from "react";

export interface Drag {
  job: string;
  x: number;
  y: number;
  /** The place under the pointer. */
  place?: number;
}

export interface Arrange {
  order: readonly string[];
  drag?: Drag;
  selected?: string;
  /** The place to keep in view: the selected one, or else the first that can move. */
  anchor: number;
  /** What a screen reader is told after a move. */
  announcement: string;
  canMove: (place: number) => boolean;
  handlers: (job: string) => {
    onPointerDown: (event: PointerEvent) => void;
    onKeyDown: (event: KeyboardEvent) => void;
    onClick: () => void;
  };
}

interface Options {
  order: readonly string[];
  /** How many places at the head of the order cannot change. */
  fixed: number;
  selected?: string;
  onSelect: (job: string) => void;
  onOrder: (order: string[]) => void;
}

const dragThreshold = 5;

function placeAt(x: number, y: number): number | undefined {
  const place = document.elementFromPoint(x, y)?.closest("[data-place]")?.getAttribute("data-place");
  return place ? Number(place) : undefined;
}

function placeForKey(key: string, place: number, count: number): number | undefined {
  const places: Record<string, number> = {
    ArrowLeft: place - 1,
    ArrowUp: place - 1,
    ArrowRight: place + 1,
    ArrowDown: place + 1,
    Home: 0,
    End: count - 1,
  };
  return places[key];
}

export function useArrange({ order, fixed, selected, onSelect, onOrder }: Options): Arrange {
  const [drag, setDrag] = useState<Drag>();
  const [announcement, announce] = useState("");
  const listening = useRef<AbortController>(undefined);
  useEffect(() => () => listening.current?.abort(), []);

  function move(job: string, wanted: number) {
    const from = order.indexOf(job);
    onSelect(job);
    if (from < fixed) return announce(`${job} cannot be moved now.`);
    const to = Math.min(order.length - 1, Math.max(fixed, wanted));
    if (to !== from) onOrder(order.toSpliced(from, 1).toSpliced(to, 0, job));
    announce(`${job} is in place ${to + 1} of ${order.length}.`);
  }
  // A drag outlives the render that began it.
  const latestMove = useRef(move);
  latestMove.current = move;

  function beginDrag(job: string, down: PointerEvent) {
    if (down.button !== 0 || order.indexOf(job) < fixed) return;
    listening.current?.abort();
    const controller = new AbortController();
    listening.current = controller;
    const { signal } = controller;
    let dragging = false;
    function stop() {
      controller.abort();
      setDrag(undefined);
    }
    function follow({ clientX: x, clientY: y }: globalThis.PointerEvent) {
      dragging ||= Math.hypot(x - down.clientX, y - down.clientY) > dragThreshold;
      if (dragging) setDrag({ job, x, y, place: placeAt(x, y) });
    }
    function drop({ clientX, clientY }: globalThis.PointerEvent) {
      const place = placeAt(clientX, clientY);
      stop();
      if (dragging && place !== undefined) latestMove.current(job, place);
    }
    addEventListener("pointermove", follow, { signal });
    addEventListener("pointerup", drop, { signal });
    addEventListener("pointercancel", stop, { signal });
    addEventListener("keydown", (event) => event.key === "Escape" && stop(), { signal });
  }

  function press(job: string, event: KeyboardEvent) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const place = placeForKey(event.key, order.indexOf(job), order.length);
    if (place === undefined && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (place === undefined) return onSelect(job);
    if (!event.shiftKey) return move(job, place);
    // Only one card of a list is a tab stop, so Shift walks from it to the others.
    const list = event.currentTarget.closest("[data-queue]");
    const other = order[place];
    if (other === undefined) return;
    onSelect(other);
    requestAnimationFrame(() =>
      list?.querySelector<HTMLElement>(`[data-place="${place}"] [tabindex]`)?.focus(),
    );
  }

  return {
    order,
    drag,
    selected,
    anchor:
      selected && order.includes(selected) ? order.indexOf(selected) : fixed % Math.max(1, order.length),
    announcement,
    canMove: (place) => place >= fixed,
    handlers: (job) => ({
      onPointerDown: (event) => beginDrag(job, event),
      onKeyDown: (event) => press(job, event),
      onClick: () => onSelect(job),
    }),
  };
}
