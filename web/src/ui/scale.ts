/** Maps values onto pixels along one axis of a chart. */
export interface Scale {
  at: (value: number) => number;
  ticks: number[];
}

/** About `count` round values that cover the range from `low` to `high`. */
export function roundTicks(low: number, high: number, count: number): number[] {
  const span = high - low || Math.abs(high) || 1;
  const magnitude = 10 ** Math.floor(Math.log10(span / count));
  const step = magnitude * ([1, 2, 5].find((factor) => factor * magnitude >= span / count) ?? 10);
  const first = Math.floor(low / step);
  const last = Math.max(Math.ceil(high / step), first + 1);
  return Array.from({ length: last - first + 1 }, (_, index) =>
    Number(((first + index) * step).toPrecision(12)),
  );
}

/** The least and greatest finite value, or 0 and 1 when there is none. */
export function extent(values: readonly number[]): [number, number] {
  const finite = values.filter(Number.isFinite);
  if (finite.length === 0) return [0, 1];
  return [finite.reduce((a, b) => Math.min(a, b)), finite.reduce((a, b) => Math.max(a, b))];
}

/** A scale whose ends are its first and last tick. */
export function linearScale(ticks: number[], from: number, to: number): Scale {
  const [low, high] = extent(ticks);
  return { ticks, at: (value) => from + ((value - low) / (high - low || 1)) * (to - from) };
}
