// Turns a schedule's columns into the rows that the chart lists. It is all index
// arithmetic, so that filtering 50,000 activities takes milliseconds.
import type { Api } from "../../api";
import { minutesADay } from "../time";

export type Gantt = Api.ScheduleGantt;

/** The bits of an activity's flags. */
export const flag = {
  milestone: 1,
  started: 2,
  finished: 4,
  critical: 8,
  longest: 16,
  spans: 32,
  added: 64,
} as const;

export const views = {
  all: "All activities",
  open: "Unfinished",
  longest: "Longest path",
  critical: "Critical",
  near: "Float of 10 days or less",
  lookahead: "Next six weeks",
  slipped: "Later than the baseline",
  milestones: "Milestones",
} as const;

export type View = keyof typeof views;

export interface Activity {
  code: string;
  name: string;
  flags: number;
  start: number;
  resume: number;
  finish: number;
  baselineStart: number;
  baselineFinish: number;
  remaining: number;
  float: number;
}

export function activityAt({ activities: a }: Gantt, i: number): Activity {
  return {
    code: a.code[i] ?? "",
    name: a.name[i] ?? "",
    flags: a.flags[i] ?? 0,
    start: a.start[i] ?? 0,
    resume: a.resume[i] ?? 0,
    finish: a.finish[i] ?? 0,
    baselineStart: a.baseline_start[i] ?? 0,
    baselineFinish: a.baseline_finish[i] ?? 0,
    remaining: a.remaining_days[i] ?? 0,
    float: a.float_days[i] ?? 0,
  };
}

function shows(view: View, a: Activity, dataDate: number): boolean {
  const open = !(a.flags & flag.finished);
  switch (view) {
    case "all":
      return true;
    case "open":
      return open;
    case "longest":
      return Boolean(a.flags & flag.longest);
    case "critical":
      return Boolean(a.flags & (flag.critical | flag.longest));
    case "near":
      return open && a.float <= 10;
    case "lookahead":
      return open && a.start < dataDate + 42 * minutesADay;
    case "slipped":
      return a.baselineFinish > 0 && a.finish > a.baselineFinish;
    case "milestones":
      return Boolean(a.flags & flag.milestone);
  }
}

/** The indexes of the activities that pass the filters, by start. */
export function filterActivities(gantt: Gantt, view: View, text: string): number[] {
  const words = text.toLowerCase().split(/\s+/).filter(Boolean);
  const { start, finish, heading } = gantt.activities;
  const kept: number[] = [];
  for (let i = 0; i < start.length; i++) {
    const activity = activityAt(gantt, i);
    if (!shows(view, activity, gantt.data_date)) continue;
    const label =
      words.length > 0
        ? ` ${activity.code} ${activity.name} ${gantt.headings.name[heading[i] ?? -1] ?? ""} `.toLowerCase()
        : "";
    // A short word must stand alone, or "level 4" would find every code with a 4 in it.
    if (words.every((word) => label.includes(word.length < 3 && words.length > 1 ? ` ${word} ` : word))) {
      kept.push(i);
    }
  }
  return kept.sort((a, b) => (start[a] ?? 0) - (start[b] ?? 0) || (finish[a] ?? 0) - (finish[b] ?? 0));
}

export interface Row {
  /** An index into the headings or the activities. */
  index: number;
  heading: boolean;
  depth: number;
}

export interface Outline {
  rows: Row[];
  /** Each activity's row, or -1 if it is hidden. */
  rowOf: Int32Array;
}

function groupBy(indexes: readonly number[], keyOf: (index: number) => number): Map<number, number[]> {
  const groups = new Map<number, number[]>();
  for (const index of indexes) {
    const key = keyOf(index);
    if (!groups.get(key)?.push(index)) groups.set(key, [index]);
  }
  return groups;
}

/** Lists activities under their headings, leaving out headings that have none. A null `collapsed` lists them flat. */
export function outline(
  gantt: Gantt,
  activities: readonly number[],
  collapsed: ReadonlySet<number> | null,
): Outline {
  const parentOf = gantt.headings.parent;
  const members = groupBy(activities, (i) => (collapsed ? (gantt.activities.heading[i] ?? -1) : -1));
  const used = new Set<number>();
  for (let node of members.keys()) {
    for (; node >= 0 && !used.has(node); node = parentOf[node] ?? -1) used.add(node);
  }
  const children = groupBy(
    [...used].sort((a, b) => a - b),
    (node) => parentOf[node] ?? -1,
  );

  const rows: Row[] = [];
  const rowOf = new Int32Array(gantt.activities.code.length).fill(-1);
  const stack = [{ index: -1, heading: true, depth: -1 }];
  for (let row = stack.pop(); row; row = stack.pop()) {
    const depth = row.depth + 1;
    if (row.index >= 0) rows.push(row);
    if (collapsed?.has(row.index)) continue;
    for (const index of members.get(row.index) ?? []) {
      rowOf[index] = rows.push({ index, heading: false, depth }) - 1;
    }
    for (const index of (children.get(row.index) ?? []).toReversed())
      stack.push({ index, heading: true, depth });
  }
  return { rows, rowOf };
}

export interface Link {
  from: number;
  to: number;
  fromStart: boolean;
  toStart: boolean;
  driving: boolean;
}

/** Every activity's links, in and out. */
export function linksByActivity(gantt: Gantt): Link[][] {
  const all = gantt.activities.code.map((): Link[] => []);
  for (let at = 0; at < gantt.links.length; at += 4) {
    const [from = 0, to = 0, type = 0, driving] = gantt.links.slice(at, at + 4);
    const link = { from, to, fromStart: type % 2 === 1, toStart: type < 2, driving: driving === 1 };
    all[from]?.push(link);
    all[to]?.push(link);
  }
  return all;
}

/** The stretch of time that holds every bar. */
export function extent(gantt: Gantt): { from: number; to: number } {
  const { start, finish, baseline_start, baseline_finish } = gantt.activities;
  let [from, to] = [gantt.data_date, gantt.data_date];
  for (const times of [start, finish, baseline_start, baseline_finish]) {
    for (const time of times) {
      if (time) [from, to] = [Math.min(from, time), Math.max(to, time)];
    }
  }
  const margin = Math.max((to - from) * 0.02, 3 * minutesADay);
  return { from: from - margin, to: to + margin };
}
