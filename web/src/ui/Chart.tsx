import type { ReactNode } from "react";
import type { Tone } from "./Badge";
import { useSize } from "./hooks";
import { extent, linearScale, roundTicks, type Scale } from "./scale";

/** A dashed line across a chart: a limit at some `y`, or a moment at some `x`. */
export interface ChartMark {
  label: string;
  x?: number;
  y?: number;
  tone?: Tone;
  /** Labels a limit at the left, clear of the latest values. */
  labelAtStart?: boolean;
}

interface ChartProps {
  /** What the chart shows, for those who cannot see it. */
  label: string;
  height?: number;
  formatY?: (value: number) => string;
  marks?: readonly ChartMark[];
}

interface Plot {
  left: number;
  right: number;
  top: number;
  bottom: number;
  y: Scale;
}

/** Axis labels are 11 px Inter. */
const characterWidth = 6.6;
const dashes = [undefined, "6 3", "2 3", "8 3 2 3"];
const plainNumber = (value: number) => value.toLocaleString(undefined, { maximumFractionDigits: 2 });
const seriesColor = (index: number) => `var(--series-${(index % 6) + 1})`;

function Frame(
  props: ChartProps & { values: number[]; legend?: ReactNode; children: (plot: Plot) => ReactNode },
) {
  const { label, height = 180, formatY = plainNumber, marks = [] } = props;
  const [ref, { width }] = useSize();
  const ticks = roundTicks(...extent([...props.values, ...marks.flatMap((mark) => mark.y ?? [])]), 4);
  const left = 10 + characterWidth * Math.max(...ticks.map((tick) => formatY(tick).length));
  const [top, bottom, right] = [16, height - 22, width - 8];
  const plot = { left, right, top, bottom, y: linearScale(ticks, bottom, top) };
  return (
    <figure className="chart" ref={ref}>
      <svg role="img" aria-label={label} height={height}>
        {right > left &&
          ticks.map((tick) => (
            <g key={tick} transform={`translate(0 ${plot.y.at(tick)})`}>
              <line className="chart-grid" x1={left} x2={right} />
              <text x={left - 6} dy="0.32em" textAnchor="end">
                {formatY(tick)}
              </text>
            </g>
          ))}
        {right > left && props.children(plot)}
      </svg>
      {props.legend}
    </figure>
  );
}

function Marks({
  marks = [],
  plot,
  x,
}: {
  marks?: readonly ChartMark[];
  plot: Plot;
  x: (value: number) => number;
}) {
  return marks.map((mark) => {
    const level = plot.y.at(mark.y ?? 0);
    const line =
      mark.x === undefined
        ? { x1: plot.left, x2: plot.right, y1: level, y2: level }
        : { x1: x(mark.x), x2: x(mark.x), y1: plot.bottom, y2: plot.top };
    return (
      <g key={`${mark.label} ${mark.x} ${mark.y}`} data-tone={mark.tone ?? "neutral"}>
        <line className="chart-mark" {...line} />
        <text
          x={mark.labelAtStart ? line.x1 : line.x2}
          y={line.y2 - 4}
          textAnchor={mark.labelAtStart ? "start" : line.x2 > plot.right - 40 ? "end" : "middle"}
        >
          {mark.label}
        </text>
      </g>
    );
  });
}

export interface Series {
  name: string;
  /** In order of x. For times, x is milliseconds since 1970. */
  points: readonly (readonly [x: number, y: number])[];
}

interface LineChartProps extends ChartProps {
  series: readonly Series[];
  formatX?: (value: number) => string;
  /** Starts the vertical axis at zero, as counts and shares should. */
  fromZero?: boolean;
}

function lineStyle(index: number) {
  return { stroke: seriesColor(index), strokeDasharray: dashes[index % dashes.length], strokeWidth: 1.75 };
}

