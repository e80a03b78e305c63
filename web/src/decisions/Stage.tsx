import { PencilRuler } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { type Api, useRead, useSelection } from "../api";
import { useSheet } from "../drawings/useSheet";
import { Empty, Loaded, Loading, Notice } from "../ui";
import {
  boxAround,
  type Drawing,
  ModelView,
  PlanView,
  type PlanViewProps,
  type Rect,
  rectAround,
  SectionView,
  sectionPathOf,
  stationOf,
  usePlan,
  useSection,
} from "../viewer";
import { CommentPins, useCommentPin } from "./Comments";
import { ConstraintHandles } from "./ConstraintHandles";
import type { ConstraintDrawing } from "./ConstraintTools";
import type { ViewName } from "./DecisionRoom";
import type { Decision, Option } from "./decision";
import { highlightsOf, overlaysOf, pointOf, sectionLineOf } from "./overlays";
import { RouteHandles } from "./RouteHandles";
import type { RouteDraft } from "./routeDraft";
import { sketchPlan, sketchSection } from "./sketch";

interface StageProps {
  decision: Decision;
  view: ViewName;
  option: Option | undefined;
  draft: RouteDraft | undefined;
  onDraft: (draft: RouteDraft) => void;
  drawing: ConstraintDrawing;
}

/** How much of the building is shown around the clash at first, in metres. */
const aroundClash = 4.5;

type Ground = Pick<PlanViewProps, "drawing" | "underlay">;
type Draw = (ground: Ground) => ReactNode;

function ModelGround({ height, children }: { height: number; children: Draw }) {
  return <Loaded read={usePlan({ height })}>{(drawing) => children({ drawing })}</Loaded>;
}

function SketchGround(props: { sketch: Api.DecisionSketch | undefined; under?: Ground; children: Draw }) {
  const { sketch, under } = props;
  const drawing = useMemo(() => sketchPlan(sketch ?? {}, under?.drawing.window), [sketch, under]);
  return props.children({ drawing, underlay: under?.underlay });
}

interface SheetProps {
  id: string;
  sketch: Api.DecisionSketch | undefined;
  children: Draw;
}

function SheetRevision({ id, revision, ...rest }: SheetProps & { revision: Api.DrawingsRevision }) {
  const { sheet, problem } = useSheet(id, revision);
  if (problem) return <Notice tone="danger">{problem}</Notice>;
  return sheet ? <SketchGround under={sheet} {...rest} /> : <Loading label="Loading the drawing…" />;
}

function SheetGround(props: SheetProps) {
  const read = useRead("get_drawing", { drawing: props.id });
  const revision = read.data?.revisions.at(-1);
  return <Loaded read={read}>{() => revision && <SheetRevision revision={revision} {...props} />}</Loaded>;
}

function Plan({ decision, option, draft, onDraft, drawing }: StageProps) {
  const { issue, constraints } = decision.full;
  const [, selectConstraint] = useSelection("constraint");
  const highlights = useMemo(() => highlightsOf(issue), [issue]);
  const pin = useCommentPin();
  const movable = !pin.placing && decision.drawable && !draft && !drawing.shape;

  const draw: Draw = (ground) => (
    <PlanView
      label={`Plan of ${decision.storey ?? "the issue"}`}
      {...ground}
      highlights={highlights}
      overlays={overlaysOf(decision, option, draft)}
      focus={issue.point && rectAround([pointOf(issue.point)], aroundClash)}
      tool={drawing.tool}
      onPick={(_, at) => {
        if (drawing.shape) drawing.pick(at);
        else if (pin.placing) pin.place(at);
        else selectConstraint(undefined);
      }}
    >
      {(view) => (
        <>
          {movable &&
            constraints.map((constraint) => (
              <ConstraintHandles
                key={constraint.id}
                view={view}
                decision={decision}
                constraint={constraint}
              />
            ))}
          <CommentPins decision={decision} view={view} />
          {drawing.outline.length > 0 && (
            <path d={view.path(drawing.outline, true)} className="decisions-outline" />
          )}
          {draft && (
            <RouteHandles
              view={view}
              draft={draft}
              onChange={onDraft}
              project={(at) => at}
              lift={({ x, y }) => [x, y, 0]}
            />
          )}
        </>
      )}
    </PlanView>
  );

  if (issue.sheet) {
    return (
      <SheetGround id={issue.sheet} sketch={issue.sketch}>
        {draw}
      </SheetGround>
    );
  }
  if (issue.sketch) return <SketchGround sketch={issue.sketch}>{draw}</SketchGround>;
  if (issue.point) return <ModelGround height={issue.point[2]}>{draw}</ModelGround>;
  return (
    <Empty icon={PencilRuler} title="This decision has no plan">
      It needs none for options that you estimate yourself. To check routes, name a model element or a drawing
      under Edit issue, or choose Sketch the plan from the menu beside it.
    </Empty>
  );
}

function SectionAlong({ decision, option, draft, onDraft }: StageProps) {
  const { issue, floor } = decision.full;
  const highlights = useMemo(() => highlightsOf(issue), [issue]);
  // The cut stays where the saved route is, so that the drawing holds still under a drag.
  const line = sectionLineOf(decision, draft && !draft.option ? undefined : option?.route);
  const path = sectionPathOf(line, 1.5);
  const heights = line.map(({ z }) => z);
  const bottom = Math.min(floor, ...heights) - 0.5;
  const top = Math.max(floor, ...heights) + 1.5;
  const read = useSection(issue.sketch || path.length < 2 ? null : { path, bottom, top });

  const draw = (drawing: Drawing) => (
    <SectionView
      label={option?.route ? `Section along option ${option.id}` : "Section along the run"}
      drawing={drawing}
      highlights={highlights}
      overlays={overlaysOf({ ...decision, full: { ...decision.full, options: [] } }, option, draft)}
    >
      {(view) =>
        draft && (
          <RouteHandles
            view={view}
            draft={draft}
            onChange={onDraft}
            project={(at) => stationOf(path, at)}
            lift={({ y }) => [0, 0, y]}
          />
        )
      }
    </SectionView>
  );

  if (!issue.sketch) return <Loaded read={read}>{draw}</Loaded>;
  const end = stationOf(path, { x: 0, y: 0, ...path.at(-1), z: top });
  const window: Rect = { min: { x: 0, y: bottom }, max: { x: end.x, y: top } };
  return draw(sketchSection(issue.sketch, path, window));
}

function Model({ decision, option, draft }: StageProps) {
  const { issue } = decision.full;
  const highlights = useMemo(() => highlightsOf(issue), [issue]);
  return (
    <ModelView
      label="The issue in 3D"
      highlights={highlights}
      overlays={overlaysOf(decision, option, draft)}
      focus={issue.point && boxAround([pointOf(issue.point)], 3, 0.8)}
      ghosted
    />
  );
}

export function Stage(props: StageProps) {
  if (props.view === "section") return <SectionAlong {...props} />;
  return props.view === "3d" ? <Model {...props} /> : <Plan {...props} />;
}
