// Turns any number of elements into a few draw calls. Shapes that repeat are instanced, and the
// rest are merged. Every vertex knows its element, so colour and visibility never touch geometry.
import {
  BufferAttribute,
  BufferGeometry,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  Vector3,
} from "three";
import { creasesOf } from "./edges";
import type { Instance, Meshes, Shape } from "./meshes";

export interface Batch {
  faces: BufferGeometry;
  edges: BufferGeometry;
  instanced: boolean;
}

/** The copied vertices that are worth a draw call of their own. */
const instancingThreshold = 20_000;
const mergedVertices = 500_000;
/** Past this many distinct triangles, tracing edges would delay the first picture by seconds. */
const edgeBudget = 600_000;

type Creases = (shape: Shape) => Uint32Array;

export function batchesOf({ shapes }: Meshes): Batch[] {
  const triangles = shapes.reduce((sum, shape) => sum + shape.indices.length / 3, 0);
  const traced = new Map(
    shapes.map((shape) => [shape, triangles > edgeBudget ? undefined : creasesOf(shape)]),
  );
  const creases: Creases = (shape) => traced.get(shape) ?? new Uint32Array();

  const batches: Batch[] = [];
  let pending: Instance[] = [];
  let pendingVertices = 0;
  for (const shape of shapes) {
    const vertices = shape.positions.length / 3;
    if ((shape.instances.length - 1) * vertices > instancingThreshold) {
      batches.push(instance(shape, creases));
      continue;
    }
    pending.push(...shape.instances);
    pendingVertices += shape.instances.length * vertices;
    if (pendingVertices > mergedVertices) {
      batches.push(merge(pending, creases));
      pending = [];
      pendingVertices = 0;
    }
  }
  return [...batches, merge(pending, creases)];
}

function instance(shape: Shape, creases: Creases): Batch {
  const matrices = Float32Array.from(shape.instances.flatMap(({ matrix }) => matrix.elements));
  const attributes = {
    position: new BufferAttribute(shape.positions, 3),
    placement: new InstancedBufferAttribute(matrices, 16),
    element: new InstancedBufferAttribute(
      Float32Array.from(shape.instances.map(({ element }) => element)),
      1,
    ),
  };
  const geometry = (indices: Uint32Array) => {
    const result = new InstancedBufferGeometry().setIndex(new BufferAttribute(indices, 1));
    for (const [name, attribute] of Object.entries(attributes)) result.setAttribute(name, attribute);
    result.instanceCount = shape.instances.length;
    return result;
  };
  return { faces: geometry(shape.indices), edges: geometry(creases(shape)), instanced: true };
}

function merge(instances: readonly Instance[], creases: Creases): Batch {
  const total = (size: (shape: Shape) => number) =>
    instances.reduce((sum, { shape }) => sum + size(shape), 0);
  const positions = new Float32Array(total((shape) => shape.positions.length));
  const elements = new Float32Array(positions.length / 3);
  const faces = new Uint32Array(total((shape) => shape.indices.length));
  const edges = new Uint32Array(total((shape) => creases(shape).length));
  const next = { vertex: 0, face: 0, edge: 0 };
  const point = new Vector3();
  for (const { shape, matrix, element } of instances) {
    const first = next.vertex;
    for (let at = 0; at < shape.positions.length; at += 3) {
      point
        .fromArray(shape.positions, at)
        .applyMatrix4(matrix)
        .toArray(positions, 3 * next.vertex);
      elements[next.vertex++] = element;
    }
    for (const index of shape.indices) faces[next.face++] = first + index;
    for (const index of creases(shape)) edges[next.edge++] = first + index;
  }
  const position = new BufferAttribute(positions, 3);
  const element = new BufferAttribute(elements, 1);
  const geometry = (indices: Uint32Array) =>
    new BufferGeometry()
      .setAttribute("position", position)
      .setAttribute("element", element)
      .setIndex(new BufferAttribute(indices, 1));
  return { faces: geometry(faces), edges: geometry(edges), instanced: false };
}
