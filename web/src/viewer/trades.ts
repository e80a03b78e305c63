import type { Ink } from "./types";

const inks: Record<string, Ink> = {
  mechanical: "series-3",
  electrical: "series-2",
  plumbing: "series-4",
  fire: "series-5",
};

/** The colour of a trade's services, the same in every view. */
export function inkOfTrade(trade: string | undefined): Ink {
  return inks[trade ?? ""] ?? "series-6";
}
