import { expect, test } from "vitest";
import { clipSegment, rectAround, sectionPathOf, stationOf, stretchesInside } from "./geometry";

const point = (x: number, y: number) => ({ x, y });
const corner = [point(0, 0), point(8, 0), point(8, 4)];

test("a section follows a route past its ends, and skips its drops", () => {
  const route = [point(0, 0), point(8, 0), point(8, 0), point(8, 4)];
  expect(sectionPathOf(route)).toEqual([point(-1, 0), point(8, 0), point(8, 5)]);
  expect(sectionPathOf([point(2, 2), point(2, 2)])).toEqual([point(1, 2), point(3, 2)]);
});

test("a point round the corner lands further along the section", () => {
  expect(stationOf(corner, { x: 8.5, y: 3, z: 2.7 })).toEqual({ x: 11, y: 2.7, away: 0.5 });
});

test("a constraint over the corner covers a stretch of both legs", () => {
  const outline = [point(6, -1), point(9, -1), point(9, 1), point(6, 1)];
  expect(stretchesInside(corner, outline)).toEqual([
    [6, 8],
    [8, 9],
  ]);
});

test("a grid line is clipped to the view, or left out", () => {
  const view = rectAround([point(0, 0), point(10, 10)]);
  expect(clipSegment(point(5, -10), point(5, 30), view)).toEqual([point(5, 0), point(5, 10)]);
  expect(clipSegment(point(11, -10), point(11, 30), view)).toBeUndefined();
});
