import {
  AmbientLight,
  Box3,
  Color,
  DataTexture,
  DirectionalLight,
  Group,
  LineSegments,
  MathUtils,
  Mesh,
  type Object3D,
  PerspectiveCamera,
  Raycaster,
  Scene,
  Sphere,
  Vector2,
  Vector3,
  Vector4,
  WebGLRenderer,
} from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { token } from "../../ui";
import type { Box, Overlays, Point, Vec, Viewpoint } from "../types";
import { batchesOf } from "./batches";
import { type Looks, rawColour, writeLooks } from "./looks";
import { looksWidth, materialFor, mostPlanes, Presence, type Uniforms } from "./materials";
import type { Meshes } from "./meshes";
import { dispose, overlayGroup, tapeGroup } from "./overlays";
import { strike } from "./pick";

const fieldOfView = 35;
/** From far away through a narrow lens, a view is all but orthogonal. */
const longLens = 3;
const snapPixels = 10;

/** The 3D scene on one canvas. It takes and gives world coordinates, and draws only after a change. */
export class Stage {
  readonly controls: OrbitControls;
  private readonly renderer: WebGLRenderer;
  private readonly camera = new PerspectiveCamera(fieldOfView);
  private readonly scene = new Scene();
  private readonly origin: Vector3;
  private readonly clip: Box3;
  private readonly texels: Uint8Array;
  private readonly uniforms: Uniforms;
  private readonly ghosts = new Group();
  private readonly layers = new Map<string, Object3D>();
  private frame = 0;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly meshes: Meshes,
  ) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true });
    this.origin = new Vector3().copy(meshes.origin);
    this.clip = meshes.bounds.clone();
    const rows = Math.floor(meshes.elements.length / looksWidth) + 1;
    this.texels = new Uint8Array(4 * looksWidth * rows);
    this.uniforms = {
      looks: { value: new DataTexture(this.texels, looksWidth, rows) },
      boxMin: { value: this.clip.min },
      boxMax: { value: this.clip.max },
      planes: { value: Array.from({ length: mostPlanes }, () => new Vector4()) },
      ink: { value: new Color() },
    };
    this.populate();

    this.camera.up.set(0, 0, 1);
    this.controls = new OrbitControls(this.camera, canvas);
    this.controls.zoomToCursor = true;
    this.controls.addEventListener("change", () => this.invalidate());
  }

  private populate(): void {
    const sun = new DirectionalLight(0xffffff, 1.4);
    sun.position.set(-0.45, -0.15, 0.88);
    this.scene.add(sun, new AmbientLight(0xffffff, 2), this.ghosts);
    const unculled = (object: Object3D) => Object.assign(object, { frustumCulled: false });
    for (const { faces, edges, instanced } of batchesOf(this.meshes)) {
      this.scene.add(unculled(new Mesh(faces, materialFor("faces", instanced, this.uniforms))));
      this.scene.add(unculled(new LineSegments(edges, materialFor("edges", instanced, this.uniforms))));
      this.ghosts.add(unculled(new Mesh(faces, materialFor("ghosts", instanced, this.uniforms))));
    }
  }

  private readonly local = (world: Vec) => new Vector3().copy(world).sub(this.origin);

  private world(local: Vector3): Vec {
    const { x, y, z } = local.clone().add(this.origin);
    return { x, y, z };
  }

  /** The box around every element. */
  get bounds(): Box {
    return { min: this.world(this.meshes.bounds.min), max: this.world(this.meshes.bounds.max) };
  }

  resize(width: number, height: number): void {
    this.renderer.setPixelRatio(Math.min(2, devicePixelRatio));
    this.renderer.setSize(width, height, false);
    this.camera.aspect = width / height;
    this.invalidate();
  }

  setLooks(looks: Looks): void {
    const { highlights, context, viewpoint } = looks;
    writeLooks(this.texels, this.meshes.elements, looks);
    for (const [index, plane] of this.uniforms.planes.value.entries()) {
      const given = viewpoint?.clipping?.[index];
      if (!given) plane.set(0, 0, 0, -1);
      else
        plane.set(
          given.direction.x,
          given.direction.y,
          given.direction.z,
          -this.local(given.location).dot(given.direction),
        );
    }
    this.uniforms.looks.value.needsUpdate = true;
    this.uniforms.ink.value = rawColour(token("--ink"));
    this.scene.background = new Color(token("--paper"));
    this.ghosts.visible = context === "ghost" || highlights.length > 1;
    this.invalidate();
  }

  setSectionBox(box: Box = this.bounds): void {
    this.clip.set(this.local(box.min), this.local(box.max)).expandByScalar(0.002);
    this.invalidate();
  }

  setOverlays(overlays: Overlays): void {
    this.replace("overlays", overlayGroup(overlays, this.local, this.clip));
  }

  setTape(ends: readonly Vec[]): void {
    this.replace("tape", tapeGroup(ends.map(this.local)));
  }

  private replace(name: string, object: Object3D): void {
    const old = this.layers.get(name);
    if (old) dispose(old);
    this.layers.set(name, object);
    this.scene.add(object);
    this.invalidate();
  }

  /** Looks at a box from the south-west and above, from just far enough to see all of it. */
  show(box: Box): void {
    const { center, radius } = new Box3(this.local(box.min), this.local(box.max)).getBoundingSphere(
      new Sphere(),
    );
    const halfAngle = Math.atan(
      Math.tan(MathUtils.degToRad(fieldOfView / 2)) * Math.min(1, this.camera.aspect),
    );
    const distance = (0.9 * Math.max(0.5, radius)) / Math.sin(halfAngle);
    this.camera.fov = fieldOfView;
    this.camera.position.set(-0.5, -0.75, 0.6).setLength(distance).add(center);
    this.controls.target.copy(center);
    this.controls.update();
    this.invalidate();
  }

  get viewpoint(): Viewpoint {
    const { x, y, z } = this.camera.getWorldDirection(new Vector3());
    return {
      position: this.world(this.camera.position),
      direction: { x, y, z },
      field_of_view: this.camera.fov,
    };
  }

  set viewpoint({ position, direction, field_of_view, view_height }: Viewpoint) {
    const forward = new Vector3().copy(direction).normalize();
    const { position: eye } = this.camera;
    eye.copy(this.local(position));
    const toMiddle = this.meshes.bounds.getCenter(new Vector3()).sub(eye).dot(forward);
    this.controls.target.copy(eye).addScaledVector(forward, field_of_view ? Math.max(2, toMiddle) : toMiddle);
    this.camera.fov = field_of_view || longLens;
    if (!field_of_view) {
      const distance = (view_height || 10) / 2 / Math.tan(MathUtils.degToRad(longLens / 2));
      eye.copy(this.controls.target).addScaledVector(forward, -distance);
    }
    this.controls.update();
    this.invalidate();
  }

  /** What lies under a pixel of the canvas. The point snaps to a corner that is near on screen. */
  pick(pixel: Point): { guid: string; point: Vec } | undefined {
    const size = this.renderer.getSize(new Vector2());
    const at = new Vector2((2 * pixel.x) / size.x - 1, 1 - (2 * pixel.y) / size.y);
    const caster = new Raycaster();
    // A key or a click may come before the frame that shows the camera's last move.
    this.settleCamera();
    caster.setFromCamera(at, this.camera);
    const inSight = (point: Vector3) =>
      this.clip.containsPoint(point) &&
      this.uniforms.planes.value.every((plane) => point.dot(plane) + plane.w <= 0);
    const from = (least: number) =>
      strike(
        caster.ray,
        this.meshes.instances,
        inSight,
        (index) => (this.texels[4 * index + 3] ?? 0) >= least,
      );
    const found = from(Presence.surface) ?? from(Presence.tinted) ?? from(Presence.ghost);
    if (!found) return undefined;
    const pixelsAway = (corner: Vector3) =>
      new Vector2().copy(corner.clone().project(this.camera)).sub(at).multiply(size).length() / 2;
    const point = found.corners.find((corner) => pixelsAway(corner) < snapPixels) ?? found.point;
    return { guid: this.meshes.elements[found.element]?.guid ?? "", point: this.world(point) };
  }

  snapshot(): Promise<Blob> {
    // The picture lasts only until the browser next composes the page.
    this.render();
    return new Promise((resolve, reject) =>
      this.renderer.domElement.toBlob((png) =>
        png ? resolve(png) : reject(new Error("The view is empty.")),
      ),
    );
  }

  private invalidate(): void {
    this.frame ||= requestAnimationFrame(() => this.render());
  }

  private settleCamera(): void {
    const { center, radius } = this.meshes.bounds.getBoundingSphere(new Sphere());
    const away = this.camera.position.distanceTo(center);
    this.camera.near = Math.max(0.02, this.controls.getDistance() / 50, (away - radius) / 3);
    this.camera.far = away + radius + 100;
    this.camera.updateProjectionMatrix();
    this.camera.updateMatrixWorld();
  }

  private render(): void {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    this.settleCamera();
    this.renderer.render(this.scene, this.camera);
  }

  dispose(): void {
    cancelAnimationFrame(this.frame);
    this.controls.dispose();
    dispose(this.scene);
    this.uniforms.looks.value.dispose();
    this.renderer.dispose();
  }
}
