import type { Option } from "./Field";
import { humanize } from "./format";

/** Choices whose labels are their values, put in words. */
export function optionsOf<Value extends string>(values: readonly Value[] = []): Option<Value>[] {
  return values.map((value) => ({ value, label: humanize(value) }));
}

/** The ways to read the dates of an imported table. */
export const dateOrders = [
  { value: "dmy", label: "Day first" },
  { value: "mdy", label: "Month first" },
  { value: "ymd", label: "Year first" },
] as const;

/** The ways to read its numbers. */
export const decimalMarks = [
  { value: "point", label: "Point: 1,234.5" },
  { value: "comma", label: "Comma: 1.234,5" },
] as const;
