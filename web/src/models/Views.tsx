import { EyeOff, RotateCw, Slice } from "lucide-react";
import { useState } from "react";
import type { Api } from "../api";
import { Button, Empty, Loaded, Segmented, Select, useFormat } from "../ui";
import { ModelView, PlanView, type Point, SectionView, usePlan, useSection, type View } from "../viewer";
import { between, distance } from "../viewer/geometry";
import { kindOf, useOpenItem, useViewName } from "./place";
import type { Stage } from "./useStage";

const viewNames = [
  { value: "plan", label: "Plan" },
  { value: "section", label: "Section" },
  { value: "3d", label: "3D" },
] as const;

/** The ends of a section line picked so far; undefined while none is being drawn. */
export type Cutting = [Point[] | undefined, (ends: Point[] | undefined) => void];

export function useCutting(): Cutting {
  return useState<Point[]>();
}

function turned([from, to]: readonly Point[]): Point[] {
  if (!from || !to) return [];
  const middle = between(from, to, 0.5);
  return [from, to].map(({ x, y }) => ({ x: middle.x - (y - middle.y), y: middle.y + (x - middle.x) }));
}

export function ViewToolbar(props: { stage: Stage; storeys: readonly Api.ModelStorey[]; cutting: Cutting }) {
  const { stage, storeys } = props;
  const [ends, setEnds] = props.cutting;
  const [view, setView] = useViewName();
  const format = useFormat();
  return (
    <>
      <Segmented label="View" value={view} onChange={setView} options={viewNames} />
      {view !== "section" && storeys.length > 0 && (
        <Select
          label="Storey"
          hideLabel
          value={stage.storey?.name}
          onChange={stage.setStorey}
          options={storeys
            .toReversed()
            .map(({ name, elevation }) => ({ value: name, label: `${name} · ${format.length(elevation)}` }))}
        />
      )}
      {view === "plan" && (
        <Button icon={Slice} aria-pressed={ends !== undefined} onClick={() => setEnds(ends ? undefined : [])}>
          <span className="models-tool-label">Cut a section</span>
        </Button>
      )}
      {view === "section" && (
        <Button icon={RotateCw} onClick={() => stage.setCut(turned(stage.cut))}>
          Turn 90°
        </Button>
      )}
      <output className="muted small">
        {view === "plan" && ends && `Pick the ${ends.length > 0 ? "end" : "start"} of the line.`}
      </output>
    </>
  );
}

function CutLine({ view, ends }: { view: View; ends: readonly Point[] }) {
  return (
    <g className="models-cut">
      <path d={view.path(ends)} />
      {ends.map(view.toScreen).map(({ x, y }) => (
        <circle key={`${x} ${y}`} cx={x} cy={y} r={4} />
      ))}
    </g>
  );
}

function Plan({ stage, cutting: [ends, setEnds] }: { stage: Stage; cutting: Cutting }) {
  const read = usePlan(stage.loading ? null : { ...stage.plan, models: stage.models });
  const [, setView] = useViewName();
  const openItem = useOpenItem();

  function extendCut(start: Point | undefined, at: Point) {
    if (!start || distance(start, at) < 0.01) return setEnds([at]);
    // A line within a few degrees of an axis was meant to lie on it.
    const [across, up] = [Math.abs(at.x - start.x), Math.abs(at.y - start.y)];
    stage.setCut([start, { x: across < up / 15 ? start.x : at.x, y: up < across / 15 ? start.y : at.y }]);
    setEnds(undefined);
    setView("section");
  }

  return (
    <Loaded read={read}>
      {(drawing) => (
        <PlanView
          label={stage.storey ? `Plan of ${stage.storey.name}` : "Plan"}
          drawing={drawing}
          focus={stage.planFocus}
          highlights={stage.highlights}
          overlays={{
            prisms: stage.prisms.filter(
              ({ bottom = 0, top = 0 }) => bottom <= drawing.top && drawing.bottom <= top,
            ),
            marks: stage.marks.filter(({ point }) => drawing.bottom <= point.z && point.z <= drawing.top),
          }}
          onPick={(shape, at) => (ends ? extendCut(ends[0], at) : stage.pick(shape?.guid))}
          onMark={ends ? undefined : (id) => id.startsWith("CL-") && openItem(id)}
        >
          {(view) => (ends || stage.drawnCut) && <CutLine view={view} ends={ends ?? stage.cut} />}
        </PlanView>
      )}
    </Loaded>
  );
}

function Section({ stage }: { stage: Stage }) {
  const read = useSection(stage.loading ? null : { path: stage.cut, ...stage.heights, models: stage.models });
  const openItem = useOpenItem();
  return (
    <Loaded read={read}>
      {(drawing) => (
        <SectionView
          label="Section"
          drawing={drawing}
          highlights={stage.highlights}
          overlays={{ marks: stage.marks, prisms: stage.prisms }}
          onPick={(shape) => stage.pick(shape?.guid)}
          onMark={(id) => id.startsWith("CL-") && openItem(id)}
        />
      )}
    </Loaded>
  );
}

/** The plan, the section or the 3D view, all with one selection. */
export function Views({ id, stage, cutting }: { id?: string; stage: Stage; cutting: Cutting }) {
  const [view] = useViewName();
  if (stage.nothingShown) {
    return (
      <Empty icon={EyeOff} title="No model is shown">
        Switch one on under Models.
      </Empty>
    );
  }
  if (view === "plan") return <Plan stage={stage} cutting={cutting} />;
  if (view === "section") return <Section stage={stage} />;
  return (
    <ModelView
      label="3D model"
      models={stage.models}
      highlights={stage.highlights}
      overlays={{ marks: stage.marksIn3d, prisms: stage.prisms }}
      focus={stage.viewpoint ? undefined : stage.boxFocus}
      viewpoint={stage.viewpoint}
      ghosted={kindOf(id) === "clash"}
      onPick={stage.pick}
    />
  );
}
