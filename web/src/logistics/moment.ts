// Where everything is at one time of a run. The 3D floor and the text floor both draw this.
import { clock } from "./clock";
import { covers, inStageOrder, laneName, outcome } from "./site";
import type { Board, Booking, Lane, Resource, Run, Visit } from "./types";

/** A delivery at a station, or waiting for one. */
export interface Presence {
  visit: Visit;
  booking: Booking;
  /** The step that it is handed on to. */
  next?: Booking;
}

export interface LaneMoment {
  lane: Lane;
  state: "working" | "down" | "closed" | "idle";
  working?: Presence;
}

export interface StationMoment {
  resource: Resource;
  lanes: LaneMoment[];
  waiting: Presence[];
}

function laneState(lane: Lane, time: number): LaneMoment["state"] {
  if (covers(lane.down, time)) return "down";
  return covers(lane.closed, time) ? "closed" : "idle";
}

export function momentAt(board: Board, run: Run, time: number): StationMoment[] {
  const present = run.visits.flatMap((visit): Presence[] => {
    const step = visit.bookings.findIndex(({ end }) => end > time);
    const booking = visit.bookings[step];
    const onSite = booking && time >= Math.min(visit.arrival, visit.bookings[0]?.start ?? 0);
    return onSite ? [{ visit, booking, next: visit.bookings[step + 1] }] : [];
  });
  return inStageOrder(board).map((resource) => {
    const here = present.filter(({ booking }) => booking.resource === resource.name);
    const lanes = run.lanes
      .filter((lane) => lane.resource === resource.name)
      .map((lane): LaneMoment => {
        const working = here.find(({ booking }) => booking.lane === lane.lane && booking.start <= time);
        return { lane, working, state: working ? "working" : laneState(lane, time) };
      });
    return { resource, lanes, waiting: here.filter(({ booking }) => booking.start > time) };
  });
}

/** "B until 3, then to Dispatch 1 at 4. Due 6: ends 6, no slack." */
export function handoff(board: Board, { visit, booking, next }: Presence): string {
  const onward = next ? `to ${laneName(board, next)} at ${clock(board, next.start)}` : "done";
  const due = `Due ${clock(board, visit.due)}: ${outcome(board, visit)}.`;
  return `${visit.job} until ${clock(board, booking.end)}, then ${onward}. ${due}`;
}
