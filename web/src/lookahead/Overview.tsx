import { Download } from "lucide-react";
import { downloadUrl, useMay, useProject, useSelection } from "../api";
import { Menu, Page, saveFile, type Tab, Tabs } from "../ui";
import { BoardView, useBoardQuery } from "./Board";
import { ConstraintLog, ConstraintPanel } from "./Constraints";
import { FieldNote } from "./FieldNote";
import { Measures } from "./Measures";
import { AddPackages } from "./PackageForm";
import { Registers } from "./Registers";
import { ReportPanel, Reports } from "./Reports";
import { Search } from "./Search";
import { WeeklyPlan } from "./WeeklyPlan";
import { disclaimer } from "./words";

function Handout() {
  const project = useProject().id;
  const { query, by } = useBoardQuery();
  const save = (format: "pdf" | "xlsx") => () =>
    saveFile(downloadUrl(project, "export_lookahead", { ...query, by, format }));
  return (
    <Menu
      label="Meeting handout"
      icon={Download}
      choices={[
        { label: "PDF, to print", onSelect: save("pdf") },
        { label: "XLSX workbook", onSelect: save("xlsx") },
      ]}
    />
  );
}

/** The constraint or report that is open beside its list. */
function usePanel(view: string | undefined) {
  const [constraint] = useSelection("constraint");
  const [report] = useSelection("report");
  if (view === "constraints" && constraint)
    return { panelFor: constraint, panel: <ConstraintPanel key={constraint} id={constraint} /> };
  if (view === "reports" && report)
    return { panelFor: report, panel: <ReportPanel key={report} id={report} /> };
  return {};
}

export function Overview() {
  const [view, setView] = useSelection("view");
  const may = useMay();
  const tabs: (Tab | false)[] = [
    { id: "board", label: "Board", content: <BoardView /> },
    may("record_observation") && { id: "field", label: "Field note", content: <FieldNote /> },
    { id: "constraints", label: "Constraints", content: <ConstraintLog /> },
    { id: "week", label: "Weekly plan", content: <WeeklyPlan /> },
    { id: "reports", label: "Daily reports", content: <Reports /> },
    { id: "search", label: "Evidence", content: <Search /> },
    may("list_sources") && { id: "registers", label: "Registers", content: <Registers /> },
    may("get_lookahead_measures") && { id: "measures", label: "Measures", content: <Measures /> },
  ];
  return (
    <Page
      title="Lookahead"
      subtitle={disclaimer}
      layout="fill"
      {...usePanel(view)}
      actions={
        <>
          <Handout />
          {may("add_package") && <AddPackages />}
        </>
      }
    >
      <div className="lookahead-tabs">
        <Tabs
          label="Lookahead views"
          tabs={tabs.filter((tab) => tab !== false)}
          value={view}
          onChange={setView}
          fill
        />
      </div>
    </Page>
  );
}
