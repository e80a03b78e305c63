import { Vector3 } from "three";

export type Preset = "site" | "station" | "queue" | "above";

/** How much of its preset distance the camera keeps at each zoom step. */
const distances = [1.7, 1.3, 1, 0.75, 0.55];

export interface Framing {
  site: { centre: Vector3; width: number };
  station: Vector3;
  /** The picture's width over its height. */
  aspect: number;
}

/** Where the camera stands and what it looks at. Zoom runs from 1 to 5. */
export function viewFor(preset: Preset, zoom: number, { site, station, aspect }: Framing) {
  const wholeSite = Math.max(84, (3.4 * site.width) / aspect);
  const views = {
    site: { target: site.centre, from: new Vector3(0.16, 0.62, 1), distance: wholeSite },
    station: { target: station.clone().setY(2), from: new Vector3(0.4, 0.55, 1), distance: 62 },
    queue: { target: station.clone().setY(2), from: new Vector3(-0.6, 0.3, 1), distance: 76 },
    above: { target: site.centre, from: new Vector3(0, 1, 0.02), distance: wholeSite * 1.25 },
  };
  const { target, from, distance } = views[preset];
  return { target, position: from.setLength(distance * (distances[zoom - 1] ?? 1)).add(target) };
}
