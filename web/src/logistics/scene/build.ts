import { Group, Vector3 } from "three";
import { type Tone, token } from "../../ui";
import { clock } from "../clock";
import type { Presence, StationMoment } from "../moment";
import { lookOf, statuses } from "../site";
import type { Board } from "../types";
import { type Kit, laneLength, laneWidth, plant, truck } from "./models";

/** Words pinned to a point of the scene. */
export interface Label {
  text: string;
  tone: Tone;
  kind: "station" | "note";
  at: Vector3;
}

export interface Built {
  group: Group;
  labels: Label[];
  width: number;
  /** The middle of each station, by name. */
  stations: Map<string, Vector3>;
}

// Brighter than the tones of text, because light and shade darken them.
const paint = { on_time: "#3fa56b", at_risk: "#eeb03c", missed: "#e0564a", unserved: "#e0564a" };

const stationGap = 10;
const waitingShown = 4;
const waitingRow = 12.5;

/** Lays a moment of the shift out in a row of stations, each with its queue in front. */
export function build(kit: Kit, board: Board, moment: readonly StationMoment[], open: string): Built {
  const built: Built = { group: new Group(), labels: [], width: 0, stations: new Map() };
  const firstLane = new Map<string, number>();
  for (const { resource } of moment) {
    const span = Math.max(resource.capacity * laneWidth, 6);
    const middle = built.width + (stationGap + span) / 2;
    built.stations.set(resource.name, new Vector3(middle, 0, 0));
    firstLane.set(resource.name, middle - ((resource.capacity - 1) * laneWidth) / 2);
    built.width += span + stationGap;
  }
  const laneX = (resource: string, lane: number) => (firstLane.get(resource) ?? 0) + (lane - 1) * laneWidth;
  const site = new Site(kit, board, built, laneX);
  site.ground();
  for (const station of moment) site.station(station, station.resource.name === open);
  return built;
}

class Site {
  constructor(
    private readonly kit: Kit,
    private readonly board: Board,
    private readonly built: Built,
    private readonly laneX: (resource: string, lane: number) => number,
  ) {}

  private label(text: string, tone: Tone, at: Vector3, kind: Label["kind"] = "note") {
    this.built.labels.push({ text, tone, at, kind });
  }

  ground() {
    const { width, group } = this.built;
    group.add(this.kit.box(token("--grid"), [width + 8, 0.2, 30], [width / 2, -0.2, 3]));
    group.add(this.kit.box(token("--poche"), [width + 4, 0.02, 3], [width / 2, 0, 7.2]));
  }

  station({ resource, lanes, waiting }: StationMoment, open: boolean) {
    const { kit, built } = this;
    const middle = built.stations.get(resource.name)?.x ?? 0;
    const look = lookOf(resource);
    const top = look === "crane" || look === "hoist" ? 14 : 7.5;
    this.label(resource.name, open ? "accent" : "neutral", new Vector3(middle, top, -6.5), "station");
    if (open) {
      built.group.add(
        kit.box(
          token("--accent"),
          [lanes.length * laneWidth + 0.3, 0.04, laneLength + 0.6],
          [middle, 0, -0.5],
        ),
      );
    }
    for (const { lane, state, working } of lanes) {
      const x = this.laneX(resource.name, lane.lane);
      const pad = token(state === "down" ? "--danger" : "--poche");
      built.group.add(
        kit.box(pad, [laneWidth - 0.3, 0.08, laneLength], [x, 0, -0.5]),
        plant(kit, look).translateX(x),
      );
      if (working) {
        this.truck(working, x, 0, `due ${clock(this.board, working.visit.due)}`);
        if (open) this.handoff(working, x);
      } else if (state !== "idle") {
        for (const side of [-1.4, 0, 1.4]) built.group.add(kit.marker("#f07d1a", [x + side, 0, 4]));
        this.label(
          state === "down" ? "Down" : "Closed",
          state === "down" ? "danger" : "neutral",
          new Vector3(x, 1.5, 0),
        );
      }
    }
    const shown = waiting.slice(0, waitingShown);
    shown.forEach((presence, index) => {
      this.truck(presence, middle + (index - (shown.length - 1) / 2) * 3.4, waitingRow);
    });
    if (waiting.length > 0)
      this.label(`${waiting.length} waiting`, "neutral", new Vector3(middle, 0, waitingRow + 6));
  }

  private truck({ visit }: Presence, x: number, z: number, note?: string) {
    const { tone } = statuses[visit.status];
    this.built.group.add(truck(this.kit, paint[visit.status]).translateX(x).translateZ(z));
    this.label(note ? `${visit.job} · ${note}` : visit.job, tone, new Vector3(x, 4.2, z - 1));
  }

  /** Marks the way along the road from this lane to the one that takes the delivery next. */
  private handoff({ next }: Presence, from: number) {
    if (!next) return;
    const to = this.laneX(next.resource, next.lane);
    const color = token("--accent");
    const arrowhead = this.kit.marker(color, [to, -0.3, 5.2]).rotateX(-Math.PI / 2);
    this.built.group.add(
      this.kit.box(color, [0.3, 0.12, 3.7], [from, 0, 5.5]),
      this.kit.box(color, [Math.abs(to - from), 0.12, 0.3], [(from + to) / 2, 0, 7.2]),
      this.kit.box(color, [0.3, 0.12, 1.8], [to, 0, 6.45]),
      arrowhead,
    );
    this.label(`Handoff at ${clock(this.board, next.start)}`, "accent", new Vector3(to, 0, 8.6));
  }
}
