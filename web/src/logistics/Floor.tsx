import { ChevronLeft, ChevronRight } from "lucide-react";
import { useState } from "react";
import { IconButton, useSize } from "../ui";
import { Plant, project, Slab, Truck } from "./FloorShapes";
import { keyboardHelpId } from "./QueueRail";
import { inStageOrder, isStarted, lookOf, outcome, shorten, statuses, visitsByJob } from "./site";
import type { Board, Job, Preview, Resource, Run, Visit } from "./types";
import type { Arrange } from "./useArrange";

interface FloorProps {
  board: Board;
  run: Run;
  loads: Preview["loads"];
  arrange: Arrange;
  /** The resource that an agent or the person has pointed at. */
  highlighted?: string;
  onOpen: (resource: string) => void;
}

const laneWidth = 50;
const bayWidth = 92;
const stationRow = 128;
const mostLanesDrawn = 4;
/** Room for the slant of the ground, and the road up to the first station. */
const margin = { left: 58, right: 108 };

function stationWidth(resource: Resource): number {
  return Math.min(resource.capacity, mostLanesDrawn) * (laneWidth + 4);
}

/** Which bays are in view: a page of them that follows the anchor when that moves. */
function useBays(count: number, room: number, anchor: number) {
  const [view, setView] = useState({ first: 0, followed: -1 });
  let { first } = view;
  if (view.followed !== anchor) {
    first = Math.min(anchor, Math.max(first, anchor - room + 1));
    setView({ first, followed: anchor });
  }
  first = Math.max(0, Math.min(first, count - room));
  const turn = (pages: number) => setView({ first: first + pages * room, followed: anchor });
  return { first, last: Math.min(count, first + room), turn };
}

/** The site from above and in front: the queue on the road, and the stations that it feeds. */
export function Floor({ board, run, loads, arrange, highlighted, onOpen }: FloorProps) {
  const [frame, size] = useSize();
  const resources = inStageOrder(board);
  const built = resources.reduce((sum, resource) => sum + stationWidth(resource), 0);
  const width = Math.max(size.width, margin.left + built + 56 * resources.length + margin.right);
  // A floor that nearly fits is drawn smaller; a wider one scrolls.
  const scale = size.width > 0.72 * width ? size.width / width : 1;
  const inner = width - margin.left - margin.right;
  const gap = (inner - built) / resources.length;
  const room = Math.max(1, Math.floor((inner + 30) / bayWidth));
  const bays = useBays(arrange.order.length, room, arrange.anchor);

  let x = margin.left + gap / 2;
  const stations = resources.map((resource) => {
    const station = { resource, x };
    x += stationWidth(resource) + gap;
    return station;
  });
  const road = [
    project(margin.left, 34),
    project(30, 34),
    project(30, 140),
    project(width - margin.right, 140),
  ];

  return (
    <section className="logistics-floor" aria-label="Floor">
      <div className="logistics-floor-scroll" ref={frame}>
        {/* biome-ignore lint/a11y/useSemanticElements: a drawing with controls in it */}
        <svg
          ref={keepTouchesOnTrucks}
          width={width * scale}
          height={226 * scale}
          viewBox={`0 -204 ${width} 226`}
          role="group"
          aria-label="Stations and queue"
        >
          <Slab className="logistics-ground" x={6} y={-14} width={width - margin.right} depth={224} />
          <polyline className="logistics-road" points={road.join(" ")} />
          <Slab className="logistics-tarmac" x={margin.left - 14} y={8} width={inner + 14} depth={52} />
          <polyline className="logistics-road-line" points={road.join(" ")} />
          {stations.map((station) => (
            <Station
              key={station.resource.name}
              {...station}
              {...{ run, loads, onOpen }}
              highlighted={station.resource.name === highlighted}
            />
          ))}
          <Bays {...{ board, run, arrange }} first={bays.first} last={bays.last} />
        </svg>
      </div>
      {room < arrange.order.length && (
        <div className="logistics-floor-pager row small muted num">
          <IconButton
            small
            icon={ChevronLeft}
            label="Earlier places"
            disabled={bays.first === 0}
            onClick={() => bays.turn(-1)}
          />
          {bays.first + 1}–{bays.last} of {arrange.order.length}
          <IconButton
            small
            icon={ChevronRight}
            label="Later places"
            disabled={bays.last === arrange.order.length}
            onClick={() => bays.turn(1)}
          />
        </div>
      )}
    </section>
  );
}

interface StationProps extends Pick<FloorProps, "run" | "loads" | "onOpen"> {
  resource: Resource;
  x: number;
  highlighted: boolean;
}

