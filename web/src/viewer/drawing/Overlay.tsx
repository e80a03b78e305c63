// Routes, constraints and marks, once they have been flattened onto a drawing.
import { useId } from "react";
import { between, distance, legsOf, rectAround } from "../geometry";
import type { Ink, MarkOverlay, Point, RouteOverlay } from "../types";
import type { View } from "./camera";

function inked(ink: Ink) {
  return { color: `var(--${ink})` };
}

function Caption({ at, text }: { at: Point; text: string | undefined }) {
  return text ? (
    <text x={at.x} y={at.y} className="viewer-caption">
      {text}
    </text>
  ) : null;
}

interface RouteProps {
  view: View;
  route: RouteOverlay;
  points: readonly Point[];
  /** The route's size across the line, as this view sees it. */
  breadth: number;
}

export function RouteLine({ view, route, points, breadth }: RouteProps) {
  const path = view.path(points);
  const [longest] = legsOf(points).sort((a, b) => distance(...b) - distance(...a));
  const middle = longest && view.toScreen(between(...longest, 0.5));
  const band = Math.max(4, breadth * view.scale);
  return (
    <g className="viewer-route" style={inked(route.ink)} data-faint={route.faint} data-route={route.id}>
      <path d={path} className="viewer-route-band" strokeWidth={band} />
      <path d={path} className="viewer-route-line" />
      {middle && <Caption at={{ x: middle.x, y: middle.y - band / 2 - 6 }} text={route.label} />}
    </g>
  );
}

export function Zone(props: { view: View; outline: readonly Point[]; ink: Ink; label?: string }) {
  const hatch = useId();
  const { min, max } = rectAround(props.outline.map(props.view.toScreen));
  return (
    <g className="viewer-zone" style={inked(props.ink)}>
      <pattern id={hatch} width={8} height={8} patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <line x1={4} x2={4} y2={8} />
      </pattern>
      <path d={props.view.path(props.outline, true)} fill={`url(#${hatch})`} />
      <Caption at={{ x: (min.x + max.x) / 2, y: max.y + 14 }} text={props.label} />
    </g>
  );
}

interface MarksProps {
  view: View;
  marks: readonly { mark: MarkOverlay; at: Point }[];
  onMark?: (id: string) => void;
}

const crowding = 9;

/** Faint marks that would cover each other are drawn once, so that thousands stay cheap. */
export function Marks({ view, marks, onMark }: MarksProps) {
  const cells = new Set<string>();
  return marks.map(({ mark, at }) => {
    const { x, y } = view.toScreen(at);
    const cell = `${Math.round(x / crowding)} ${Math.round(y / crowding)}`;
    if (x < 0 || y < 0 || x > view.width || y > view.height || (mark.faint && cells.has(cell))) return null;
    cells.add(cell);
    return (
      <g
        key={mark.id}
        className="viewer-mark"
        style={inked(mark.ink)}
        data-faint={mark.faint}
        data-mark={mark.id}
      >
        {!mark.faint && <circle cx={x} cy={y} r={20} className="viewer-mark-ring" />}
        <circle cx={x} cy={y} r={mark.faint ? 5 : 3.5} className="viewer-mark-dot" />
        {mark.faint && onMark && (
          <circle
            cx={x}
            cy={y}
            r={9}
            className="viewer-mark-target"
            onPointerDown={(event) => event.stopPropagation()}
            onPointerUp={() => onMark(mark.id)}
          />
        )}
        {!mark.faint && <Caption at={{ x: x + 18, y: y - 24 }} text={mark.label} />}
      </g>
    );
  });
}
