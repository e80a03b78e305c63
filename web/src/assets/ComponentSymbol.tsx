import type { Component } from "./types";

const ring = "M16 3a13 13 0 1 0 0 26a13 13 0 1 0 0-26";
const casing = "M3 6h26v20H3z";

/** Line symbols after those of piping and instrument diagrams, 32 units square. */
export const symbols: Record<NonNullable<Component["symbol"]>, string> = {
  fan: `${ring}M16 16c-5-3-4-9 0-9s5 6 0 9c0 6-5.8 8-7.8 4.5S11 13 16 16c5-3 9.8 1 7.8 4.5S16 22 16 16`,
  compressor: `${ring}M9 5l19 7M9 27l19-7`,
  coil: `${casing}M3 16h4l3-6l4 12l4-12l4 12l3-6h4`,
  valve: "M4 12l24 14V12L4 26zM16 19V8M11 8a5 4 0 0 1 10 0z",
  pump: `${ring}M10 4.5L29 16L10 27.5`,
  filter: `${casing}M12 6v4m0 4v4m0 4v4M20 6v4m0 4v4m0 4v4`,
  damper: `${casing}M9 22l14-12M16 14.5a1.5 1.5 0 1 0 0 3a1.5 1.5 0 1 0 0-3`,
  sensor: `${ring}M3 16h26`,
  controller: `${casing}M8 11h16v5H8zM9 21h2m4 0h2m4 0h2`,
  tank: "M8 8a8 5 0 0 1 16 0v16a8 5 0 0 1-16 0zM8 14h16",
  door: "M8 29V3h16v26M4 29h24M20 15v4",
};

export function ComponentSymbol({ symbol }: Pick<Component, "symbol">) {
  return (
    <svg className="assets-symbol" viewBox="0 0 32 32" aria-hidden="true">
      <path d={symbol ? symbols[symbol] : casing} />
    </svg>
  );
}
