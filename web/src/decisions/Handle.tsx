import { type KeyboardEvent, type PointerEvent, type ReactNode, useEffect, useRef } from "react";
import type { Point, View } from "../viewer";

interface HandleProps {
  view: View;
  label: string;
  /** Called with how far it has been moved since the last call, in metres. */
  onMove: (by: Point) => void;
  /** Called once a drag ends, or the arrow keys have rested. */
  onEnd?: () => void;
  onSelect?: () => void;
  children: ReactNode;
}

const arrows: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};
const keyStep = 0.1;
const fineKeyStep = 0.01;
const restMilliseconds = 500;
const snap = 0.01;

/** A shape on a drawing that moves by mouse, touch and arrow keys. */
export function Handle({ view, label, onMove, onEnd, onSelect, children }: HandleProps) {
  const last = useRef<Point>(undefined);
  const resting = useRef<ReturnType<typeof setTimeout>>(undefined);
  const end = useRef(onEnd);
  useEffect(() => {
    end.current = onEnd;
  });

  function onPointerDown(event: PointerEvent) {
    event.stopPropagation();
    event.currentTarget.setPointerCapture(event.pointerId);
    last.current = view.pointer(event);
    onSelect?.();
  }

  function onPointerMove(event: PointerEvent) {
    if (!last.current) return;
    const now = view.pointer(event);
    const snapped = (change: number) => Math.round(change / snap) * snap;
    const by = { x: snapped(now.x - last.current.x), y: snapped(now.y - last.current.y) };
    last.current = { x: last.current.x + by.x, y: last.current.y + by.y };
    if (by.x !== 0 || by.y !== 0) onMove(by);
  }

  function onPointerUp() {
    if (last.current) onEnd?.();
    last.current = undefined;
  }

  function onKeyDown(event: KeyboardEvent) {
    const arrow = arrows[event.key];
    if (event.key === "Enter") onSelect?.();
    if (!arrow) return;
    event.preventDefault();
    const step = event.shiftKey ? fineKeyStep : keyStep;
    onMove({ x: arrow.x * step, y: arrow.y * step });
    clearTimeout(resting.current);
    resting.current = setTimeout(() => end.current?.(), restMilliseconds);
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button
    <g
      className="decisions-handle"
      role="button"
      tabIndex={0}
      aria-label={`${label}. Arrow keys move it.`}
      {...{ onPointerDown, onPointerMove, onPointerUp, onKeyDown }}
      onPointerCancel={onPointerUp}
    >
      {children}
    </g>
  );
}

/** The mark of a corner, with room for a finger around it. */
export function Knob({ at, square }: { at: Point; square?: boolean }) {
  return (
    <>
      <circle cx={at.x} cy={at.y} r={14} className="decisions-reach" />
      <rect x={at.x - 5} y={at.y - 5} width={10} height={10} rx={square ? 1 : 5} className="decisions-knob" />
    </>
  );
}
