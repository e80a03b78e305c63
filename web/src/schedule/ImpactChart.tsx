import { Fragment } from "react";
import type { Api } from "../api";
import { plural, useFormat, useSize } from "../ui";
import { minutesADay, type Tick, ticks, toMinutes, writeDayAndMonth, writeMonthAndYear } from "./time";
import "./parts.css";

type Analysis = Pick<Api.ImpactAnalysis, "path" | "path_hidden" | "path_gap" | "finish">;

/** Places a time along the chart, as a CSS percentage. */
type Place = (time: number) => string;

/** The fragnet and the driving path of a time impact analysis, each bar before and after. */
export function ImpactChart({ analysis }: { analysis: Analysis }) {
  const [track, { width }] = useSize();
  const { path } = analysis;
  if (path.length === 0) return null;

  const times = path
    .flatMap((bar) => [bar.start, bar.finish, bar.start_before, bar.finish_before])
    .flatMap((time) => (time ? [toMinutes(time)] : []));
  const margin = Math.max((Math.max(...times) - Math.min(...times)) * 0.03, minutesADay);
  const [from, to] = [Math.min(...times) - margin, Math.max(...times) + margin];
  const place: Place = (time) => `${(100 * (time - from)) / (to - from)}%`;
  const { marks, write } = axis(from, to, width);

  return (
    <figure className="impact-chart" aria-label="The driving path before and after">
      <div className="impact-row" aria-hidden="true">
        <span />
        <div className="impact-track impact-axis" ref={track}>
          {marks.map((tick) => (
            <span key={tick.from} style={{ left: place(tick.from) }}>
              {write(tick.from)}
            </span>
          ))}
        </div>
      </div>
      <ul className="plain-list">
        {path.map((bar, index) => (
          <Fragment key={bar.code}>
            {analysis.path_hidden > 0 && index === (analysis.path_gap ?? 0) && (
              <li className="impact-gap muted">
                {plural(analysis.path_hidden, "more activity", "more activities")}
              </li>
            )}
            <ImpactRow bar={bar} place={place} marks={marks} />
          </Fragment>
        ))}
      </ul>
      <figcaption className="bar-legend">
        <span data-bar="before">Before</span>
        <span data-bar="activity">After</span>
        <span data-bar="critical">Longest path</span>
        <span data-bar="work">Added work</span>
        <span data-bar="lead">Lead time</span>
      </figcaption>
    </figure>
  );
}

function axis(from: number, to: number, width: number): { marks: Tick[]; write: (time: number) => string } {
  const room = Math.max(Math.floor(width / 72), 1);
  const days = (to - from) / minutesADay;
  const unit = days <= 14 ? "day" : days <= 100 ? "week" : "month";
  // The last label needs room before the edge.
  const all = ticks(unit, from, to - (to - from) / (room + 1)).filter((tick) => tick.from >= from);
  const every = Math.ceil(all.length / room);
  return {
    marks: all.filter((_, index) => index % every === 0),
    write: unit === "month" ? writeMonthAndYear : writeDayAndMonth,
  };
}

function ImpactRow({ bar, place, marks }: { bar: Api.ImpactBar; place: Place; marks: readonly Tick[] }) {
  const format = useFormat();
  const span = (start: string, finish: string) => ({
    left: place(toMinutes(start)),
    right: `calc(100% - ${place(toMinutes(finish))})`,
  });
  const milestone = bar.kind === "milestone" || undefined;
  const added = bar.kind === "work" || bar.kind === "lead";
  const before = bar.finish_before ? `finished ${format.date(bar.finish_before)} before` : "added";
  const words = `${format.date(bar.start)} to ${format.date(bar.finish)}; ${before}`;
  return (
    <li className="impact-row" title={`${bar.code} ${bar.name}: ${words}`}>
      <span className="truncate">
        <span className="muted">{bar.code}</span> {bar.name}
        <span className="visually-hidden">: {words}</span>
      </span>
      <div className="impact-track" aria-hidden="true">
        {marks.map((tick) => (
          <i key={tick.from} style={{ left: place(tick.from) }} />
        ))}
        {bar.start_before && bar.finish_before && (
          <b data-bar="before" data-milestone={milestone} style={span(bar.start_before, bar.finish_before)} />
        )}
        <b
          data-bar={added ? bar.kind : bar.longest ? "critical" : "activity"}
          data-milestone={milestone}
          style={span(bar.start, bar.finish)}
        />
      </div>
    </li>
  );
}
