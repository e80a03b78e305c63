import { type Ray, Vector3 } from "three";
import type { Instance } from "./meshes";

export interface Strike {
  element: number;
  point: Vector3;
  /** The corners of the triangle struck, for a measurement to snap to. */
  corners: Vector3[];
}

/** The first surface along a ray, among the elements that are shown and the points in sight. */
export function strike(
  ray: Ray,
  instances: readonly Instance[],
  inSight: (point: Vector3) => boolean,
  shown: (element: number) => boolean,
) {
  let nearest: Strike | undefined;
  let least = Infinity;
  const [a, b, c, point] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];
  for (const { shape, matrix, bounds, element } of instances) {
    if (!ray.intersectsBox(bounds) || !shown(element)) continue;
    const local = ray.clone().applyMatrix4(matrix.clone().invert());
    const { positions, indices } = shape;
    for (let first = 0; first < indices.length; first += 3) {
      a.fromArray(positions, 3 * (indices[first] ?? 0));
      b.fromArray(positions, 3 * (indices[first + 1] ?? 0));
      c.fromArray(positions, 3 * (indices[first + 2] ?? 0));
      if (!local.intersectTriangle(a, b, c, false, point)) continue;
      const distance = point.applyMatrix4(matrix).distanceTo(ray.origin);
      if (distance >= least || !inSight(point)) continue;
      least = distance;
      const corners = [a, b, c].map((corner) => corner.clone().applyMatrix4(matrix));
      nearest = { element, point: point.clone(), corners };
    }
  }
  return nearest;
}
