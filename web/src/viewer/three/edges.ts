import { Triangle, Vector3 } from "three";
import type { Shape } from "./meshes";

/** Faces that meet at less than 32° are one curved surface. */
const smooth = 0.85;

/** The pairs of vertices along a shape's creases and open borders. */
export function creasesOf({ positions, indices }: Shape): Uint32Array {
  const vertices = positions.length / 3;
  const waiting = new Map<number, Vector3>();
  const creases: number[] = [];
  const triangle = new Triangle();
  for (let first = 0; first < indices.length; first += 3) {
    const [a = 0, b = 0, c = 0] = indices.subarray(first, first + 3);
    triangle.a.fromArray(positions, 3 * a);
    triangle.b.fromArray(positions, 3 * b);
    triangle.c.fromArray(positions, 3 * c);
    const normal = triangle.getNormal(new Vector3());
    const meet = (from: number, to: number) => {
      const key = Math.min(from, to) * vertices + Math.max(from, to);
      const other = waiting.get(key);
      if (!other) return void waiting.set(key, normal);
      waiting.delete(key);
      const flat = normal.lengthSq() === 0 || other.lengthSq() === 0 || Math.abs(other.dot(normal)) > smooth;
      if (!flat) creases.push(from, to);
    };
    meet(a, b);
    meet(b, c);
    meet(c, a);
  }
  for (const key of waiting.keys()) creases.push(Math.floor(key / vertices), key % vertices);
  return Uint32Array.from(creases);
}
