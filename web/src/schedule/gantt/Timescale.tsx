import { minutesADay, ticks, type Unit, writeDay, writeMonth, writeMonthAndYear, writeYear } from "../time";

export const rowHeight = 26;
export const headerHeight = 44;

/** The part of the timeline that is drawn, in pixels from its left edge. */
export interface Frame {
  left: number;
  width: number;
  pixelsADay: number;
  x: (time: number) => number;
  time: (x: number) => number;
}

interface Band {
  unit: Unit;
  write: (time: number) => string;
}

const writeQuarter = (time: number) => `Q${Math.floor(new Date(time * 60_000).getUTCMonth() / 3) + 1}`;

/** The upper and lower band of the scale, at a zoom. */
function bands(pixelsADay: number): [Band, Band] {
  const months: Band = { unit: "month", write: writeMonthAndYear };
  const years: Band = { unit: "year", write: writeYear };
  if (pixelsADay >= 18) return [months, { unit: "day", write: writeDay }];
  if (pixelsADay >= 3.5) return [months, { unit: "week", write: writeDay }];
  if (pixelsADay >= 1.05) return [years, { unit: "month", write: writeMonth }];
  return [years, { unit: "quarter", write: pixelsADay >= 0.28 ? writeQuarter : () => "" }];
}

function ticksIn(frame: Frame, unit: Unit) {
  return ticks(unit, frame.time(frame.left), frame.time(frame.left + frame.width));
}

/** The dates above the bars. `visibleFrom` keeps the first upper label in sight. */
export function Timescale({
  frame,
  dataDate,
  visibleFrom,
}: {
  frame: Frame;
  dataDate: number;
  visibleFrom: number;
}) {
  const { left, width, x } = frame;
  const half = headerHeight / 2;
  return (
    <svg
      className="gantt-scale"
      aria-hidden="true"
      style={{ marginLeft: left }}
      width={width}
      height={headerHeight}
      viewBox={`${left} 0 ${width} ${headerHeight}`}
    >
      {bands(frame.pixelsADay).map((band, level) =>
        ticksIn(frame, band.unit).map((tick) => {
          const from = x(tick.from);
          const labelAt =
            level === 0
              ? Math.max(from, Math.min(visibleFrom, x(tick.to) - (band.unit === "year" ? 38 : 66)))
              : from;
          return (
            <g key={`${band.unit} ${tick.from}`} data-level={level}>
              <path d={`M${from} ${level * half}v${half}`} />
              <text x={labelAt + 4} y={level * half + 15}>
                {band.write(tick.from)}
              </text>
            </g>
          );
        }),
      )}
      <path className="gantt-data-date" d={`M${x(dataDate) - 4} ${headerHeight - 6}h8l-4 6z`} />
    </svg>
  );
}

interface BackdropProps {
  frame: Frame;
  top: number;
  height: number;
  daysOff: readonly number[];
}

/** Days off, and the scale's lines, behind the bars. */
export function Backdrop({ frame, top, height, daysOff }: BackdropProps) {
  const { x, pixelsADay, left, width } = frame;
  const off = (pixelsADay < 3.5 ? [] : daysOff)
    .map((day) => x(day * minutesADay))
    .filter((at) => at > left - pixelsADay && at < left + width)
    .map((at) => `M${at} ${top}h${pixelsADay}v${height}h${-pixelsADay}z`);
  const lines = ticksIn(frame, bands(pixelsADay)[pixelsADay >= 3.5 ? 0 : 1].unit).map(
    (tick) => `M${x(tick.from)} ${top}v${height}`,
  );
  return (
    <>
      <path className="gantt-days-off" d={off.join("")} />
      <path className="gantt-grid" d={lines.join("")} />
    </>
  );
}
