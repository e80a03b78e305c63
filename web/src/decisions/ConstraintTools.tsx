import { Pentagon, Square } from "lucide-react";
import { useState } from "react";
import { Button } from "../ui";
import { type DragTool, type Point, rectAround } from "../viewer";
import { ConstraintDialog } from "./ConstraintDialog";
import type { Decision } from "./decision";
import { cornersOf, outlineOf } from "./sketch";

type Shape = "rectangle" | "polygon";

/** A constraint while it is being drawn. */
export interface ConstraintDrawing {
  shape: Shape | undefined;
  outline: Point[];
  /** Set once the outline is whole, and waits for its label. */
  finished: boolean;
  tool: DragTool | undefined;
  start: (shape: Shape | undefined) => void;
  /** A click, a tap, or Enter at the crosshair. */
  pick: (at: Point) => void;
  finish: () => void;
}

const leastSide = 0.02;

export function useConstraintDrawing(): ConstraintDrawing {
  const [state, setState] = useState<{
    shape?: Shape;
    points: Point[];
    anchored?: boolean;
    finished?: boolean;
  }>({ points: [] });
  const { shape, points } = state;
  const stretch = (at: Point) => [points[0] ?? at, at];

  /** A rectangle is one drag, or two clicks. */
  function settle(at: Point) {
    const { min, max } = rectAround(stretch(at));
    const finished = Math.min(max.x - min.x, max.y - min.y) >= leastSide;
    setState({ shape, points: stretch(at), anchored: true, finished });
  }

  const tool: DragTool = {
    onStart: (at) => setState({ ...state, points: state.anchored ? stretch(at) : [at, at] }),
    onMove: (at) => setState({ ...state, points: stretch(at) }),
    onEnd: settle,
    onCancel: () => setState({ shape, points: [] }),
  };

  return {
    shape,
    outline: shape === "rectangle" && points.length > 0 ? outlineOf(cornersOf(rectAround(points))) : points,
    finished: state.finished ?? false,
    tool: shape === "rectangle" ? tool : undefined,
    start: (next) => setState({ shape: next, points: [] }),
    pick(at) {
      if (shape === "rectangle") settle(at);
      if (shape === "polygon") setState({ shape, points: [...points, at] });
    },
    finish: () => setState({ ...state, finished: true }),
  };
}

const hints = {
  rectangle: "Drag across the plan, or pick two corners.",
  polygon: "Pick each corner on the plan.",
};

export function ConstraintTools({ decision, drawing }: { decision: Decision; drawing: ConstraintDrawing }) {
  const { issue } = decision.full;
  if (!decision.drawable || !(issue.point || issue.sketch || issue.sheet)) return null;
  const { shape, outline, start } = drawing;
  const toggle = (next: Shape) => start(shape === next ? undefined : next);
  return (
    <>
      <span className="muted small decisions-tool-label">Draw a constraint</span>
      <Button icon={Square} aria-pressed={shape === "rectangle"} onClick={() => toggle("rectangle")}>
        Rectangle
      </Button>
      <Button icon={Pentagon} aria-pressed={shape === "polygon"} onClick={() => toggle("polygon")}>
        Polygon
      </Button>
      {shape === "polygon" && (
        <Button variant="primary" disabled={outline.length < 3} onClick={drawing.finish}>
          Finish
        </Button>
      )}
      <span className="muted small" role="status">
        {shape && hints[shape]}
      </span>
      {drawing.finished && (
        <ConstraintDialog
          decision={decision}
          polygon={outline.map(({ x, y }) => [Math.round(x * 100) / 100, Math.round(y * 100) / 100])}
          onClose={() => start(undefined)}
        />
      )}
    </>
  );
}
