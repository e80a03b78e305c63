import { Camera, Focus, Ghost, Maximize, Ruler, SquareDashed } from "lucide-react";
import {
  type KeyboardEvent,
  type PointerEvent,
  type Ref,
  useEffect,
  useId,
  useImperativeHandle,
  useRef,
  useState,
} from "react";
import { type Format, IconButton, Notice, useDark, useFormat, useSize } from "../../ui";
import { distance } from "../geometry";
import type { Box, Highlight, Overlays, Point, Vec, Viewpoint } from "../types";
import type { Context } from "./looks";
import { readMeshes } from "./meshes";
import { SectionBoxSliders } from "./SectionBoxSliders";
import { Stage } from "./stage";

export interface ModelViewHandle {
  /** The present picture, as a PNG. */
  snapshot: () => Promise<Blob>;
  viewpoint: () => Viewpoint;
}

export interface SceneProps {
  label: string;
  meshes: ArrayBuffer;
  highlights?: readonly Highlight[];
  overlays?: Overlays;
  /** The section box to start with, and to look at; again whenever it changes. */
  focus?: Box;
  /** A camera to take instead of looking at the focus. */
  viewpoint?: Viewpoint;
  /** Whether to start with everything but the highlights see-through. */
  ghosted?: boolean;
  onPick?: (guid: string | undefined) => void;
  ref?: Ref<ModelViewHandle | undefined>;
}

/** The same object for as long as its content is the same, so that callers need not memoise. */
function useSteady<Value>(value: Value): Value {
  const text = JSON.stringify(value);
  const [kept, keep] = useState({ text, value });
  if (kept.text !== text) keep({ text, value });
  return kept.text === text ? kept.value : value;
}

/** State that starts again from `initial` whenever that changes. */
function useResetting<Value>(initial: Value): [Value, (value: Value) => void] {
  const [state, setState] = useState({ initial, value: initial });
  if (state.initial !== initial) setState({ initial, value: initial });
  return [state.initial === initial ? state.value : initial, (value) => setState({ initial, value })];
}

function useStage(meshes: ArrayBuffer) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [stage, setStage] = useState<Stage>();
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    if (!canvas.current) return;
    try {
      const made = new Stage(canvas.current, readMeshes(meshes));
      setStage(made);
      return () => made.dispose();
    } catch (error) {
      setFailure(error instanceof Error ? error.message : String(error));
    }
  }, [meshes]);
  return { canvas, stage, failure };
}

function reading([from, to]: readonly Vec[], format: Format): string {
  if (!from) return "Pick the point to measure from.";
  if (!to) return "Pick the point to measure to.";
  const [run, rise] = [distance(from, to), Math.abs(to.z - from.z)];
  return `${format.length(Math.hypot(run, rise))} · ${format.length(run)} on plan · ${format.length(rise)} in height`;
}

function steer({ controls }: Stage, { key, shiftKey }: KeyboardEvent): boolean {
  const across = Number(key === "ArrowLeft") - Number(key === "ArrowRight");
  const up = Number(key === "ArrowUp") - Number(key === "ArrowDown");
  if (key === "+" || key === "=") controls.dollyIn(0.8);
  else if (key === "-") controls.dollyOut(0.8);
  else if (!across && !up) return false;
  else if (shiftKey) controls.pan(across * 20, up * 20);
  else if (across) controls.rotateLeft(across * 0.12);
  else controls.rotateUp(up * 0.12);
  return true;
}

