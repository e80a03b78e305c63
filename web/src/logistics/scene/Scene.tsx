import { useEffect, useRef, useState } from "react";
import { DirectionalLight, HemisphereLight, PerspectiveCamera, Scene, Vector3, WebGLRenderer } from "three";
import { useDark, useSize } from "../../ui";
import type { StationMoment } from "../moment";
import type { Board } from "../types";
import { build, type Label } from "./build";
import { type Preset, viewFor } from "./camera";
import { Kit } from "./models";

interface SceneProps {
  board: Board;
  moment: readonly StationMoment[];
  station: string;
  preset: Preset;
  zoom: number;
  /** Called if WebGL cannot start, or is lost. */
  onFailed: () => void;
}

interface Stage {
  renderer: WebGLRenderer;
  kit: Kit;
  sun: DirectionalLight;
}

function useStage(canvas: HTMLCanvasElement | null, onFailed: () => void): Stage | undefined {
  const [stage, setStage] = useState<Stage>();
  useEffect(() => {
    if (!canvas) return;
    let renderer: WebGLRenderer;
    try {
      renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true });
    } catch {
      return onFailed();
    }
    renderer.setPixelRatio(Math.min(2, devicePixelRatio));
    renderer.shadowMap.enabled = true;
    const [kit, sun] = [new Kit(), new DirectionalLight("#ffffff", 1.7)];
    sun.castShadow = true;
    sun.shadow.mapSize.set(1024, 1024);
    sun.shadow.normalBias = 0.08;
    canvas.addEventListener("webglcontextlost", onFailed);
    setStage({ renderer, kit, sun });
    return () => {
      canvas.removeEventListener("webglcontextlost", onFailed);
      for (const part of [kit, sun, renderer]) part.dispose();
    };
  }, [canvas, onFailed]);
  return stage;
}

type Pinned = Label & { left: number; top: number };

/** Places labels in the picture, lifting any that would cover an earlier one. */
function pin(labels: readonly Label[], camera: PerspectiveCamera, width: number, height: number): Pinned[] {
  const [letterWidth, lineHeight] = [6.6, 19];
  const pinned: Pinned[] = [];
  for (const label of labels) {
    const { x, y, z } = label.at.clone().project(camera);
    if (Math.abs(x) > 1 || Math.abs(y) > 1 || z > 1) continue;
    const next = { ...label, left: ((1 + x) * width) / 2, top: ((1 - y) * height) / 2 };
    const covers = (other: Pinned) =>
      Math.abs(other.top - next.top) < lineHeight &&
      Math.abs(other.left - next.left) < ((other.text.length + next.text.length) * letterWidth) / 2 + 12;
    while (pinned.some(covers)) next.top -= 4;
    pinned.push(next);
  }
  return pinned;
}

function aimSun(sun: DirectionalLight, centre: Vector3, reach: number) {
  sun.position.set(-20, 50, 30).add(centre);
  sun.target.position.copy(centre);
  Object.assign(sun.shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach });
  sun.shadow.camera.updateProjectionMatrix();
}

/** The floor in 3D. It draws once for each change, and its labels are page text, so they stay sharp. */
export default function FloorScene({ board, moment, station, preset, zoom, onFailed }: SceneProps) {
  const [frame, { width, height }] = useSize();
  const [canvas, setCanvas] = useState<HTMLCanvasElement | null>(null);
  const [labels, setLabels] = useState<readonly Pinned[]>([]);
  const camera = useRef(new PerspectiveCamera(22, 1, 1, 2000)).current;
  const stage = useStage(canvas, onFailed);
  const dark = useDark();

  useEffect(() => {
    if (!stage || width === 0) return;
    const { renderer, kit, sun } = stage;
    const built = build(kit, board, moment, station);
    const centre = new Vector3(built.width / 2, 2, 3);
    camera.aspect = width / height;
    const view = viewFor(preset, zoom, {
      site: { centre, width: built.width },
      station: built.stations.get(station) ?? centre,
      aspect: camera.aspect,
    });
    camera.position.copy(view.position);
    camera.lookAt(view.target);
    camera.updateProjectionMatrix();
    aimSun(sun, centre, built.width / 2 + 16);
    const sky = new HemisphereLight("#ffffff", "#8a93a0", dark ? 1.6 : 2);
    renderer.setSize(width, height, false);
    renderer.render(new Scene().add(built.group, sky, sun, sun.target), camera);
    setLabels(pin(built.labels, camera, width, height));
  }, [stage, camera, board, moment, station, preset, zoom, width, height, dark]);

  return (
    <div
      className="logistics-canvas"
      ref={frame}
      role="img"
      aria-label="3D floor. The text floor below says the same."
    >
      <canvas ref={setCanvas} />
      {labels.map(({ text, tone, kind, left, top }, index) => (
        <span key={index} data-tone={tone} data-kind={kind} style={{ left, top }}>
          {text}
        </span>
      ))}
    </div>
  );
}
