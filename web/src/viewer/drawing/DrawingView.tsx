import { Maximize, Minus, Plus } from "lucide-react";
import { type ReactNode, useCallback, useId, useLayoutEffect, useMemo, useRef, useState } from "react";
import { IconButton, useFormat, useSize } from "../../ui";
import type { Drawing, Highlight, Point, Rect, Shape } from "../types";
import { type Camera, cameraOn, type View, viewOf, zoomed } from "./camera";
import { ScaleBar } from "./ScaleBar";
import { shapeAt, traceAll } from "./traced";
import { type DragTool, useGestures } from "./useGestures";
import { usePainting } from "./usePainting";
import "../viewer.css";

export interface DrawingViewProps {
  /** What a screen reader calls the view, such as "Plan of Level 4". */
  label: string;
  drawing: Drawing;
  highlights?: readonly Highlight[];
  /** What to show first, and again whenever it changes. The whole drawing, if left out. */
  focus?: Rect;
  /** A click, a tap, or Enter at the crosshair. */
  onPick?: (shape: Shape | undefined, at: Point, view: View) => void;
  tool?: DragTool;
  /** Paints beneath the drawing, in pixels: a scanned sheet, say. */
  underlay?: (context: CanvasRenderingContext2D, view: View) => void;
  /** SVG to lay on top, placed through `view`. What handles its own drags stops their propagation. */
  children?: (view: View) => ReactNode;
}

const noHighlights: readonly Highlight[] = [];
const pickReach = 5;

/** The camera rests on `home` until the person moves it, and returns when `home` changes. */
function useCamera(home: Rect, key: string, size: { width: number; height: number }) {
  const [moved, setMoved] = useState<{ key: string; camera: Camera }>();
  const camera = moved?.key === key ? moved.camera : cameraOn(home, size);
  const latest = useRef({ key, camera });
  useLayoutEffect(() => {
    latest.current = { key, camera };
  });
  const move = useCallback((change: (camera: Camera) => Camera) => {
    latest.current = { key: latest.current.key, camera: change(latest.current.camera) };
    setMoved(latest.current);
  }, []);
  return { camera, move };
}

/** A drawing that fills its parent, and pans, zooms and picks by mouse, touch and keyboard. */
export function DrawingView(props: DrawingViewProps) {
  const { drawing, focus, underlay, highlights = noHighlights } = props;
  const [measure, size] = useSize();
  const surface = useRef<HTMLDivElement>(null);
  const { camera, move } = useCamera(focus ?? drawing.window, JSON.stringify([focus, drawing.path]), size);
  const { x, y, scale } = camera;
  const view = useMemo(
    () => viewOf({ x, y, scale }, size, () => surface.current?.getBoundingClientRect() ?? { x: 0, y: 0 }),
    [x, y, scale, size],
  );
  const shapes = useMemo(() => traceAll(drawing), [drawing]);
  const { length } = useFormat();
  const picture = useMemo(
    () => ({ drawing, shapes, highlights, length, underlay }),
    [drawing, shapes, highlights, length, underlay],
  );
  const canvas = usePainting(picture, view);

  const fit = () => move(() => cameraOn(drawing.window, size));
  const tap = (at: Point) => props.onPick?.(shapeAt(drawing, shapes, at, pickReach / scale), at, view);
  const gestures = useGestures({ surface, view, move, fit, tap, tool: props.tool });
  const help = useId();

  return (
    <div className="viewer" ref={measure}>
      <div
        ref={surface}
        className="viewer-surface"
        role="application"
        aria-label={props.label}
        aria-describedby={help}
        data-tool={props.tool !== undefined}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys pan it
        tabIndex={0}
        {...gestures}
      >
        <canvas ref={canvas} />
        {/* biome-ignore lint/a11y/noSvgWithoutTitle: the surface around it carries the name */}
        <svg className="viewer-overlay">{size.width > 0 && props.children?.(view)}</svg>
        <p id={help} className="viewer-help">
          Arrow keys pan, + and − zoom, 0 shows everything, Enter picks at the cross.
        </p>
      </div>
      <div className="viewer-tools">
        <IconButton label="Zoom in" icon={Plus} onClick={() => move((now) => zoomed(now, 1.5))} />
        <IconButton label="Zoom out" icon={Minus} onClick={() => move((now) => zoomed(now, 1 / 1.5))} />
        <IconButton label="Show everything" icon={Maximize} onClick={fit} />
      </div>
      <ScaleBar scale={scale} />
    </div>
  );
}
