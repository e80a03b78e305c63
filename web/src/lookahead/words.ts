// How the Lookahead's states are shown.
import { CheckCheck, CircleCheck, CircleHelp, type LucideIcon, OctagonX } from "lucide-react";
import type { Input, Result } from "../api";
import type { Tone } from "../ui";

export type Board = Result<"get_lookahead">;
export type BoardRow = Board["packages"][number];
export type State = BoardRow["state"];
export type Package = Result<"get_package">;
export type Evidence = Result<"list_evidence">["evidence"][number];
export type Constraint = Result<"list_constraints">["constraints"][number];
export type Register = NonNullable<Input<"import_register">["register"]>;

export const states: Record<State, { tone: Tone; icon: LucideIcon }> = {
  reviewable: { tone: "ok", icon: CircleCheck },
  blocked: { tone: "danger", icon: OctagonX },
  unverified: { tone: "warn", icon: CircleHelp },
  accepted: { tone: "neutral", icon: CheckCheck },
};

export const disclaimer =
  "Reviewable means that nothing on record stands in the way. It replaces nobody’s inspection or safety duty.";

export const registers: { value: Register; label: string }[] = [
  { value: "packages", label: "Work packages" },
  { value: "drawings", label: "Drawings" },
  { value: "inspections", label: "Inspections" },
  { value: "submittals", label: "Submittals" },
  { value: "rfis", label: "RFIs" },
  { value: "deliveries", label: "Deliveries" },
  { value: "constraints", label: "Constraints" },
  { value: "acceptances", label: "Acceptances" },
  { value: "reports", label: "Daily reports" },
];

/** "a; b" becomes ["a", "b"]. */
export function splitList(text: string): string[] {
  return text
    .split(/[;\n]/)
    .map((part) => part.trim())
    .filter(Boolean);
}

/** Leaves out the fields that were not filled in. */
export function filled<Fields extends object>(fields: Fields): Partial<Fields> {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== "")) as Partial<Fields>;
}

const dayMilliseconds = 86_400_000;

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * dayMilliseconds).toISOString().slice(0, 10);
}

export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / dayMilliseconds;
}

/** "Mar 2", for a day given as YYYY-MM-DD. */
export function shortDay(day: string | undefined): string {
  if (!day) return "–";
  return new Date(day).toLocaleDateString(undefined, { day: "numeric", month: "short", timeZone: "UTC" });
}

export interface Share {
  part: number;
  whole: number;
}

/** With nothing to count, a share is neither 0 nor 100%. */
export function percentOf({ part, whole }: Share): string {
  return whole === 0 ? "–" : `${Math.round((100 * part) / whole)}%`;
}
