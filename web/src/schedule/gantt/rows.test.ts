import { expect, test } from "vitest";
import { fromMinutes, ticks, toMinutes } from "../time";
import { filterActivities, flag, type Gantt, outline } from "./rows";

const zeros = [0, 0, 0];
const gantt: Gantt = {
  data_date: 0,
  days_off: [],
  links: [],
  headings: { name: ["Tower", "Level 4", "Empty"], parent: [-1, 0, -1], start: zeros, finish: zeros },
  activities: {
    code: ["A1", "A2", "A4"],
    name: ["Ducts", "Framing", "Level 2 ducts"],
    heading: [1, 1, -1],
    flags: [0, flag.longest, 0],
    start: [20, 10, 30],
    finish: [25, 15, 35],
    resume: zeros,
    baseline_start: zeros,
    baseline_finish: zeros,
    remaining_days: zeros,
    float_days: zeros,
  },
};

function listed(collapsed: ReadonlySet<number> | null): string[] {
  return outline(gantt, filterActivities(gantt, "all", ""), collapsed).rows.map(
    (row) => `${row.depth} ${(row.heading ? gantt.headings.name : gantt.activities.code)[row.index]}`,
  );
}

test("activities are listed by start under the headings that have any", () => {
  expect(listed(new Set())).toEqual(["0 A4", "0 Tower", "1 Level 4", "2 A2", "2 A1"]);
  expect(listed(new Set([0]))).toEqual(["0 A4", "0 Tower"]);
  expect(listed(null)).toEqual(["0 A2", "0 A1", "0 A4"]);
});

test("filters read the heading too, and a lone digit is not found inside a code", () => {
  expect(filterActivities(gantt, "all", "level 4 ducts")).toEqual([0]);
  expect(filterActivities(gantt, "longest", "")).toEqual([1]);
});

test("weeks begin on Monday, and months have their own lengths", () => {
  const starts = (unit: "week" | "month", to: string) =>
    ticks(unit, toMinutes("2028-01-30T12:00"), toMinutes(to)).map(({ from }) =>
      fromMinutes(from).slice(5, 10),
    );
  expect(starts("week", "2028-02-08T00:00")).toEqual(["01-24", "01-31", "02-07"]);
  expect(starts("month", "2028-03-02T00:00")).toEqual(["01-01", "02-01", "03-01"]);
});
