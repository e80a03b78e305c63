import type { Result } from "../api";

export type Shift = Result<"get_board">;
export type Board = Shift["board"];
export type Resource = Board["resources"][number];
export type Job = Board["jobs"][number];
export type Disruption = NonNullable<Board["disruptions"]>[number];

export type Preview = Result<"preview_order">;
export type Run = Preview["normal"];
export type Metrics = Run["metrics"];
export type Visit = Run["visits"][number];
export type Booking = Visit["bookings"][number];
export type Lane = Run["lanes"][number];

export interface Span {
  from: number;
  until: number;
}

/** What a write to the open shift must quote. */
export interface Quoted {
  shift: string;
  expected_version: number;
}
