// The walls are single faces that look inward, so those between the camera and the room are not drawn.
import {
  BoxGeometry,
  DirectionalLight,
  DoubleSide,
  Group,
  HemisphereLight,
  MathUtils,
  Mesh,
  MeshStandardMaterial,
  PlaneGeometry,
  Shape,
  ShapeGeometry,
  Vector2,
  Vector3,
} from "three";
import { centreOf } from "../geometry";
import type { Room } from "../types";

const sill = 90;
const head = 210;

function finished(geometry: Mesh["geometry"], color: number, castsShadow = true): Mesh {
  const mesh = new Mesh(
    geometry,
    new MeshStandardMaterial({ color, roughness: 0.95, shadowSide: DoubleSide }),
  );
  mesh.castShadow = castsShadow;
  mesh.receiveShadow = true;
  return mesh;
}

function wallOf(room: Room, { name, a, b, inward }: Room["walls"][number]): Mesh[] {
  const length = Math.hypot(b.x - a.x, b.y - a.y);
  const place = (mesh: Mesh, from: number, to: number, height: number, out = 0) => {
    const share = (from + to) / 2 / length;
    mesh.position.set(
      a.x + (b.x - a.x) * share - inward.x * out,
      height,
      a.y + (b.y - a.y) * share - inward.y * out,
    );
    mesh.rotation.y = Math.atan2(inward.x, inward.y);
    return mesh;
  };
  const face = (
    from: number,
    to: number,
    bottom: number,
    top: number,
    color = 0xf2efe9,
    castsShadow = true,
  ) =>
    place(
      finished(new PlaneGeometry(Math.max(0, to - from), Math.max(0, top - bottom)), color, castsShadow),
      from,
      to,
      (bottom + top) / 2,
    );
  const plinth = (from: number, to: number) =>
    place(finished(new BoxGeometry(Math.max(0, to - from), 6, 12), 0x3a404a), from, to, 0, 7);

  const meshes: Mesh[] = [];
  const lintel = Math.min(head, room.height);
  let reached = 0;
  for (const gap of [...room.doors, ...room.windows]
    .filter(({ wall }) => wall === name)
    .sort((p, q) => p.offset - q.offset)) {
    const [from, to] = [gap.offset, gap.offset + gap.width];
    meshes.push(
      face(reached, from, 0, room.height),
      plinth(reached, from),
      face(from, to, lintel, room.height),
    );
    if (room.doors.includes(gap)) meshes.push(face(from, to, 0, lintel, 0xc9a77c));
    else
      meshes.push(face(from, to, 0, sill), plinth(from, to), face(from, to, sill, lintel, 0xbfe0ff, false));
    reached = Math.max(reached, to);
  }
  return [...meshes, face(reached, length, 0, room.height), plinth(reached, length)];
}

/** The sun where the server puts it, and a soft light for everything that it does not reach. */
function lightsOf(room: Room) {
  const centre = new Vector3(centreOf(room.bounds).x, 0, centreOf(room.bounds).y);
  const radius = Math.hypot(room.bounds.w, room.bounds.d, room.height) / 1.6;
  const sun = new DirectionalLight(0xffe9c0, room.altitude > 0 ? 2.6 : 0);
  const bearing = MathUtils.degToRad(180 - room.azimuth - room.sun.north);
  sun.position
    .setFromSphericalCoords(2 * radius, MathUtils.degToRad(90 - room.altitude), bearing)
    .add(centre);
  sun.target.position.copy(centre);
  sun.castShadow = true;
  sun.shadow.mapSize.set(2048, 2048);
  sun.shadow.normalBias = radius / 250;
  Object.assign(sun.shadow.camera, {
    left: -radius,
    right: radius,
    top: radius,
    bottom: -radius,
    far: 4 * radius,
  });
  const fill = new DirectionalLight(0xffffff, 0.7);
  fill.position.set(0.5, 1, 0.9);
  return [sun, sun.target, fill, new HemisphereLight(0xffffff, 0xe6e0d6, 2.35)];
}

export function shellOf(room: Room): Group {
  const flat = (up: 1 | -1) =>
    new ShapeGeometry(new Shape(room.outline.map(({ x, y }) => new Vector2(x, -up * y)))).rotateX(
      (-up * Math.PI) / 2,
    );
  const ceiling = finished(flat(-1), 0xffffff);
  ceiling.position.y = room.height;
  const columns = room.columns.map((column) => {
    const mesh = finished(new BoxGeometry(column.w, room.height, column.d), 0xe4e0d8);
    mesh.position.set(centreOf(column).x, room.height / 2, centreOf(column).y);
    return mesh;
  });
  return new Group().add(
    finished(flat(1), 0xcdb99c),
    ceiling,
    ...columns,
    ...room.walls.flatMap((wall) => wallOf(room, wall)),
    ...lightsOf(room),
  );
}
