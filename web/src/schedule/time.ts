// A schedule's times are wall-clock readings with no zone. For drawing they are minutes since 1970, read as UTC.

export const minutesADay = 1440;

/** Reads the server's "2026-03-02T08:00". */
export function toMinutes(time: string): number {
  return Date.parse(`${time}Z`) / 60_000;
}

/** Writes minutes as the server would. */
export function fromMinutes(minutes: number): string {
  return new Date(minutes * 60_000).toISOString().slice(0, 16);
}

/** Whole dates from one time to another. */
export function daysBetween(from: string, to: string): number {
  return Math.floor(toMinutes(to) / minutesADay) - Math.floor(toMinutes(from) / minutesADay);
}

/** "+3 days", "−1 day" or "No change". */
export function signedDays(days: number): string {
  if (days === 0) return "No change";
  const size = Math.abs(days);
  return `${days > 0 ? "+" : "−"}${size.toLocaleString()} ${size === 1 ? "day" : "days"}`;
}

export type Unit = "day" | "week" | "month" | "quarter" | "year";

export interface Tick {
  from: number;
  to: number;
}

function floorTo(unit: Unit, date: Date): Date {
  const [year, month, day] = [date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate()];
  const starts = {
    day: [month, day],
    week: [month, day - ((date.getUTCDay() + 6) % 7)],
    month: [month, 1],
    quarter: [month - (month % 3), 1],
    year: [0, 1],
  } as const;
  return new Date(Date.UTC(year, ...starts[unit]));
}

/** The days, weeks from Monday, months, quarters or years that cover a stretch of time. */
export function ticks(unit: Unit, from: number, to: number): Tick[] {
  const atLeastOne = { day: 1, week: 7, month: 32, quarter: 93, year: 367 }[unit] * minutesADay;
  const floor = (minutes: number) => floorTo(unit, new Date(minutes * 60_000)).getTime() / 60_000;
  const all: Tick[] = [];
  for (let at = floor(from); at < to; ) {
    const next = floor(at + atLeastOne);
    all.push({ from: at, to: next });
    at = next;
  }
  return all;
}

const writer = (parts: Intl.DateTimeFormatOptions) => {
  const format = new Intl.DateTimeFormat(undefined, { ...parts, timeZone: "UTC" });
  return (minutes: number) => format.format(minutes * 60_000);
};

export const writeDay = writer({ day: "numeric" });
export const writeDayAndMonth = writer({ day: "numeric", month: "short" });
export const writeMonth = writer({ month: "short" });
export const writeMonthAndYear = writer({ month: "short", year: "numeric" });
export const writeYear = writer({ year: "numeric" });

const monthNames = Array.from({ length: 12 }, (_, month) => writeMonth(Date.UTC(2000, month) / 60_000));

/** "02-Mar-26", as schedulers write it. */
export function writeDate(minutes: number): string {
  const text = fromMinutes(minutes);
  return `${text.slice(8, 10)}-${monthNames[Number(text.slice(5, 7)) - 1]}-${text.slice(2, 4)}`;
}