function Station({ resource, x, run, loads, highlighted, onOpen }: StationProps) {
  const { name } = resource;
  const lanes = run.lanes.filter((lane) => lane.resource === name);
  const down = lanes.filter((lane) => lane.down?.length).length;
  const percent = loads.find((load) => load.resource === name)?.percent ?? 0;
  const isBottleneck = loads[0]?.resource === name && percent > 0;
  const notes = [`${percent}% loaded`, down > 0 && `${down} of ${lanes.length} down`]
    .filter(Boolean)
    .join(" · ");
  const width = stationWidth(resource);
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button
    <g
      className="logistics-station"
      transform={`translate(${project(x, stationRow)})`}
      role="button"
      tabIndex={0}
      data-highlighted={highlighted}
      onClick={() => onOpen(name)}
      onKeyDown={(event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        onOpen(name);
      }}
    >
      <title>{`Open ${name} in 3D. ${notes}${isBottleneck ? ", the bottleneck" : ""}`}</title>
      <Slab className="logistics-apron" x={-6} y={-10} width={width + 8} depth={80} />
      {lanes.slice(-mostLanesDrawn).map((lane, index) => (
        <g key={lane.lane} data-down={Boolean(lane.down?.length)}>
          <Slab className="logistics-pad" x={index * (laneWidth + 4)} y={0} width={laneWidth} depth={64} />
          <Plant look={lookOf(resource)} x={index * (laneWidth + 4)} width={laneWidth} />
          {Boolean(lane.down?.length) && (
            <text className="logistics-down-mark" x={index * (laneWidth + 4) + laneWidth / 2 + 5} y={-4}>
              Down
            </text>
          )}
        </g>
      ))}
      <text className="logistics-station-name" x={width / 2 + 20} y={-114}>
        {shorten(name, 16)}
        {lanes.length > mostLanesDrawn && ` ×${lanes.length}`}
      </text>
      <text
        className="logistics-station-note"
        x={width / 2 + 20}
        y={-100}
        data-tone={isBottleneck ? "warn" : "neutral"}
      >
        {isBottleneck ? `Bottleneck · ${percent}%` : `${percent}% loaded`}
      </text>
    </g>
  );
}

/** A truck's name, for its tooltip and for screen readers. */
function describe(board: Board, job: Job, place: number, visit: Visit | undefined): string {
  return [
    `${job.id}${job.name ? ` ${job.name}` : ""}`,
    `place ${place + 1}`,
    job.priority === "critical" && "critical",
    isStarted(visit) && "started",
    visit && outcome(board, visit),
  ]
    .filter(Boolean)
    .join(", ");
}

interface BaysProps extends Pick<FloorProps, "board" | "run" | "arrange"> {
  first: number;
  last: number;
}

function Bays({ board, run, arrange, first, last }: BaysProps) {
  const { order, drag, selected } = arrange;
  const visits = visitsByJob(run);
  const shown = order.slice(first, last);
  const tabStop = shown.includes(selected ?? "") ? selected : shown[0];
  return (
    <g data-queue>
      {shown.map((id, index) => {
        const place = first + index;
        const job = board.jobs.find((candidate) => candidate.id === id);
        const visit = visits.get(id);
        if (!job || !visit) return null;
        const status = statuses[visit.status];
        const [x, y] = project(margin.left - 8 + index * bayWidth, 12);
        return (
          <g
            key={id}
            transform={`translate(${x} ${y})`}
            data-place={place}
            data-target={drag?.place === place}
          >
            <rect className="logistics-bay-reach" x={0} y={-52} width={bayWidth} height={76} />
            <Slab className="logistics-bay" x={0} y={0} width={bayWidth - 6} depth={44} />
            <text className="logistics-bay-number" x={bayWidth / 2 - 8} y={14}>
              {place + 1}
            </text>
            {/* biome-ignore lint/a11y/useSemanticElements: SVG has no button */}
            <g
              className="logistics-truck"
              transform={`translate(${project(4, 10)})`}
              role="button"
              tabIndex={id === tabStop ? 0 : -1}
              aria-describedby={keyboardHelpId}
              aria-pressed={id === selected}
              data-job={id}
              data-tone={status.tone}
              data-lifted={drag?.job === id}
              data-movable={arrange.canMove(place)}
              {...arrange.handlers(id)}
            >
              <title>{describe(board, job, place, visit)}</title>
              <Truck length={72} />
              <status.icon x={18} y={-24} size={12} />
              <text x={50} y={-14}>
                {job.priority === "critical" && "★"}
                {shorten(id, 5)}
              </text>
            </g>
          </g>
        );
      })}
    </g>
  );
}

/** Browsers ignore touch-action inside an SVG, and would scroll the page in place of dragging a truck. */
function keepTouchesOnTrucks(floor: SVGSVGElement | null) {
  const hold = (event: TouchEvent) => {
    if (event.target instanceof Element && event.target.closest('[data-movable="true"]'))
      event.preventDefault();
  };
  floor?.addEventListener("touchmove", hold, { passive: false });
  return () => floor?.removeEventListener("touchmove", hold);
}
