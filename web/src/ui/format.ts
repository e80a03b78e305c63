import { useMemo } from "react";
import { type Locale, useProject } from "../api/project";
import { feetAndInches } from "./length";

type Missing = null | undefined;

/** What stands in for a value that is not known. */
const unknown = "–";
const squareFeetPerSquareMetre = 10.7639104;

/** "needs_revision" becomes "Needs revision". */
export function humanize(name: string): string {
  const words = name.replaceAll("_", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** "1 clash", "3 clashes". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString()} ${count === 1 ? one : many}`;
}

export function fileSize(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 1e6 ? `${Math.round(bytes / 1000)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

/**
 * A time with a zone is shown in the project's zone. One without, such as a schedule's
 * "2026-03-02" or "2026-03-02T08:00", is already the site's clock and is never shifted.
 */
function dateWriter(language: string | undefined, timeZone: string, parts: Intl.DateTimeFormatOptions) {
  const zoned = new Intl.DateTimeFormat(language, { ...parts, timeZone });
  const wallClock = new Intl.DateTimeFormat(language, { ...parts, timeZone: "UTC" });
  return (value: string | Date | Missing): string => {
    if (!value) return unknown;
    const local = typeof value === "string" && /^(\d{4}-\d\d-\d\d)(?:[T ]([\d:.]+))?$/.exec(value);
    const moment = new Date(local ? `${local[1]}T${local[2] ?? "00:00"}Z` : value);
    if (Number.isNaN(moment.getTime())) return String(value);
    // Go writes a time that was never set as the year 1.
    if (moment.getUTCFullYear() <= 1) return unknown;
    return (local ? wallClock : zoned).format(moment);
  };
}

/** Writers of money, dates and lengths, for a project's settings and the reader's language. */
export function formatters({ currency, timeZone, units }: Locale, language?: string) {
  const imperial = units === "imperial";
  const number = (value: number | Missing, digits = 2) =>
    value?.toLocaleString(language, { maximumFractionDigits: digits, signDisplay: "negative" }) ?? unknown;
  const date = dateWriter(language, timeZone, { day: "numeric", month: "short", year: "numeric" });
  const time = dateWriter(language, timeZone, { hour: "2-digit", minute: "2-digit", hourCycle: "h23" });

  return {
    number,
    date,
    time,
    /** "Mon, Mar 2". */
    day: dateWriter(language, timeZone, { weekday: "short", day: "numeric", month: "short" }),
    dateTime: (value: string | Date | Missing) =>
      date(value) === unknown ? unknown : `${date(value)}, ${time(value)}`,
    /** Today's date on the site, as YYYY-MM-DD. */
    today: () => new Intl.DateTimeFormat("sv", { timeZone }).format(new Date()),

    /** Takes the server's decimal text, which never passes through a float. */
    money(
      amount: string | number | Missing,
      options: { signed?: boolean; whole?: boolean; exact?: boolean; currency?: string } = {},
    ) {
      if (amount === undefined || amount === null || amount === "") return unknown;
      return new Intl.NumberFormat(language, {
        style: "currency",
        currency: options.currency || currency,
        signDisplay: options.signed ? "exceptZero" : "negative",
        maximumFractionDigits: options.whole ? 0 : options.exact ? 6 : undefined,
      }).format(amount as Intl.StringNumericLiteral);
    },

    /** Takes metres. */
    length(metres: number | Missing): string {
      if (metres === undefined || metres === null) return unknown;
      if (imperial) return feetAndInches(metres);
      return Math.abs(metres) < 0.9995 ? `${number(metres * 1000, 0)} mm` : `${number(metres, 2)} m`;
    },

    /** Takes square metres. */
    area(squareMetres: number | Missing): string {
      if (squareMetres === undefined || squareMetres === null) return unknown;
      return imperial
        ? `${number(squareMetres * squareFeetPerSquareMetre, 0)} ft²`
        : `${number(squareMetres, 1)} m²`;
    },

    /** Takes a fraction of one. */
    percent: (fraction: number | Missing, digits = 0) =>
      fraction?.toLocaleString(language, { style: "percent", maximumFractionDigits: digits }) ?? unknown,
  };
}

/** The lines of a text area that hold something. */
export function linesOf(text: string): string[] {
  return text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}

export type Format = ReturnType<typeof formatters>;

export function useFormat(): Format {
  const { currency, timeZone, units } = useProject();
  return useMemo(() => formatters({ currency, timeZone, units }), [currency, timeZone, units]);
}
