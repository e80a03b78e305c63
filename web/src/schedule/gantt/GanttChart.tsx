import {
  type KeyboardEvent,
  useCallback,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { useSize } from "../../ui";
import { minutesADay } from "../time";
import { Bars, type LinkChoice } from "./Bars";
import { GanttRow, rowId } from "./GanttRow";
import { extent, type Gantt, linksByActivity, type Outline } from "./rows";
import { type Frame, headerHeight, rowHeight, Timescale } from "./Timescale";
import "./gantt.css";

interface GanttChartProps {
  gantt: Gantt;
  outline: Outline;
  collapsed: ReadonlySet<number>;
  onToggle: (heading: number) => void;
  /** The selected activity's index, or -1. */
  selected: number;
  onSelect: (activity: number) => void;
  /** Zero fits the whole schedule into the view. */
  pixelsADay: number;
  linkChoice: LinkChoice;
  baseline: boolean;
}

/** What is drawn moves in steps of this many rows and pixels, so that most scroll events redraw nothing. */
const step = { rows: 8, pixels: 400 };
const columns = ["Activity", "Days", "Start", "Finish", "Float"];

/** How much of the table there is room for, and its width. */
function tableFor(width: number): { shows: "name" | "figures" | "dates"; tableWidth: number } {
  if (width < 600) return { shows: "name", tableWidth: Math.round(width / 2) };
  return width < 1100
    ? { shows: "figures", tableWidth: Math.min(Math.round(width / 2), 380) }
    : { shows: "dates", tableWidth: 600 };
}

/** A Gantt chart that draws only the rows and dates in sight. */
export function GanttChart(props: GanttChartProps) {
  const { gantt, outline, collapsed, onToggle, selected, onSelect } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const [measure, size] = useSize();
  const [scroll, setScroll] = useState({ left: 0, top: 0 });
  const [cursor, setCursor] = useState(0);
  const links = useMemo(() => linksByActivity(gantt), [gantt]);
  const span = useMemo(() => extent(gantt), [gantt]);

  const { shows, tableWidth } = tableFor(size.width);
  const room = Math.max(size.width - tableWidth - 16, 1);
  const days = (span.to - span.from) / minutesADay;
  const pixelsADay = Math.max(props.pixelsADay, room / days);
  const timelineWidth = Math.floor(days * pixelsADay);
  const left = Math.min(Math.max(Math.floor(scroll.left / step.pixels) - 1, 0) * step.pixels, timelineWidth);
  const frame: Frame = useMemo(
    () => ({
      left,
      width: Math.min(room + 3 * step.pixels, timelineWidth - left),
      pixelsADay,
      x: (time) => Math.round(((time - span.from) / minutesADay) * pixelsADay * 2) / 2,
      time: (x) => span.from + (x / pixelsADay) * minutesADay,
    }),
    [left, room, timelineWidth, pixelsADay, span],
  );
  const count = outline.rows.length;
  const rowsInSight = Math.ceil(size.height / rowHeight);
  const first = Math.min(Math.max(Math.floor(scroll.top / rowHeight / step.rows) - 1, 0) * step.rows, count);
  const last = Math.min(first + rowsInSight + 3 * step.rows, count);

  function revealRow(position: number, centred: boolean) {
    const element = scroller.current;
    if (!element) return;
    const [top, height] = [position * rowHeight, element.clientHeight - headerHeight - rowHeight];
    if (top >= element.scrollTop && top <= element.scrollTop + height) return;
    element.scrollTop = centred ? top - height / 2 : top < element.scrollTop ? top : top - height;
  }

  // A new selection, zoom or width brings the selected bar into sight, or else the data date.
  const reveal = useEffectEvent(() => {
    const element = scroller.current;
    if (size.width === 0) return;
    const position = outline.rowOf[selected] ?? -1;
    const x = frame.x(gantt.activities.start[selected] ?? gantt.data_date);
    if (element && (x < element.scrollLeft || x > element.scrollLeft + room - 40))
      element.scrollLeft = x - room / 4;
    if (position < 0) return;
    setCursor(position);
    revealRow(position, true);
  });
  useLayoutEffect(() => reveal(), [selected, props.pixelsADay, size.width]);

  const choose = useCallback(
    (position: number) => {
      const row = outline.rows[position];
      setCursor(position);
      if (row) (row.heading ? onToggle : onSelect)(row.index);
    },
    [outline, onToggle, onSelect],
  );

  function onKeyDown(event: KeyboardEvent) {
    const row = outline.rows[cursor];
    const page = Math.max(rowsInSight - 3, 1);
    const moves: Partial<Record<string, number>> = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: page,
      PageUp: -page,
      Home: -count,
      End: count,
    };
    const move = moves[event.key];
    if (move !== undefined) {
      const position = Math.min(Math.max(cursor + move, 0), count - 1);
      setCursor(position);
      revealRow(position, false);
    } else if (event.key === "Enter" || event.key === " ") {
      choose(cursor);
    } else if (row?.heading && event.key === (collapsed.has(row.index) ? "ArrowRight" : "ArrowLeft")) {
      onToggle(row.index);
    } else {
      return;
    }
    event.preventDefault();
  }

  const style = { "--table": `${tableWidth}px`, width: tableWidth + timelineWidth };
  return (
    <div className="gantt-frame" ref={measure} data-shows={shows}>
      <div
        ref={scroller}
        className="gantt"
        role="treegrid"
        aria-label="Activities"
        aria-rowcount={count + 1}
        aria-activedescendant={cursor >= first && cursor < last ? rowId(cursor) : undefined}
        tabIndex={0}
        onKeyDown={onKeyDown}
        onScroll={({ currentTarget }) =>
          setScroll({ left: currentTarget.scrollLeft, top: currentTarget.scrollTop })
        }
      >
        {/* biome-ignore lint/a11y: a virtual tree grid cannot be a table */}
        <div className="gantt-head" role="row" aria-rowindex={1} style={style}>
          <div className="gantt-cells">
            {columns.map((name) => (
              // biome-ignore lint/a11y: as for the row
              <span key={name} role="columnheader">
                {name}
              </span>
            ))}
          </div>
          <Timescale frame={frame} dataDate={gantt.data_date} visibleFrom={scroll.left} />
        </div>
        <div className="gantt-body" style={{ ...style, height: count * rowHeight }}>
          <Bars
            gantt={gantt}
            outline={outline}
            links={links}
            frame={frame}
            first={first}
            last={last}
            selected={selected}
            linkChoice={props.linkChoice}
            baseline={props.baseline}
          />
          {outline.rows.slice(first, last).map((row, offset) => (
            <GanttRow
              key={row.heading ? `h${row.index}` : row.index}
              gantt={gantt}
              row={row}
              position={first + offset}
              selected={!row.heading && row.index === selected}
              cursor={first + offset === cursor}
              collapsed={row.heading && collapsed.has(row.index)}
              onChoose={choose}
            />
          ))}
        </div>
      </div>
    </div>
  );
}