async function savePicture(stage: Stage) {
  const href = URL.createObjectURL(await stage.snapshot());
  Object.assign(document.createElement("a"), { href, download: "view.png" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

export default function Scene({ label, meshes, onPick, ref, ...given }: SceneProps) {
  const { canvas, stage, failure } = useStage(meshes);
  const [measure, { width, height }] = useSize();
  const highlights = useSteady(given.highlights ?? []);
  const overlays = useSteady(given.overlays ?? {});
  const focus = useSteady(given.focus);
  const viewpoint = useSteady(given.viewpoint);
  const [box, setBox] = useResetting(focus);
  const [context, setContext] = useResetting<Context>(given.ghosted ? "ghost" : "solid");
  const [tape, setTape] = useState<Vec[]>();
  const pressed = useRef<Point>(undefined);
  const [dark, format, help] = [useDark(), useFormat(), useId()];
  const sized = width > 0 && height > 0;
  const others = context === "hidden" && highlights.length === 0 ? "solid" : context;

  useEffect(() => {
    if (sized) stage?.resize(width, height);
  }, [stage, sized, width, height]);
  useEffect(() => {
    if (!stage || !sized) return;
    if (viewpoint) stage.viewpoint = viewpoint;
    else stage.show(focus ?? stage.bounds);
  }, [stage, sized, focus, viewpoint]);
  useEffect(() => {
    stage?.setLooks({ highlights, context: others, dark, viewpoint });
    stage?.setSectionBox(box);
    stage?.setOverlays(overlays);
    stage?.setTape(tape ?? []);
  }, [stage, highlights, others, dark, viewpoint, box, overlays, tape]);
  useImperativeHandle(
    ref,
    () => stage && { snapshot: () => stage.snapshot(), viewpoint: () => stage.viewpoint },
    [stage],
  );

  function pick(pixel: Point) {
    const found = stage?.pick(pixel);
    if (!tape) onPick?.(found?.guid);
    else if (found) setTape([...(tape.length === 1 ? tape : []), found.point]);
  }

  function onPointerUp({ clientX: x, clientY: y, button, currentTarget }: PointerEvent) {
    const corner = currentTarget.getBoundingClientRect();
    const still = pressed.current && distance(pressed.current, { x, y }) < 5;
    if (still && button === 0) pick({ x: x - corner.x, y: y - corner.y });
  }

  function onKeyDown(event: KeyboardEvent) {
    if (!stage || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Enter") pick({ x: width / 2, y: height / 2 });
    else if (event.key === "0") stage.show(box ?? stage.bounds);
    else if (!steer(stage, event)) return;
    event.preventDefault();
  }

  if (failure) {
    return (
      <div className="viewer viewer-message">
        <Notice tone="warn" title="This browser cannot show 3D">
          {failure} The plan and the section work without it.
        </Notice>
      </div>
    );
  }
  const toggle = (wanted: Context) => setContext(context === wanted ? "solid" : wanted);
  return (
    <div className="viewer" ref={measure}>
      <div
        className="viewer-surface"
        role="application"
        aria-label={label}
        aria-describedby={help}
        data-tool={tape !== undefined}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys orbit it
        tabIndex={0}
        onPointerDown={({ clientX: x, clientY: y }) => {
          pressed.current = { x, y };
        }}
        onPointerUp={onPointerUp}
        onKeyDown={onKeyDown}
      >
        <canvas ref={canvas} />
        <p id={help} className="viewer-help">
          Arrow keys orbit, and pan with Shift. + and − zoom, 0 shows everything, Enter picks at the cross.
        </p>
      </div>
      <output className="viewer-status">{tape && reading(tape, format)}</output>
      {stage && box && <SectionBoxSliders box={box} bounds={stage.bounds} onChange={setBox} />}
      {stage && (
        <div className="viewer-tools">
          <IconButton
            label="Section box"
            icon={SquareDashed}
            aria-pressed={box !== undefined}
            onClick={() => setBox(box ? undefined : (focus ?? stage.bounds))}
          />
          <IconButton
            label="See through the rest"
            icon={Ghost}
            aria-pressed={others === "ghost"}
            onClick={() => toggle("ghost")}
          />
          <IconButton
            label="Isolate the selection"
            icon={Focus}
            aria-pressed={others === "hidden"}
            disabled={highlights.length === 0}
            onClick={() => toggle("hidden")}
          />
          <IconButton
            label="Measure"
            icon={Ruler}
            aria-pressed={tape !== undefined}
            onClick={() => setTape(tape ? undefined : [])}
          />
          <IconButton label="Save a picture" icon={Camera} onClick={() => savePicture(stage)} />
          <IconButton
            label="Show everything"
            icon={Maximize}
            onClick={() => stage.show(box ?? stage.bounds)}
          />
        </div>
      )}
    </div>
  );
}
