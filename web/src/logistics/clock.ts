// A board counts minutes from its day's midnight, or slots from 0. These spell and read both.
import type { Board } from "./types";

type Timed = Pick<Board, "unit">;

const minutesPerDay = 1440;

/** "07:30", "01:15+1" after midnight, or a slot's number. */
export function clock({ unit }: Timed, time: number): string {
  if (unit === "slots") return String(time);
  const two = (value: number) => String(Math.floor(value)).padStart(2, "0");
  const days = Math.floor(time / minutesPerDay);
  return `${two((time % minutesPerDay) / 60)}:${two(time % 60)}${days > 0 ? `+${days}` : ""}`;
}

export function length({ unit }: Timed, duration: number): string {
  if (unit !== "slots") return `${duration} min`;
  return duration === 1 ? "1 slot" : `${duration} slots`;
}

/** Slots are named from 1, so work from 5 to 7 fills slots 6–7. */
export function period(board: Timed, from: number, until: number): string {
  if (board.unit !== "slots") return `${clock(board, from)}–${clock(board, until)}`;
  return until - from === 1 ? `slot ${until}` : `slots ${from + 1}–${until}`;
}

/** Reads what `clock` writes, and also "7", "730", "7.30" and "2:15 pm". */
export function parseClock({ unit }: Timed, text: string): number | undefined {
  if (unit === "slots") return /^\s*\d+\s*$/.test(text) ? Number(text) : undefined;
  const parts = /^(\d{1,2})(?:[:.h]?([0-5]\d))?\s*(?:([ap])m?)?\s*(?:\+([1-6]))?$/i.exec(text.trim());
  if (!parts) return undefined;
  const [, hours = "", minutes = "0", half, days = "0"] = parts;
  let hour = Number(hours);
  if (half && (hour < 1 || hour > 12)) return undefined;
  if (half) hour = (hour % 12) + (half.toLowerCase() === "p" ? 12 : 0);
  const time = hour * 60 + Number(minutes);
  return time > minutesPerDay ? undefined : time + Number(days) * minutesPerDay;
}

/** Round times between two others, no closer than `least` apart. */
export function ticks(board: Timed, from: number, until: number, least: number): number[] {
  const steps = board.unit === "slots" ? [1, 2, 5, 10, 50, 100, 1000] : [5, 15, 30, 60, 120, 240, 720, 1440];
  const step = steps.find((candidate) => candidate >= least) ?? 2 * minutesPerDay;
  const times: number[] = [];
  for (let time = Math.ceil(from / step) * step; time <= until; time += step) times.push(time);
  return times;
}
