import { ChartGantt, Download, Upload } from "lucide-react";
import { useState } from "react";
import { Redirect } from "wouter";
import { type Api, placeUrl, useMay, useProject, useRead, useSelection } from "../api";
import { Badge, Button, Empty, Loaded, Page, plural, Tabs, useFormat } from "../ui";
import { ActivityPanel } from "./ActivityPanel";
import { CompareTab } from "./CompareTab";
import { ExportDialog } from "./ExportDialog";
import { GanttTab } from "./gantt/GanttTab";
import { HealthTab } from "./HealthTab";
import { ImportDialog, ImportForm } from "./Import";
import { MilestonesTab } from "./MilestonesTab";
import { MitigationTab } from "./MitigationTab";
import { RiskTab } from "./RiskTab";
import { UpdatesTab } from "./UpdatesTab";
import { WhatIfTab } from "./WhatIfTab";
import "./parts.css";
import "./schedule.css";

/** Links name an update, a change or an activity; the page shows each by a selection. */
function selectionFor(id: string): Record<string, string> {
  if (id === "SCHEDULE") return { tab: "whatif" };
  return /^(UPD|FC)-\d+$/.test(id)
    ? { tab: "updates", update: id.startsWith("UPD") ? id : "" }
    : { activity: id };
}

export default function SchedulePage({ id }: { id?: string }) {
  const project = useProject().id;
  const read = useRead("get_schedule", {});
  if (id) return <Redirect replace to={placeUrl(project, "schedule", "", selectionFor(id))} />;
  return (
    <Loaded read={read}>
      {(summary) =>
        summary.imported ? <Schedule summary={summary} version={read.version} /> : <NoSchedule />
      }
    </Loaded>
  );
}

function NoSchedule() {
  const may = useMay();
  return (
    <Page title="Schedule" layout="narrow">
      <Empty icon={ChartGantt} title="No schedule yet">
        {may("import_schedule")
          ? "Bring the scheduler's file. Holdpoint computes its dates from its logic, and tells you if they differ from the file's own."
          : "The project manager or superintendent can import one."}
      </Empty>
      {may("import_schedule") && <ImportForm />}
    </Page>
  );
}

function Schedule({ summary, version }: { summary: Api.ScheduleSummary; version: number }) {
  const format = useFormat();
  const may = useMay();
  const [tab = "gantt", setTab] = useSelection("tab");
  const [activity] = useSelection("activity");
  const [dialog, setDialog] = useState<"import" | "export">();
  const close = () => setDialog(undefined);
  const waiting = summary.proposals.length;

  return (
    <Page
      title="Schedule"
      subtitle={`${summary.name} · data date ${format.date(summary.data_date)} · ${plural(summary.activities, "activity", "activities")}`}
      badges={<Badge tone="accent">Finish {format.date(summary.finish)}</Badge>}
      layout="fill"
      panel={tab === "gantt" && activity && <ActivityPanel code={activity} />}
      panelLabel="Why this date"
      actions={
        may("import_schedule") && (
          <>
            <Button icon={Download} onClick={() => setDialog("export")}>
              Export
            </Button>
            <Button icon={Upload} variant="primary" onClick={() => setDialog("import")}>
              Import update
            </Button>
          </>
        )
      }
    >
      <Tabs
        label="Schedule views"
        fill
        value={tab}
        onChange={(id) => setTab(id === "gantt" ? undefined : id)}
        tabs={[
          { id: "gantt", label: "Gantt", content: <GanttTab summary={summary} /> },
          {
            id: "milestones",
            label: "Milestones",
            content: <MilestonesTab summary={summary} version={version} />,
          },
          { id: "updates", label: "Updates", content: <UpdatesTab summary={summary} version={version} /> },
          { id: "compare", label: "Compare", content: <CompareTab summary={summary} /> },
          {
            id: "whatif",
            label: "What if",
            count: waiting || undefined,
            content: <WhatIfTab summary={summary} />,
          },
          { id: "recover", label: "Recover", content: <MitigationTab stamp={summary.stamp} /> },
          { id: "risk", label: "Risk", content: <RiskTab summary={summary} version={version} /> },
          { id: "health", label: "Health", content: <HealthTab /> },
        ]}
      />
      {dialog === "import" && <ImportDialog hasBaseline={Boolean(summary.baseline)} onClose={close} />}
      {dialog === "export" && <ExportDialog stamp={summary.stamp} onClose={close} />}
    </Page>
  );
}
