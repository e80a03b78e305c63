import { ChevronDown, ChevronRight } from "lucide-react";
import { memo, type ReactNode } from "react";
import { writeDate } from "../time";
import { activityAt, flag, type Gantt, type Row } from "./rows";
import { rowHeight } from "./Timescale";

export const rowId = (position: number) => `gantt-row-${position}`;

interface GanttRowProps {
  gantt: Gantt;
  row: Row;
  position: number;
  selected: boolean;
  cursor: boolean;
  collapsed: boolean;
  onChoose: (position: number) => void;
}

/** The cells of one heading or activity. The chart handles the keyboard for all its rows. */
export const GanttRow = memo(function GanttRow(props: GanttRowProps) {
  const { gantt, row, position, selected, cursor, collapsed, onChoose } = props;
  return (
    // biome-ignore lint/a11y: a virtual tree grid cannot be a table, and keeps the focus itself
    <div
      role="row"
      id={rowId(position)}
      className="gantt-row"
      style={{ top: position * rowHeight }}
      aria-rowindex={position + 2}
      aria-level={row.depth + 1}
      aria-expanded={row.heading ? !collapsed : undefined}
      aria-selected={selected}
      data-cursor={cursor}
      onClick={() => onChoose(position)}
    >
      <div className="gantt-cells">
        {row.heading ? (
          <HeadingCells gantt={gantt} row={row} collapsed={collapsed} />
        ) : (
          <ActivityCells gantt={gantt} row={row} />
        )}
      </div>
    </div>
  );
});

function Cell({ children, depth, title }: { children?: ReactNode; depth?: number; title?: string }) {
  return (
    // biome-ignore lint/a11y: as for the row
    <span
      role="gridcell"
      title={title}
      style={depth ? { paddingLeft: 8 + 12 * Math.min(depth, 8) } : undefined}
    >
      {children}
    </span>
  );
}

function HeadingCells({
  gantt: { headings },
  row,
  collapsed,
}: Pick<GanttRowProps, "gantt" | "row" | "collapsed">) {
  const Chevron = collapsed ? ChevronRight : ChevronDown;
  return (
    <>
      <Cell depth={row.depth} title={headings.name[row.index]}>
        <Chevron />
        {headings.name[row.index]}
      </Cell>
      <Cell />
      <Cell>{writeDate(headings.start[row.index] ?? 0)}</Cell>
      <Cell>{writeDate(headings.finish[row.index] ?? 0)}</Cell>
      <Cell />
    </>
  );
}

function ActivityCells({ gantt, row }: Pick<GanttRowProps, "gantt" | "row">) {
  const a = activityAt(gantt, row.index);
  const finished = a.flags & flag.finished;
  const actual = <abbr title="actual"> A</abbr>;
  return (
    <>
      <Cell depth={row.depth} title={`${a.code} ${a.name}`}>
        <span className="muted">{a.code}</span> {a.name}
      </Cell>
      <Cell>{finished || a.flags & flag.milestone ? "" : Math.round(a.remaining * 10) / 10}</Cell>
      <Cell>
        {writeDate(a.start)}
        {a.flags & flag.started ? actual : null}
      </Cell>
      <Cell>
        {writeDate(a.finish)}
        {finished ? actual : null}
      </Cell>
      <Cell>{finished ? "" : <span data-tight={a.float <= 0}>{Math.round(a.float * 10) / 10}</span>}</Cell>
    </>
  );
}
