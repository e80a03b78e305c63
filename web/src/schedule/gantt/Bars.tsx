import { memo } from "react";
import { type Activity, activityAt, flag, type Gantt, type Link, type Outline } from "./rows";
import { Backdrop, type Frame, rowHeight } from "./Timescale";

export type LinkChoice = "all" | "driving" | "selected";

interface BarsProps {
  gantt: Gantt;
  outline: Outline;
  links: readonly Link[][];
  frame: Frame;
  /** The rows to draw: from the first, up to but without the last. */
  first: number;
  last: number;
  selected: number;
  linkChoice: LinkChoice;
  baseline: boolean;
}

/** More links than this in one view are a thicket, and would slow scrolling. */
const mostLinks = 600;
const nearRows = 20;

/** The drawing over the rows in sight. */
export const Bars = memo(function Bars(props: BarsProps) {
  const { gantt, outline, frame, first, last, baseline } = props;
  const [top, height] = [first * rowHeight, (last - first) * rowHeight];
  return (
    <svg
      className="gantt-bars"
      aria-hidden="true"
      style={{ top, marginLeft: frame.left }}
      width={frame.width}
      height={height}
      viewBox={`${frame.left} ${top} ${frame.width} ${height}`}
    >
      <Backdrop frame={frame} top={top} height={height} daysOff={gantt.days_off} />
      <Links {...props} />
      {outline.rows.slice(first, last).map((row, offset) => {
        const y = (first + offset + 0.5) * rowHeight;
        return row.heading ? (
          <HeadingBar key={`h${row.index}`} gantt={gantt} index={row.index} y={y} frame={frame} />
        ) : (
          <ActivityBar
            key={row.index}
            activity={activityAt(gantt, row.index)}
            dataDate={gantt.data_date}
            y={y}
            frame={frame}
            baseline={baseline}
          />
        );
      })}
      <path className="gantt-data-date" d={`M${frame.x(gantt.data_date)} ${top}v${height}`} />
    </svg>
  );
});

function HeadingBar({ gantt, index, y, frame }: { gantt: Gantt; index: number; y: number; frame: Frame }) {
  const from = frame.x(gantt.headings.start[index] ?? 0);
  const to = Math.max(frame.x(gantt.headings.finish[index] ?? 0), from + 8);
  return <path className="gantt-summary" d={`M${from} ${y - 3}H${to}v8l-4 -4H${from + 4}l-4 4z`} />;
}

const diamond = (x: number, y: number, size: number) =>
  `M${x} ${y - size}l${size} ${size}l${-size} ${size}l${-size} ${-size}z`;

function kindOf({ flags }: Activity): string {
  if (flags & flag.finished) return "done";
  if (flags & flag.added) return "work";
  return flags & (flag.critical | flag.longest) ? "critical" : "activity";
}

interface ActivityBarProps {
  activity: Activity;
  y: number;
  frame: Frame;
  baseline: boolean;
  dataDate: number;
}

function ActivityBar({ activity: a, y, frame: { x }, baseline, dataDate }: ActivityBarProps) {
  const planned = baseline && a.baselineFinish > 0;
  if (a.flags & flag.milestone) {
    return (
      <>
        {planned && (
          <path data-bar="baseline" className="gantt-outline" d={diamond(x(a.baselineFinish), y, 5)} />
        )}
        <path data-bar={kindOf(a)} d={diamond(x(a.finish), y, 6)} />
      </>
    );
  }
  const box = (from: number, to: number) => ({ x: x(from), width: Math.max(x(to) - x(from), 2) });
  const height = a.flags & flag.spans ? 4 : 11;
  const top = y - 1 - height / 2;
  return (
    <>
      {planned && (
        <rect data-bar="baseline" {...box(a.baselineStart, a.baselineFinish)} y={y + 6} height={3} />
      )}
      {a.resume > 0 && (
        <rect
          data-bar="done"
          {...box(a.start, Math.min(a.resume, dataDate))}
          y={top}
          height={height}
          rx={2}
        />
      )}
      <rect data-bar={kindOf(a)} {...box(a.resume || a.start, a.finish)} y={top} height={height} rx={2} />
    </>
  );
}

function Links({ gantt, outline, links, frame, first, last, selected, linkChoice }: BarsProps) {
  const inSight = new Set<Link>(links[selected]);
  for (const row of linkChoice === "selected" ? [] : outline.rows.slice(first, last)) {
    for (const link of row.heading ? [] : (links[row.index] ?? [])) {
      if (inSight.size < mostLinks && (link.driving || linkChoice === "all")) inSight.add(link);
    }
  }
  const paths = { slack: "", driving: "", selected: "" };
  const { start, finish } = gantt.activities;
  // A link to a far row is cut just outside the drawing.
  const middle = (row: number) => (Math.min(Math.max(row, first - 1), last) + 0.5) * rowHeight - 1;
  for (const link of inSight) {
    const [fromRow = -1, toRow = -1] = [outline.rowOf[link.from], outline.rowOf[link.to]];
    const chosen = link.from === selected || link.to === selected;
    // Links to far rows would only hatch the chart with lines.
    const far = !chosen && linkChoice !== "all" && Math.abs(fromRow - toRow) > nearRows;
    if (fromRow < 0 || toRow < 0 || far) continue;
    const from = frame.x((link.fromStart ? start : finish)[link.from] ?? 0);
    const to = frame.x((link.toStart ? start : finish)[link.to] ?? 0);
    const kind = chosen ? "selected" : link.driving ? "driving" : "slack";
    paths[kind] += elbow(from, middle(fromRow), to, middle(toRow));
  }
  return Object.entries(paths).map(([kind, d]) => (
    <path key={kind} className="gantt-link" data-link={kind} d={d} />
  ));
}

/** Along the predecessor's row, then up or down onto the successor's end, with an arrowhead. */
function elbow(x1: number, y1: number, x2: number, y2: number): string {
  const down = y2 >= y1 ? 1 : -1;
  const tip = y2 - 6 * down;
  return `M${x1} ${y1}H${x2 + 1}V${tip}m-2.5 ${-3.5 * down}l2.5 ${3.5 * down}l2.5 ${-3.5 * down}`;
}
