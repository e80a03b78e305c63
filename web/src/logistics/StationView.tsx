import { ChevronLeft, ChevronRight, Pause, Play, X, ZoomIn, ZoomOut } from "lucide-react";
import { lazy, Suspense, useCallback, useEffect, useMemo, useState } from "react";
import { useSelection } from "../api";
import { Badge, Button, IconButton, Loading, Notice, Segmented } from "../ui";
import { clock } from "./clock";
import { handoff, momentAt, type StationMoment } from "./moment";
import type { Preset } from "./scene/camera";
import { laneName, runName } from "./site";
import type { Board, Run } from "./types";

const Scene = lazy(() => import("./scene/Scene"));

const presets: readonly { value: Preset; label: string }[] = [
  { value: "site", label: "Site" },
  { value: "station", label: "Station" },
  { value: "queue", label: "Queue" },
  { value: "above", label: "Above" },
];
const zoomSteps = 5;

function hasWebGL(): boolean {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

interface StationViewProps {
  board: Board;
  run: Run;
  station: string;
  onStation: (name: string | undefined) => void;
}

/** Steps through a run: a slot at a time, or five minutes. The time is kept in the URL. */
function useWalk(board: Board, run: Run, station: string) {
  const [kept, keep] = useSelection("at");
  const [playing, setPlaying] = useState(false);
  const step = board.unit === "slots" ? 1 : 5;
  const steps = Math.ceil((Math.max(board.end, run.metrics.finish) - board.start) / step);
  const last = board.start + (steps - 1) * step;
  const starts = run.visits.flatMap(({ bookings }) => bookings.filter((b) => b.resource === station));
  const firstWork = starts.length > 0 ? Math.min(...starts.map(({ start }) => start)) : board.start;
  const wanted = kept !== undefined && Number.isFinite(Number(kept)) ? Number(kept) : firstWork;
  const time = Math.min(last, Math.max(board.start, wanted));
  useEffect(() => {
    if (!playing) return;
    if (time >= last) return setPlaying(false);
    const timer = setTimeout(() => keep(String(time + step)), step === 1 ? 1100 : 500);
    return () => clearTimeout(timer);
  }, [playing, time, last, step, keep]);
  return { time, step, last, playing, setPlaying, goTo: (next: number) => keep(String(next)) };
}

/** One station in its site, in 3D where the browser can, and always in words. */
export function StationView({ board, run, station, onStation }: StationViewProps) {
  const [webGL, setWebGL] = useState(hasWebGL);
  const [preset, setPreset] = useState<Preset>("site");
  const [zoom, setZoom] = useState(3);
  const walk = useWalk(board, run, station);
  const { time, step, last, playing } = walk;
  const moment = useMemo(() => momentAt(board, run, time), [board, run, time]);
  const when = board.unit === "slots" ? `Slot ${time + 1}` : clock(board, time);
  const giveUp = useCallback(() => setWebGL(false), []);

  return (
    <section className="logistics-station-view" aria-label={`${station} floor`}>
      <div className="row spread logistics-strip">
        <div className="row">
          <h2>{station}</h2>
          <Badge tone={run.disruption ? "warn" : "neutral"}>{runName(run)}</Badge>
        </div>
        <div className="row">
          {webGL && (
            <>
              <Segmented label="Camera" value={preset} onChange={setPreset} options={presets} />
              <IconButton
                icon={ZoomOut}
                label="Zoom out"
                disabled={zoom === 1}
                onClick={() => setZoom(zoom - 1)}
              />
              <output className="small muted" aria-label="Zoom step">
                {zoom}/{zoomSteps}
              </output>
              <IconButton
                icon={ZoomIn}
                label="Zoom in"
                disabled={zoom === zoomSteps}
                onClick={() => setZoom(zoom + 1)}
              />
            </>
          )}
          <Button icon={X} autoFocus onClick={() => onStation(undefined)}>
            Back to the board
          </Button>
        </div>
      </div>
      {webGL && (
        <div className="logistics-scene">
          <Suspense fallback={<Loading label="Loading the 3D floor…" />}>
            <Scene {...{ board, moment, station, preset, zoom }} onFailed={giveUp} />
          </Suspense>
        </div>
      )}
      <div className="row logistics-strip">
        <IconButton
          icon={playing ? Pause : Play}
          label={playing ? "Pause" : "Walk through the shift"}
          onClick={() => {
            if (time >= last) walk.goTo(board.start);
            walk.setPlaying(!playing);
          }}
        />
        <IconButton
          icon={ChevronLeft}
          label="Previous slot"
          disabled={time <= board.start}
          onClick={() => walk.goTo(time - step)}
        />
        <IconButton
          icon={ChevronRight}
          label="Next slot"
          disabled={time >= last}
          onClick={() => walk.goTo(time + step)}
        />
        <input
          className="grow"
          type="range"
          aria-label="Time in the shift"
          aria-valuetext={when}
          {...{ min: board.start, max: last, step, value: time }}
          onChange={(event) => walk.goTo(event.target.valueAsNumber)}
        />
        <strong className="num">{when}</strong>
      </div>
      <section className="logistics-text-floor stack" aria-label="Text floor">
        {!webGL && (
          <Notice title="Text floor">This browser cannot draw 3D, so the floor is given in words.</Notice>
        )}
        <div className="columns">
          {moment.map((each) => (
            <StationText
              key={each.resource.name}
              board={board}
              moment={each}
              open={each.resource.name === station}
              onOpen={onStation}
            />
          ))}
        </div>
      </section>
    </section>
  );
}

const laneStates = { down: "Down", closed: "Closed", idle: "Idle", working: "Working" };

interface StationTextProps {
  board: Board;
  moment: StationMoment;
  open: boolean;
  onOpen: (name: string) => void;
}

function StationText({ board, moment: { resource, lanes, waiting }, open, onOpen }: StationTextProps) {
  const queue = waiting.map(({ visit, booking }) => `${visit.job} until ${clock(board, booking.start)}`);
  return (
    <div className="logistics-station-text stack tight" data-selected={open}>
      <div className="row">
        <Button small variant="quiet" aria-pressed={open} onClick={() => onOpen(resource.name)}>
          {resource.name}
        </Button>
      </div>
      <ul className="plain-list stack tight small">
        {lanes.map(({ lane, state, working }) => (
          <li key={lane.lane} data-state={state}>
            <strong>{laneName(board, lane)}:</strong> {working ? handoff(board, working) : laneStates[state]}
          </li>
        ))}
        <li className="muted">
          {queue.length > 0 ? `Waiting: ${queue.slice(0, 8).join(", ")}` : "Nothing is waiting."}
          {queue.length > 8 && ` and ${queue.length - 8} more`}
        </li>
      </ul>
    </div>
  );
}
