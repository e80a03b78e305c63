import { type Column, humanize } from "../../ui";
import { clock, length } from "../clock";
import type { Board, Disruption, Job, Resource } from "../types";

export function between(board: Board, from: number, until?: number): string {
  return until ? `${clock(board, from)}–${clock(board, until)}` : clock(board, from);
}

export function describe(board: Board, { outages = [], delays = [] }: Disruption): string {
  return [
    ...outages.map(({ resource, lanes, from, until }) => {
      const when = until
        ? between(board, from || board.start, until)
        : `from ${clock(board, from || board.start)}`;
      return `${resource} loses ${lanes}, ${when}`;
    }),
    ...delays.map(({ job, by }) => `${job} is ${length(board, by)} late`),
  ].join("; ");
}

export function jobColumns(board: Board): Column<Job>[] {
  return [
    { header: "ID", cell: (job) => <strong>{job.id}</strong>, sort: (job) => job.id },
    { header: "Load", cell: (job) => [job.name, job.company, job.package].filter(Boolean).join(" · ") },
    {
      header: "Arrives",
      cell: (job) => between(board, job.arrival, job.arrive_by),
      sort: (job) => job.arrival,
    },
    {
      header: "Deadline",
      cell: (job) => clock(board, job.deadline || board.end),
      sort: (job) => job.deadline || board.end,
    },
    { header: "Priority", cell: (job) => humanize(job.priority || "normal") },
    {
      header: "Steps",
      cell: (job) => job.steps.map((step) => `${step.resource} ${step.duration}`).join(" → "),
    },
    { header: "Follows", cell: (job) => job.after?.join(", ") },
  ];
}

export function resourceColumns(board: Board): Column<Resource>[] {
  const hours = ({ hours }: Resource) =>
    hours?.map(({ from, until }) => between(board, from, until)).join(", ");
  return [
    { header: "Resource", cell: (resource) => <strong>{resource.name}</strong> },
    { header: "Stage", cell: (resource) => resource.stage },
    { header: "Capacity", cell: (resource) => resource.capacity, numeric: true },
    { header: "Open", cell: (resource) => hours(resource) || "Always" },
    { header: "Changeover", cell: ({ changeover }) => changeover && length(board, changeover) },
  ];
}
