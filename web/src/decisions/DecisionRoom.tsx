import { Box, Columns3, Map as MapIcon, ScanLine } from "lucide-react";
import { useState } from "react";
import { useSelection } from "../api";
import { Badge, Notice, Page, Segmented } from "../ui";
import { ApprovalPanel } from "./ApprovalPanel";
import { useReview } from "./Comments";
import { Commercial } from "./Commercial";
import { Comparison } from "./Comparison";
import { ConstraintList } from "./ConstraintList";
import { ConstraintTools, useConstraintDrawing } from "./ConstraintTools";
import { DecisionMenu } from "./DecisionMenu";
import { type Decision, phases, selectedOption } from "./decision";
import { IssueSummary } from "./IssueSummary";
import { Money } from "./Money";
import { OptionList } from "./OptionList";
import { Progress } from "./Progress";
import { RouteEditor } from "./RouteEditor";
import type { RouteDraft } from "./routeDraft";
import { Stage } from "./Stage";

const views = [
  { value: "plan", label: "Plan", icon: MapIcon },
  { value: "section", label: "Section", icon: ScanLine },
  { value: "3d", label: "3D", icon: Box },
  { value: "compare", label: "Compare", icon: Columns3 },
] as const;

export type ViewName = (typeof views)[number]["value"];

/** With nothing to draw, the options are what there is to see. */
function usualView({ full: { issue, options } }: Decision): ViewName {
  return issue.sheet || issue.sketch || issue.point || options.length === 0 ? "plan" : "compare";
}

function viewsOf({ full: { issue } }: Decision) {
  const inModel = issue.element !== undefined && !issue.sketch;
  return views.filter(({ value }) => (value !== "3d" || inModel) && (value !== "section" || issue.element));
}

export function DecisionRoom({ decision }: { decision: Decision }) {
  const [chosenView, setView] = useSelection("view");
  const [optionId, setOptionId] = useSelection("option");
  const [draft, setDraft] = useState<RouteDraft>();
  const review = useReview(decision);
  const drawing = useConstraintDrawing();

  const offered = viewsOf(decision);
  const view = offered.find(({ value }) => value === chosenView)?.value ?? usualView(decision);
  const { options } = decision.full;
  const selected = selectedOption(decision);
  const option =
    options.find(({ id }) => id === optionId) ??
    selected ??
    options.find(({ status }) => status !== "rejected");
  const editing = decision.editable ? draft : undefined;

  function startEditing(next: RouteDraft) {
    setDraft(next);
    if (view !== "section") setView(undefined);
  }

  const money = review && <Money decision={decision} review={review} />;
  const panel = editing ? (
    <RouteEditor decision={decision} draft={editing} onChange={setDraft} onSaved={setOptionId} />
  ) : (
    <>
      <div className="stack">
        <Progress decision={decision} />
        {decision.setback && (
          <Notice tone={decision.phase === "closed" ? "neutral" : "warn"}>{decision.setback}</Notice>
        )}
      </div>
      <ApprovalPanel decision={decision} />
      {selected && money}
      <OptionList decision={decision} focused={option} onFocus={setOptionId} onEditRoute={startEditing} />
      {!selected && money}
      <ConstraintList decision={decision} onShow={() => setView(undefined)} />
      <IssueSummary decision={decision} />
      {review && (
        <Commercial
          decision={decision}
          review={review}
          onPlan={
            view === "plan" &&
            Boolean(decision.point ?? decision.full.issue.sheet ?? decision.full.issue.sketch)
          }
        />
      )}
    </>
  );

  return (
    <Page
      title={decision.title}
      subtitle={[decision.decision, decision.storey].filter(Boolean).join(" · ")}
      back="decisions"
      badges={<Badge tone={phases[decision.phase].tone}>{phases[decision.phase].label}</Badge>}
      actions={<DecisionMenu decision={decision} />}
      layout={view === "compare" ? "padded" : "fill"}
      toolbar={
        <>
          <Segmented label="View" options={offered} value={view} onChange={setView} />
          {view === "plan" && !editing && <ConstraintTools decision={decision} drawing={drawing} />}
        </>
      }
      panel={panel}
    >
      {view === "compare" ? (
        <Comparison decision={decision} focused={option} onFocus={setOptionId} />
      ) : (
        <Stage
          decision={decision}
          view={view}
          option={option}
          draft={editing}
          onDraft={setDraft}
          drawing={drawing}
        />
      )}
    </Page>
  );
}