function Legend({ series }: { series: readonly Series[] }) {
  return (
    <figcaption className="chart-legend row">
      {series.map(({ name }, index) => (
        <span key={name} className="row">
          <svg width="20" height="8" aria-hidden="true">
            <line x2="20" y1="4" y2="4" {...lineStyle(index)} />
          </svg>
          {name}
        </span>
      ))}
    </figcaption>
  );
}

/** Lines that differ in dash as well as in colour. */
export function LineChart({ series, formatX = plainNumber, fromZero, ...frame }: LineChartProps) {
  const points = series.flatMap((line) => line.points);
  const values = [...points.map(([, y]) => y), ...(fromZero ? [0] : [])];
  const [low, high] = extent([
    ...points.map(([x]) => x),
    ...(frame.marks ?? []).flatMap((mark) => mark.x ?? []),
  ]);
  return (
    <Frame {...frame} values={values} legend={series.length > 1 && <Legend series={series} />}>
      {(plot) => {
        const room = (plot.right - plot.left) / (formatX(high).length * characterWidth * 1.5 + 24);
        const gaps = high > low ? Math.min(6, Math.max(1, Math.floor(room))) : 0;
        const ticks = Array.from(
          { length: gaps + 1 },
          (_, index) => low + ((high - low) * index) / (gaps || 1),
        );
        const x = linearScale(ticks, plot.left, plot.right).at;
        const anchor = (index: number) => (index === 0 ? "start" : index === gaps ? "end" : "middle");
        return (
          <>
            {ticks.map((tick, index) => (
              <text key={tick} x={x(tick)} y={plot.bottom + 16} textAnchor={anchor(index)}>
                {points.length > 0 && formatX(tick)}
              </text>
            ))}
            <Marks marks={frame.marks} plot={plot} x={x} />
            {series.map((line, index) => (
              <g key={line.name} fill="none" strokeLinejoin="round">
                <polyline
                  {...lineStyle(index)}
                  points={line.points.map(([a, b]) => `${x(a)},${plot.y.at(b)}`).join(" ")}
                />
                {line.points.length <= 24 &&
                  line.points.map(([a, b]) => (
                    <circle key={`${a} ${b}`} cx={x(a)} cy={plot.y.at(b)} r="2.5" fill={seriesColor(index)}>
                      <title>{`${formatX(a)}: ${(frame.formatY ?? plainNumber)(b)}`}</title>
                    </circle>
                  ))}
              </g>
            ))}
          </>
        );
      }}
    </Frame>
  );
}

export interface Bar {
  label: string;
  value: number;
  tone?: Tone;
}

/** Upright bars. A mark's `x` is the index of a bar. */
export function BarChart({ bars, ...frame }: ChartProps & { bars: readonly Bar[] }) {
  const longest = Math.max(0, ...bars.map((bar) => bar.label.length));
  return (
    <Frame {...frame} values={[0, ...bars.map((bar) => bar.value)]}>
      {(plot) => {
        const slot = (plot.right - plot.left) / bars.length;
        const width = Math.min(slot * 0.72, 48);
        const labelEvery = Math.ceil((longest * characterWidth + 6) / slot);
        const x = (index: number) => plot.left + (index + 0.5) * slot;
        return (
          <>
            {bars.map(({ label, value, tone = "accent" }, index) => (
              <g key={x(index)} data-tone={tone}>
                <rect
                  x={x(index) - width / 2}
                  y={plot.y.at(Math.max(value, 0))}
                  width={width}
                  height={Math.abs(plot.y.at(value) - plot.y.at(0))}
                  rx="2"
                  fill="var(--tone)"
                >
                  <title>{`${label}: ${(frame.formatY ?? plainNumber)(value)}`}</title>
                </rect>
                {index % labelEvery === 0 && (
                  <text x={x(index)} y={plot.bottom + 16} textAnchor="middle">
                    {label}
                  </text>
                )}
              </g>
            ))}
            <Marks marks={frame.marks} plot={plot} x={x} />
          </>
        );
      }}
    </Frame>
  );
}
