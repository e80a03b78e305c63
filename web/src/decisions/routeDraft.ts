// A route while a person is moving its corners.
import type { Api } from "../api";
import type { Corner } from "./decision";

export interface RouteDraft {
  /** The option that it came from, if any. */
  option?: string;
  route: Corner[];
  section?: Api.MepSection;
  moves?: string;
}

const plus = (a: Corner, b: Corner, times = 1): Corner => [
  a[0] + b[0] * times,
  a[1] + b[1] * times,
  a[2] + b[2] * times,
];
const dot = (a: Corner, b: Corner) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const length = (a: Corner) => Math.sqrt(dot(a, a));
const unit = (a: Corner) => plus([0, 0, 0], a, 1 / (length(a) || 1));
const rounded = ([x, y, z]: Corner): Corner =>
  [x, y, z].map((value) => Math.round(value * 1000) / 1000) as Corner;

export function moveCorner(route: readonly Corner[], index: number, by: Corner): Corner[] {
  return route.map((corner, i) => (i === index ? rounded(plus(corner, by)) : corner));
}

/**
 * Moves the leg that starts at `index` sideways. The corners before and after it slide along
 * the run, so that the legs which lead to it keep their angles.
 */
export function moveLeg(route: readonly Corner[], index: number, by: Corner): Corner[] {
  const [before, from, to, after] = [-1, 0, 1, 2].map((offset) => route[index + offset]);
  if (!before || !from || !to || !after) return [...route];
  const ahead = unit(plus(to, from, -1));
  const sideways = plus(by, ahead, -dot(by, ahead));

  const slide = (outer: Corner, inner: Corner) => {
    const leg = plus(outer, inner, -1);
    const along = dot(leg, ahead);
    const across = plus(leg, ahead, -along);
    return length(across) < 0.001 ? 0 : along * (length(plus(across, sideways, -1)) / length(across) - 1);
  };
  return route.map((corner, i) => {
    if (i < index) return rounded(plus(corner, ahead, slide(before, from)));
    if (i > index + 1) return rounded(plus(corner, ahead, slide(after, to)));
    return rounded(plus(corner, sideways));
  });
}

/** A plain offset of one metre around a point on a run, to start from. */
export function offsetAround(run: readonly Corner[], point: Corner): Corner[] {
  const legs = run.slice(1).map((to, index) => {
    const from = run[index] ?? to;
    const ahead = unit(plus(to, from, -1));
    const station = Math.min(Math.max(dot(plus(point, from, -1), ahead), 0), length(plus(to, from, -1)));
    const centre = plus(from, ahead, station);
    return { ahead, centre, away: length(plus(point, centre, -1)) };
  });
  const [nearest] = legs.sort((a, b) => a.away - b.away);
  if (!nearest) return [];
  const { ahead, centre } = nearest;
  const side: Corner = Math.abs(ahead[2]) > 0.99 ? [1, 0, 0] : unit([-ahead[1], ahead[0], 0]);
  const stations = [-2, -1.5, -0.5, 0.5, 1.5, 2];
  return stations.map((station) =>
    rounded(plus(plus(centre, ahead, station), side, Math.abs(station) < 1 ? 1 : 0)),
  );
}
