// Reads the binary meshes of `get_meshes`; package internal/format/scene gives the layout.
import { Box3, Matrix4 } from "three";
import type { Vec } from "../types";

export interface SceneElement {
  guid: string;
  role: string;
  trade: string;
  /** Whether it has an inside, which a section box then shows as solid. */
  closed: boolean;
}

export interface Shape {
  positions: Float32Array;
  indices: Uint32Array;
  bounds: Box3;
  instances: Instance[];
}

export interface Instance {
  shape: Shape;
  element: number;
  matrix: Matrix4;
  bounds: Box3;
}

/** Coordinates are relative to `origin`, so that 32 bits keep millimetres on a distant site. */
export interface Meshes {
  origin: Vec;
  elements: SceneElement[];
  shapes: Shape[];
  instances: Instance[];
  bounds: Box3;
}

interface Header {
  origin: Vec;
  elements: SceneElement[];
  meshes: number;
}

export function readMeshes(buffer: ArrayBuffer): Meshes {
  const data = new DataView(buffer);
  let offset = 0;
  const advance = (words: number) => {
    offset += 4 * words;
    return offset - 4 * words;
  };
  const count = () => data.getUint32(advance(1), true);
  const floats = (length: number) => new Float32Array(buffer, advance(length), length);

  const headerBytes = count();
  const headerText = new TextDecoder().decode(new Uint8Array(buffer, advance(headerBytes / 4), headerBytes));
  const { origin, elements, meshes } = JSON.parse(headerText) as Header;

  const shapes = Array.from({ length: meshes }, (): Shape => {
    const [vertices, triangles, placings] = [count(), count(), count()];
    const positions = floats(3 * vertices);
    const indices = new Uint32Array(buffer, advance(3 * triangles), 3 * triangles);
    const shape: Shape = { positions, indices, bounds: new Box3().setFromArray(positions), instances: [] };
    for (let placed = 0; placed < placings; placed++) {
      const element = count();
      const matrix = new Matrix4();
      for (const column of [0, 4, 8, 12]) {
        for (const [row, value] of floats(3).entries()) matrix.elements[column + row] = value;
      }
      shape.instances.push({ shape, element, matrix, bounds: shape.bounds.clone().applyMatrix4(matrix) });
    }
    return shape;
  });

  const instances = shapes.flatMap((shape) => shape.instances);
  const bounds = instances.reduce((all, instance) => all.union(instance.bounds), new Box3());
  return { origin, elements, shapes, instances, bounds };
}
