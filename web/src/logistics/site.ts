// How a board and its runs are named and arranged, for every view of them.
import { Ban, Check, Clock, type LucideIcon, TriangleAlert } from "lucide-react";
import type { Tone } from "../ui";
import { clock, length } from "./clock";
import type { Board, Lane, Resource, Run, Span, Visit } from "./types";

export const statuses: Record<Visit["status"], { label: string; tone: Tone; icon: LucideIcon }> = {
  on_time: { label: "On time", tone: "ok", icon: Check },
  at_risk: { label: "At risk", tone: "warn", icon: Clock },
  missed: { label: "Missed", tone: "danger", icon: TriangleAlert },
  unserved: { label: "Not served", tone: "danger", icon: Ban },
};

export function isLate(visit: Visit): boolean {
  return visit.status === "missed" || visit.status === "unserved";
}

export function isStarted(visit: Visit | undefined): boolean {
  return visit?.bookings[0]?.frozen === true;
}

/** "ends 09:10, 20 min to spare". */
export function outcome(board: Board, visit: Visit): string {
  if (visit.status === "unserved") return "cannot be served";
  const margin = length(board, Math.abs(visit.slack));
  const slack = visit.slack === 0 ? "no slack" : `${margin} ${visit.slack > 0 ? "to spare" : "late"}`;
  return `ends ${clock(board, visit.end)}, ${slack}`;
}

export function laneName(board: Board, { resource, lane }: Pick<Lane, "resource" | "lane">): string {
  const capacity = board.resources.find(({ name }) => name === resource)?.capacity ?? 1;
  return capacity > 1 ? `${resource} ${lane}` : resource;
}

export function runName(run: Run): string {
  return run.disruption ?? "Normal shift";
}

export function covers(spans: readonly Span[] | undefined, time: number): boolean {
  return spans?.some(({ from, until }) => from <= time && time < until) ?? false;
}

export function visitsByJob(run: Run): ReadonlyMap<string, Visit> {
  return new Map(run.visits.map((visit) => [visit.job, visit]));
}

/** The resources in the order that deliveries pass them, with those of one stage together. */
export function inStageOrder(board: Board): Resource[] {
  const stageOf = (resource: Resource) => resource.stage || resource.name;
  const stages = board.resources.map(stageOf);
  return board.resources.toSorted((a, b) => stages.indexOf(stageOf(a)) - stages.indexOf(stageOf(b)));
}

export type Look = "gate" | "hoist" | "crane" | "dock" | "yard";

/** Chooses how to draw a resource. It affects nothing else. */
export function lookOf({ name }: Resource): Look {
  if (/crane|pump/i.test(name)) return "crane";
  if (/hoist|\blift|elevator/i.test(name)) return "hoist";
  if (/gate|check|prep/i.test(name)) return "gate";
  return /dock|berth|bay|dispatch|unload/i.test(name) ? "dock" : "yard";
}

export function shorten(text: string, most: number): string {
  const letters = [...text];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
}
