import { expect, test } from "vitest";
import { snapped } from "./geometry";

const outline = [
  { x: 0, y: 0 },
  { x: 420, y: 0 },
  { x: 420, y: 360 },
  { x: 0, y: 360 },
];

test("a footprint snaps to the grid in the open, and flush when a wall or a neighbour is near", () => {
  const shelf = { w: 28, d: 80 };
  expect(snapped({ ...shelf, x: 203, y: 96 }, outline, [])).toEqual({ x: 200, y: 100 });
  expect(snapped({ ...shelf, x: 387, y: 5 }, outline, [])).toEqual({ x: 392, y: 0 });
  const armchair = { x: 100, y: 100, w: 85, d: 85 };
  expect(snapped({ ...shelf, x: 189, y: 141 }, outline, [armchair])).toEqual({ x: 185, y: 140 });
  expect(snapped({ ...shelf, x: 189, y: 241 }, outline, [armchair])).toEqual({ x: 190, y: 240 });
});
