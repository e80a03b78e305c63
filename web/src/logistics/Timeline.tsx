import { memo, type UIEvent, useId, useState } from "react";
import { Badge, Segmented, useSize } from "../ui";
import { clock, length, period, ticks } from "./clock";
import { isLate, laneName, outcome, runName, shorten, statuses } from "./site";
import type { Board, Lane, Preview, Run, Span, Visit } from "./types";

interface TimelineProps {
  board: Board;
  preview: Preview;
  /** The shift's clock, once it has moved. */
  now?: number;
  selected?: string;
  onSelect: (job: string) => void;
}

const rowHeight = 22;
const axisHeight = 22;
const groupGap = 10;
const zooms = ["1", "3", "8"].map((value) => ({ value, label: value === "1" ? "Fit" : `${value}×` }));

/** Keeps both charts on the same stretch of the shift. */
function scrollTogether({ currentTarget }: UIEvent<HTMLElement>) {
  for (const chart of currentTarget.closest(".logistics-runs")?.querySelectorAll(".logistics-chart") ?? []) {
    if (chart.scrollLeft !== currentTarget.scrollLeft) chart.scrollLeft = currentTarget.scrollLeft;
  }
}

/** The normal and the disrupted shift side by side: each lane's work, then each delivery's way. */
export const Timeline = memo(function Timeline({ preview, ...shared }: TimelineProps) {
  const { board } = shared;
  const runs = preview.disrupted.disruption ? [preview.normal, preview.disrupted] : [preview.normal];
  const [zoom, setZoom] = useState("1");
  const span = { from: board.start, until: Math.max(board.end, ...runs.map((run) => run.metrics.finish)) };
  return (
    <section className="logistics-timeline stack" aria-label="Timeline">
      <div className="row spread">
        <ul className="logistics-legend plain-list row small muted" aria-label="Key">
          {["work", "wait", "slack", "late", "idle", "down"].map((key) => (
            <li key={key} data-key={key}>
              {key}
            </li>
          ))}
        </ul>
        <Segmented label="Timeline zoom" value={zoom} onChange={setZoom} options={zooms} />
      </div>
      <div className="logistics-runs">
        {runs.map((run) => (
          <Chart key={runName(run)} {...shared} run={run} span={span} zoom={Number(zoom)} />
        ))}
      </div>
    </section>
  );
});

interface ChartProps extends Omit<TimelineProps, "preview"> {
  run: Run;
  span: Span;
  zoom: number;
}

/** What each row needs to draw itself. */
interface Sheet extends Pick<ChartProps, "board" | "selected"> {
  x: (time: number) => number;
  hatch: string;
}

function Chart({ board, run, span, zoom, now, selected, onSelect }: ChartProps) {
  const [frame, size] = useSize();
  const hatch = useId();
  const width = Math.max(1, size.width * zoom);
  const perTime = (width - 12) / (span.until - span.from);
  const x = (time: number) => 1 + (Math.min(span.until, Math.max(span.from, time)) - span.from) * perTime;
  const sheet = { board, selected, x, hatch };
  const jobsTop = axisHeight + run.lanes.length * rowHeight + groupGap;
  const height = jobsTop + run.visits.length * rowHeight;
  const { late, score } = run.metrics;
  const slots = board.unit === "slots";

  return (
    <figure className="logistics-run" aria-label={runName(run)}>
      <figcaption className="row spread">
        <strong className="truncate grow">{runName(run)}</strong>
        <Badge tone={late > 0 ? "danger" : "ok"}>{late > 0 ? `${late} late` : "None late"}</Badge>
        <Badge>Score {score}</Badge>
      </figcaption>
      <div className="logistics-run-body">
        <div className="logistics-row-names small" style={{ paddingTop: axisHeight }} aria-hidden>
          {run.lanes.map((lane) => (
            <div key={laneName(board, lane)} className="truncate muted">
              {laneName(board, lane)}
            </div>
          ))}
          <div style={{ height: groupGap }} />
          {run.visits.map(({ job }) => (
            <div key={job} className="truncate" data-selected={job === selected}>
              {job}
            </div>
          ))}
        </div>
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: the queue selects the same deliveries by keyboard */}
        <section
          className="logistics-chart"
          aria-label={`Chart of ${runName(run)}`}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: arrow keys scroll only what has the focus
          tabIndex={0}
          ref={frame}
          onScroll={scrollTogether}
          onClick={({ target }) => {
            const job = target instanceof Element && target.closest("[data-of]")?.getAttribute("data-of");
            if (job) onSelect(job);
          }}
        >
          <svg width={width} height={height} role="img" aria-label={summary(board, run)}>
            <pattern
              id={hatch}
              width={5}
              height={5}
              patternUnits="userSpaceOnUse"
              patternTransform="rotate(45)"
            >
              <line className="logistics-hatch" x1={0} y1={0} x2={0} y2={5} />
            </pattern>
            {ticks(board, span.from, span.until, (slots ? 18 : 52) / perTime).map((time) => (
              <g key={time} className="logistics-tick" transform={`translate(${x(time)} 0)`}>
                <line y1={slots ? 16 : 4} y2={height} />
                {time < span.until && (
                  <text x={slots ? perTime / 2 : 4} y={13} textAnchor={slots ? "middle" : "start"}>
                    {slots ? time + 1 : clock(board, time)}
                  </text>
                )}
              </g>
            ))}
            {run.lanes.map((lane, index) => (
              <g key={laneName(board, lane)} transform={`translate(0 ${axisHeight + index * rowHeight})`}>
                <LaneRow sheet={sheet} lane={lane} visits={run.visits} />
              </g>
            ))}
            {run.visits.map((visit, index) => (
              <g
                key={visit.job}
                transform={`translate(0 ${jobsTop + index * rowHeight})`}
                data-of={visit.job}
              >
                <rect
                  className="logistics-row"
                  width={width}
                  height={rowHeight}
                  data-selected={visit.job === selected}
                />
                <VisitRow sheet={sheet} visit={visit} />
              </g>
            ))}
            {now !== undefined && (
              <line className="logistics-now" x1={x(now)} x2={x(now)} y1={16} y2={height} />
            )}
          </svg>
        </section>
      </div>
    </figure>
  );
}

