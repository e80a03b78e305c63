import { expect, test } from "vitest";
import { clock, parseClock, period } from "./clock";

const minutes = { unit: "minutes" } as const;

test.each([
  ["7", 420],
  ["730", 450],
  ["07:30", 450],
  ["2:15 pm", 855],
  ["12 am", 0],
  ["01:15+1", 1515],
  ["7.5", undefined],
  ["25:00", undefined],
  ["13 pm", undefined],
])("%s reads as %s", (text, time) => {
  expect(parseClock(minutes, text)).toBe(time);
});

test("times and periods are spelled as the gate sheet spells them", () => {
  expect(clock(minutes, 1515)).toBe("01:15+1");
  expect(period({ unit: "slots" }, 5, 7)).toBe("slots 6–7");
});
