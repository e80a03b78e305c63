import { ChevronsDownUp, ChevronsUpDown, SearchX } from "lucide-react";
import { useCallback, useDeferredValue, useMemo, useState } from "react";
import { type Api, useRead, useSelection } from "../../api";
import { Button, Checkbox, Empty, IconButton, Loaded, plural, Segmented, Select, TextField } from "../../ui";
import { SchedulePicker } from "../SchedulePicker";
import type { LinkChoice } from "./Bars";
import { GanttChart } from "./GanttChart";
import { filterActivities, type Gantt, outline, type View, views } from "./rows";

const zooms = { fit: 0, months: 2.2, weeks: 7, days: 24 } as const;
type Zoom = keyof typeof zooms;

const linkChoices: Record<LinkChoice, string> = {
  driving: "Driving links nearby",
  all: "All links",
  selected: "Links of the selected",
};

/** A choice among the keys of an object, kept in the URL unless it is the usual one. */
function useChoice<Key extends string>(name: string, choices: Record<Key, unknown>, usual: NoInfer<Key>) {
  const [value = usual, set] = useSelection(name);
  const chosen = Object.hasOwn(choices, value) ? (value as Key) : usual;
  return [chosen, (key: Key) => set(key === usual ? undefined : key)] as const;
}

function optionsOf<Key extends string>(labels: Record<Key, string>) {
  return (Object.keys(labels) as Key[]).map((value) => ({ value, label: labels[value] }));
}

export function GanttTab({ summary }: { summary: Api.ScheduleSummary }) {
  const [of] = useSelection("of");
  // The whole schedule is large, so it is read again only when its content changes.
  const read = useRead(
    "get_gantt",
    { of },
    { live: false, revision: `${summary.stamp} ${summary.baseline}`, keepPrevious: true },
  );
  return (
    <Loaded read={read}>
      {(gantt) => <Chart gantt={gantt} hasBaseline={Boolean(summary.baseline_finish)} />}
    </Loaded>
  );
}

function Chart({ gantt, hasBaseline }: { gantt: Gantt; hasBaseline: boolean }) {
  const [of = "forecast", setOf] = useSelection("of");
  const [code, setCode] = useSelection("activity");
  const [text = "", setText] = useSelection("find");
  const [flat, setFlat] = useSelection("flat");
  const [view, setView] = useChoice<View>("view", views, "all");
  const [zoom, setZoom] = useChoice<Zoom>("zoom", zooms, "fit");
  const [linkChoice, setLinkChoice] = useChoice("links", linkChoices, "driving");
  const [baselineChoice, setBaselineChoice] = useSelection("baseline");
  const baseline = baselineChoice !== "off";

  const words = useDeferredValue(text);
  const kept = useMemo(() => filterActivities(gantt, view, words), [gantt, view, words]);
  const selected = useMemo(() => gantt.activities.code.indexOf(code ?? ""), [gantt, code]);
  const { collapsed, toggle, toggleAll } = useCollapsed(gantt, selected);
  const rows = useMemo(() => outline(gantt, kept, flat ? null : collapsed), [gantt, kept, flat, collapsed]);
  const select = useCallback((index: number) => setCode(gantt.activities.code[index]), [gantt, setCode]);
  const clear = () => {
    setText(undefined);
    setView("all");
  };

  return (
    <>
      <div className="page-toolbar gantt-tools">
        <TextField
          label="Find activities"
          hideLabel
          type="search"
          placeholder="Find"
          value={text}
          onChange={setText}
        />
        <SchedulePicker label="Schedule shown" hideLabel value={of} onChange={setOf} />
        <Select label="Filter" hideLabel value={view} onChange={setView} options={optionsOf(views)} />
        <Select
          label="Links"
          hideLabel
          value={linkChoice}
          onChange={setLinkChoice}
          options={optionsOf(linkChoices)}
        />
        <Segmented
          label="Zoom"
          value={zoom}
          onChange={setZoom}
          options={optionsOf({ fit: "Fit", months: "Months", weeks: "Weeks", days: "Days" })}
        />
      </div>
      {kept.length === 0 ? (
        <Empty
          icon={SearchX}
          title="No activity fits"
          actions={<Button onClick={clear}>Clear the filters</Button>}
        />
      ) : (
        <GanttChart
          gantt={gantt}
          outline={rows}
          collapsed={collapsed}
          onToggle={toggle}
          selected={selected}
          onSelect={select}
          pixelsADay={zooms[zoom]}
          linkChoice={linkChoice}
          baseline={baseline}
        />
      )}
      <div className="gantt-foot row">
        <IconButton
          small
          variant="quiet"
          label={collapsed.size > 0 ? "Expand all headings" : "Collapse all headings"}
          icon={collapsed.size > 0 ? ChevronsUpDown : ChevronsDownUp}
          disabled={Boolean(flat)}
          onClick={toggleAll}
        />
        <Checkbox label="WBS" value={!flat} onChange={(on) => setFlat(on ? undefined : "1")} />
        {hasBaseline && (
          <Checkbox
            label="Baseline"
            value={baseline}
            onChange={(on) => setBaselineChoice(on ? undefined : "off")}
          />
        )}
        <span className="muted grow" role="status">
          {plural(kept.length, "activity", "activities")}
        </span>
        <div className="bar-legend">
          <span data-bar="done">Actual</span>
          <span data-bar="activity">Remaining</span>
          <span data-bar="critical">Critical</span>
          <span data-bar="work">Approved change</span>
          <span data-bar="baseline">Baseline</span>
        </div>
      </div>
    </>
  );
}

/** Which headings are closed. Selecting an activity opens those above it. */
function useCollapsed(gantt: Gantt, selected: number) {
  const [collapsed, setCollapsed] = useState<ReadonlySet<number>>(new Set());
  const [shown, setShown] = useState(selected);
  if (shown !== selected) {
    const rest = new Set(collapsed);
    for (
      let node = gantt.activities.heading[selected] ?? -1;
      node >= 0;
      node = gantt.headings.parent[node] ?? -1
    ) {
      rest.delete(node);
    }
    setShown(selected);
    if (rest.size < collapsed.size) setCollapsed(rest);
  }
  const toggle = useCallback((heading: number) => {
    setCollapsed((before) => {
      const after = new Set(before);
      if (!after.delete(heading)) after.add(heading);
      return after;
    });
  }, []);
  const toggleAll = () => setCollapsed(new Set(collapsed.size > 0 ? [] : gantt.headings.name.keys()));
  return { collapsed, toggle, toggleAll };
}