function summary(board: Board, { visits, metrics }: Run): string {
  const late = visits.filter(isLate).map((visit) => `${visit.job} ${outcome(board, visit)}`);
  const waiting = length(board, metrics.intake_wait + metrics.berth_wait);
  return [`Ends at ${clock(board, metrics.finish)}, with ${waiting} of waiting`, ...late.slice(0, 5)].join(
    ". ",
  );
}

interface BarProps extends Span {
  sheet: Sheet;
  kind: string;
  title: string;
  label?: string;
}

function Bar({ sheet: { x, board, hatch }, from, until, kind, title, label }: BarProps) {
  const width = x(until) - x(from);
  if (width <= 0) return null;
  const thin = ["wait", "slack", "late"].includes(kind);
  const letters = Math.floor((width - 3) / 6.5);
  return (
    <g className="logistics-bar" data-kind={kind}>
      <title>{`${title}: ${period(board, from, until)}`}</title>
      <rect
        x={x(from)}
        y={thin ? 9 : 2}
        width={Math.max(1, width - (thin ? 0 : 1))}
        height={thin ? 4 : rowHeight - 4}
        rx={thin ? 0 : 3}
        fill={kind === "down" ? `url(#${hatch})` : undefined}
      />
      {label && letters >= Math.min(6, label.length) && (
        <text x={x(from) + width / 2} y={15}>
          {shorten(label, letters)}
        </text>
      )}
    </g>
  );
}

function LaneRow({ sheet, lane, visits }: { sheet: Sheet; lane: Lane; visits: readonly Visit[] }) {
  const name = laneName(sheet.board, lane);
  return (
    <>
      {(["idle", "closed", "down"] as const).map((kind) =>
        lane[kind]?.map((span) => (
          <Bar
            key={kind + span.from}
            {...{ sheet, kind }}
            {...span}
            title={`${name} is ${kind}`}
            label={kind === "closed" ? kind : undefined}
          />
        )),
      )}
      {visits.map((visit) => {
        const booking = visit.bookings.find((b) => b.resource === lane.resource && b.lane === lane.lane);
        if (!booking) return null;
        return (
          <g
            key={visit.job}
            data-of={visit.job}
            data-selected={visit.job === sheet.selected}
            data-tone={workTone(visit, booking.frozen)}
          >
            <Bar
              sheet={sheet}
              kind="work"
              from={booking.start}
              until={booking.end}
              title={`${visit.job} at ${name}`}
              label={visit.job}
            />
          </g>
        );
      })}
    </>
  );
}

function workTone(visit: Visit, frozen?: boolean): string {
  if (frozen) return "neutral";
  return visit.status === "on_time" ? "accent" : statuses[visit.status].tone;
}

function VisitRow({ sheet, visit }: { sheet: Sheet; visit: Visit }) {
  const { board, x } = sheet;
  const { job, end, due } = visit;
  return (
    <>
      {visit.bookings.map((booking, index) => {
        const waitsFrom = visit.bookings[index - 1]?.end ?? visit.arrival;
        const { resource, start } = booking;
        return (
          <g key={resource} data-tone={workTone(visit, booking.frozen)}>
            <Bar
              sheet={sheet}
              kind="wait"
              from={waitsFrom}
              until={start}
              title={`${job} waits for ${resource}`}
            />
            <Bar
              sheet={sheet}
              kind="work"
              from={start}
              until={booking.end}
              title={`${job} at ${laneName(board, booking)}`}
              label={resource}
            />
          </g>
        );
      })}
      {visit.status === "unserved" ? (
        <text className="logistics-unserved" x={Math.min(x(visit.arrival), x(board.end) - 70)} y={15}>
          Not served
        </text>
      ) : (
        <>
          <Bar sheet={sheet} kind="slack" from={end} until={due} title={`${job}'s slack`} />
          <g transform="translate(0 9)">
            <Bar sheet={sheet} kind="late" from={due} until={end} title={`${job} is late`} />
          </g>
        </>
      )}
      <path className="logistics-deadline" d={`M${x(due)} 3v16m0-16l5 3l-5 3`}>
        <title>{`${job} is due at ${clock(board, due)}`}</title>
      </path>
    </>
  );
}
