import {
  type Box3,
  BoxGeometry,
  BufferGeometry,
  Color,
  CylinderGeometry,
  DoubleSide,
  EdgesGeometry,
  ExtrudeGeometry,
  Group,
  Line,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  type Object3D,
  Points,
  ShaderMaterial,
  Shape,
  Vector2,
  Vector3,
} from "three";
import { token } from "../../ui";
import { legsOf } from "../geometry";
import type { Ink, MarkOverlay, Overlays, PrismOverlay, RouteOverlay, Vec } from "../types";
import { rawColour } from "./looks";

type Local = (world: Vec) => Vector3;

function colourOf(ink: Ink): Color {
  return new Color(token(`--${ink}`));
}

function routeObjects({ points, width, height, round, ink, faint }: RouteOverlay, local: Local): Object3D[] {
  const material = new MeshLambertMaterial({
    color: colourOf(ink),
    transparent: faint,
    opacity: faint ? 0.3 : 1,
  });
  const legs = legsOf(points.map(local)).filter(([from, to]) => from.distanceTo(to) > 1e-6);
  let heading = new Vector3(1, 0, 0);
  return legs.map(([from, to], index) => {
    const direction = to.clone().sub(from).normalize();
    const upright = Math.abs(direction.z) > 0.99;
    if (!upright) heading = direction;
    // Each leg runs on into its bends, so that corners are filled.
    const overrun = Math.min(width, height) / 2;
    const start = from.clone().addScaledVector(direction, index > 0 ? -overrun : 0);
    const end = to.clone().addScaledVector(direction, index < legs.length - 1 ? overrun : 0);
    const length = start.distanceTo(end);
    const geometry = round
      ? new CylinderGeometry(width / 2, width / 2, length, 20).rotateX(Math.PI / 2)
      : new BoxGeometry(width, height, length);
    const leg = new Mesh(geometry, material);
    leg.position.lerpVectors(start, end, 0.5);
    leg.up.copy(upright ? heading : new Vector3(0, 0, 1));
    leg.lookAt(end);
    return leg;
  });
}

function prismObjects({ outline, bottom, top, ink }: PrismOverlay, local: Local, reach: Box3): Object3D[] {
  const heightOf = (z: number) => local({ x: 0, y: 0, z }).z;
  const low = bottom === undefined ? reach.min.z : heightOf(bottom);
  const high = top === undefined ? reach.max.z : heightOf(top);
  const corners = outline.map((point) => new Vector2().copy(local({ ...point, z: 0 })));
  const geometry = new ExtrudeGeometry(new Shape(corners), { depth: high - low, bevelEnabled: false });
  geometry.translate(0, 0, low);
  const color = colourOf(ink);
  const veil = { color, transparent: true, opacity: 0.14, depthWrite: false, side: DoubleSide };
  return [
    new Mesh(geometry, new MeshBasicMaterial(veil)),
    new LineSegments(new EdgesGeometry(geometry), new LineBasicMaterial({ color })),
  ];
}

/** Rings and dots of a fixed size on screen, which show through whatever is in front. */
function spots(places: Vector3[], ink: Ink, pixels: number, hollow: boolean): Object3D {
  const material = new ShaderMaterial({
    uniforms: { colour: { value: rawColour(token(`--${ink}`)) } },
    vertexShader: `void main() {
      gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0);
      gl_PointSize = ${(pixels * devicePixelRatio).toFixed(1)};
    }`,
    fragmentShader: `uniform vec3 colour;
    void main() {
      float radius = 2.0 * length(gl_PointCoord - 0.5);
      float band = ${hollow ? "max(0.12, smoothstep(0.8, 0.86, radius))" : "1.0"};
      gl_FragColor = vec4(colour, band * (1.0 - smoothstep(0.92, 1.0, radius)));
    }`,
    transparent: true,
    depthTest: false,
  });
  return Object.assign(new Points(new BufferGeometry().setFromPoints(places), material), { renderOrder: 9 });
}

function markObjects(marks: readonly MarkOverlay[], local: Local, reach: Box3): Object3D[] {
  const inReach = marks.filter((mark) => reach.distanceToPoint(local(mark.point)) < 0.4);
  return [...Map.groupBy(inReach, ({ ink, faint }) => `${ink} ${faint}`).values()].map((alike) => {
    const { ink = "danger", faint = false } = alike[0] ?? {};
    const places = alike.map((mark) => local(mark.point));
    return spots(places, ink, faint ? 10 : 44, !faint);
  });
}

/** `reach` is the part of the model on show. */
export function overlayGroup({ routes = [], prisms = [], marks = [] }: Overlays, local: Local, reach: Box3) {
  const group = new Group();
  const objects = [
    ...routes.flatMap((route) => routeObjects(route, local)),
    ...prisms.flatMap((prism) => prismObjects(prism, local, reach)),
    ...markObjects(marks, local, reach),
  ];
  for (const object of objects) group.add(object);
  return group;
}

export function tapeGroup(ends: Vector3[]): Group {
  const material = new LineBasicMaterial({ color: colourOf("accent"), depthTest: false, transparent: true });
  const line = Object.assign(new Line(new BufferGeometry().setFromPoints(ends), material), {
    renderOrder: 9,
  });
  return new Group().add(line, spots(ends, "accent", 10, false));
}

/** Frees what the graphics card holds for an object and its children. */
export function dispose(root: Object3D): void {
  root.removeFromParent();
  root.traverse((object) => {
    if (object instanceof Mesh || object instanceof Line || object instanceof Points) {
      object.geometry.dispose();
      object.material.dispose();
    }
  });
}
