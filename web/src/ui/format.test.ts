import { describe, expect, test } from "vitest";
import { formatters } from "./format";
import { feetAndInches, parseLength } from "./length";
import { roundTicks } from "./scale";

const chicago = formatters({ currency: "USD", timeZone: "America/Chicago", units: "metric" }, "en-US");

describe("money", () => {
  test("keeps digits that a float would lose", () => {
    expect(chicago.money("90071992547409.93")).toBe("$90,071,992,547,409.93");
  });

  test("signs a change, but not a change of nothing", () => {
    expect(["12", "-12", "0"].map((amount) => chicago.money(amount, { signed: true, whole: true }))).toEqual([
      "+$12",
      "-$12",
      "$0",
    ]);
  });
});

describe("dates", () => {
  test("a moment is shown on the site's clock", () => {
    expect(chicago.dateTime("2026-03-03T02:30:00Z")).toBe("Mar 2, 2026, 20:30");
  });

  test("a schedule's date is never shifted", () => {
    expect(chicago.date("2026-03-03")).toBe("Mar 3, 2026");
    expect(chicago.dateTime("2026-03-03T00:30")).toBe("Mar 3, 2026, 00:30");
  });

  test("a time that was never set is a dash", () => {
    expect([chicago.dateTime("0001-01-01T00:00:00Z"), chicago.date(undefined)]).toEqual(["–", "–"]);
  });
});

describe("lengths", () => {
  test.each([
    ["1.5", 1.5],
    ["1,5 m", 1.5],
    ["450mm", 0.45],
    ["-20 cm", -0.2],
    ["6 ft", 1.8288],
    [`4' 6"`, 1.3716],
    ["4′-6 1/2″", 1.3843],
    [`4'6`, 1.3716],
    [`11/16"`, 0.017463],
    ["36 inches", 0.9144],
  ])("%s is %d m", (text, metres) => {
    expect(parseLength(text, "m")).toBeCloseTo(metres, 5);
  });

  test.each(["", "wide", "1,500", "3 kg", "in", `1/0"`, "1.2.3"])("%j has no single reading", (text) => {
    expect(parseLength(text, "m")).toBeUndefined();
  });

  test("every eighth of an inch reads back as it was written", () => {
    for (let eighths = -200; eighths <= 400; eighths++) {
      const metres = (eighths * 0.0254) / 8;
      expect(parseLength(feetAndInches(metres), "ft"), feetAndInches(metres)).toBeCloseTo(metres, 5);
    }
  });

  test("rounding carries into the next unit", () => {
    expect([feetAndInches(0.3047), chicago.length(0.9998), chicago.length(0.45)]).toEqual([
      "1′-0″",
      "1 m",
      "450 mm",
    ]);
  });
});

test("a chart's ticks are round and cover its data", () => {
  expect(roundTicks(3, 97, 4)).toEqual([0, 50, 100]);
  expect(roundTicks(-0.25, 0.1, 4)).toEqual([-0.3, -0.2, -0.1, 0, 0.1]);
  expect(roundTicks(0, 0, 4)).toEqual([0, 0.5]);
});
