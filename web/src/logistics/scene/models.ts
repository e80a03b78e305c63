// The solids of the 3D floor, in metres. Y is up, and a lane runs along Z with its plant at the back.
import { BoxGeometry, ConeGeometry, Group, Mesh, MeshLambertMaterial } from "three";
import type { Look } from "../site";

type Triple = [number, number, number];

export const laneWidth = 4.6;
export const laneLength = 11;

/** Makes meshes from shared geometry and materials, and frees them together. */
export class Kit {
  private readonly cube = new BoxGeometry();
  private readonly cone = new ConeGeometry(0.45, 1.2, 12);
  private readonly materials = new Map<string, MeshLambertMaterial>();

  private material(color: string): MeshLambertMaterial {
    const material = this.materials.get(color) ?? new MeshLambertMaterial({ color });
    this.materials.set(color, material);
    return material;
  }

  /** A box whose base is centred on `at`. */
  box(color: string, size: Triple, [x, y, z]: Triple): Mesh {
    const mesh = new Mesh(this.cube, this.material(color));
    mesh.scale.set(...size);
    mesh.position.set(x, y + size[1] / 2, z);
    mesh.castShadow = size[1] > 0.2;
    mesh.receiveShadow = true;
    return mesh;
  }

  marker(color: string, [x, y, z]: Triple): Mesh {
    const mesh = new Mesh(this.cone, this.material(color));
    mesh.position.set(x, y + 0.6, z);
    return mesh;
  }

  dispose() {
    this.cube.dispose();
    this.cone.dispose();
    for (const material of this.materials.values()) material.dispose();
  }
}

const concrete = "#c9ced6";
const steel = "#6b7482";
const machine = "#e0a526";
const dark = "#2a2f37";

export function plant(kit: Kit, look: Look): Group {
  const parts: Record<Look, [string, Triple, Triple][]> = {
    gate: [
      [steel, [0.3, 5, 0.3], [-2, 0, -4.6]],
      [steel, [0.3, 5, 0.3], [2, 0, -4.6]],
      [concrete, [4.6, 0.4, 2.4], [0, 5, -4.6]],
      [machine, [3.7, 0.22, 0.15], [0, 1.2, -4.6]],
    ],
    dock: [
      [concrete, [4.6, 1.2, 2.2], [0, 0, -5.4]],
      [concrete, [4.6, 5.6, 0.6], [0, 0, -6.8]],
      [steel, [3.2, 3.4, 0.1], [0, 1.2, -6.45]],
    ],
    hoist: [
      [steel, [0.9, 12, 0.9], [0, 0, -7]],
      [machine, [2.6, 2.6, 2], [0, 3, -5.5]],
      [concrete, [4, 0.5, 3.5], [0, 0, -6]],
    ],
    crane: [
      [concrete, [3, 0.8, 3], [0, 0, -6.5]],
      [machine, [0.9, 12, 0.9], [0, 0.8, -6.5]],
      [machine, [0.7, 0.7, 13], [0, 12.8, -4]],
      [concrete, [1.4, 1.4, 1.8], [0, 11.4, -9.5]],
      [dark, [0.08, 6, 0.08], [0, 6.8, 1]],
    ],
    yard: [
      [concrete, [1.8, 1.6, 1.8], [-1, 0, -5.6]],
      [steel, [1.6, 0.9, 1.6], [1.1, 0, -5.6]],
    ],
  };
  return new Group().add(...parts[look].map((part) => kit.box(...part)));
}

/** A truck that faces the plant. Its body has the colour of its status. */
export function truck(kit: Kit, color: string): Group {
  const wheels = [-2.3, 1.2, 2.3].map((z) => kit.box(dark, [2.5, 0.8, 0.8], [0, 0, z]));
  return new Group().add(
    kit.box(color, [2.4, 2.4, 4.6], [0, 0.7, 0.9]),
    kit.box("#eef0f3", [2.2, 1.9, 1.6], [0, 0.6, -2.3]),
    kit.box(dark, [2.25, 0.6, 1], [0, 1.6, -2.65]),
    ...wheels,
  );
}
