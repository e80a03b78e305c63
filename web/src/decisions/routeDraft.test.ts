import { expect, test } from "vitest";
import { moveLeg, offsetAround } from "./routeDraft";

const offset = offsetAround(
  [
    [0, 0, 3],
    [10, 0, 3],
  ],
  [5, 0, 3.1],
);

test("a first route steps one metre aside, with both ends on the run", () => {
  expect(offset.map(([x, y]) => `${x},${y}`).join(" ")).toBe("3,0 3.5,0 4.5,1 5.5,1 6.5,0 7,0");
});

test("moving the middle leg keeps the bends at 45 degrees", () => {
  const moved = moveLeg(offset, 2, [0.3, 0.5, 0]);
  expect(moved.map(([x, y]) => `${x},${y}`).join(" ")).toBe("2.5,0 3,0 4.5,1.5 5.5,1.5 7,0 7.5,0");
});
