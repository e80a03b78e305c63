import { type KeyboardEvent, useEffect, useMemo, useRef, useState } from "react";
import {
  DirectionalLight,
  LineSegments,
  MathUtils,
  Mesh,
  PerspectiveCamera,
  Scene as ThreeScene,
  Vector3,
  WebGLRenderer,
} from "three";
import { Notice, useSize } from "../../ui";
import { centreOf } from "../geometry";
import type { Piece, Room } from "../types";
import { nameOf, useWords } from "../words";
import { furnitureOf } from "./furniture";
import { shellOf } from "./shell";

interface Props {
  room: Room;
  seat: string | undefined;
  eye: number;
  highlight: readonly string[];
}

/** How far the viewer has turned and zoomed from where the view began. */
interface Turn {
  yaw: number;
  pitch: number;
  zoom: number;
}

const ahead: Turn = { yaw: 0, pitch: 0, zoom: 1 };

function cameraFor(
  room: Room,
  seat: Piece | undefined,
  eye: number,
  turn: Turn,
  aspect: number,
): PerspectiveCamera {
  const span = Math.hypot(room.bounds.w, room.bounds.d, room.height);
  const camera = new PerspectiveCamera(
    seat ? MathUtils.clamp(68 / turn.zoom, 25, 100) : 32,
    aspect,
    8,
    20 * span,
  );
  if (seat) {
    // Someone at a desk sits in front of it.
    const back = seat.kind === "desk" ? seat.depth / 2 + 30 : 0;
    camera.position.set(
      centreOf(seat).x - seat.gaze.x * back,
      Math.min(eye, room.height - 10),
      centreOf(seat).y - seat.gaze.y * back,
    );
    const gaze = new Vector3().setFromSphericalCoords(
      1,
      1.66 - turn.pitch,
      Math.atan2(seat.gaze.x, seat.gaze.y) + turn.yaw,
    );
    camera.lookAt(gaze.add(camera.position));
    return camera;
  }
  const centre = new Vector3(centreOf(room.bounds).x, room.height / 3, centreOf(room.bounds).y);
  const distance = (1.55 * span) / Math.min(1, aspect) / turn.zoom;
  camera.position
    .setFromSphericalCoords(distance, MathUtils.clamp(0.95 - turn.pitch, 0.05, 1.5), 0.5 - turn.yaw)
    .add(centre);
  camera.lookAt(centre);
  return camera;
}

function dispose(scene: ThreeScene) {
  scene.traverse((object) => {
    if (object instanceof DirectionalLight) object.dispose();
    if (!(object instanceof Mesh || object instanceof LineSegments)) return;
    object.geometry.dispose();
    object.material.dispose();
  });
}

/** The room from above, or from a seat at an eye height. It draws only when something changes. */
export default function Scene({ room, seat: seatId, eye, highlight }: Props) {
  const words = useWords();
  const [measure, { width, height }] = useSize();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [renderer, setRenderer] = useState<WebGLRenderer | "failed">();
  const [turns, setTurns] = useState<Record<string, Turn>>({});
  const seat = room.pieces.find(({ id, aside }) => id === seatId && !aside);
  const turn = turns[seat?.id ?? ""] ?? ahead;
  const lit = highlight.filter((id) => id !== seat?.id).join();

  useEffect(() => {
    if (!canvas.current) return;
    try {
      const made = new WebGLRenderer({ canvas: canvas.current, antialias: true, alpha: true });
      made.shadowMap.enabled = true;
      setRenderer(made);
      return () => made.dispose();
    } catch {
      setRenderer("failed");
    }
  }, []);

  const scene = useMemo(() => {
    const pieces = room.pieces.filter(({ aside }) => !aside);
    return new ThreeScene().add(
      shellOf(room),
      ...pieces.map((piece) => furnitureOf(piece, room.height, lit.split(",").includes(piece.id))),
    );
  }, [room, lit]);
  useEffect(() => () => dispose(scene), [scene]);

  useEffect(() => {
    if (!(renderer instanceof WebGLRenderer) || width === 0) return;
    const frame = requestAnimationFrame(() => {
      renderer.setPixelRatio(Math.min(2, devicePixelRatio));
      renderer.setSize(width, height, false);
      renderer.render(scene, cameraFor(room, seat, eye, turn, width / height));
    });
    return () => cancelAnimationFrame(frame);
  }, [renderer, scene, room, seat, eye, turn, width, height]);

  function move(right: number, down: number, factor = 1) {
    const next = {
      yaw: turn.yaw + right / 200,
      pitch: MathUtils.clamp(turn.pitch + down / 200, -0.9, 0.9),
      zoom: MathUtils.clamp(turn.zoom * factor, 0.5, 5),
    };
    setTurns({ ...turns, [seat?.id ?? ""]: next });
  }

  function onKeyDown(event: KeyboardEvent) {
    const keys: Record<string, Parameters<typeof move>> = {
      ArrowLeft: [30, 0],
      ArrowRight: [-30, 0],
      ArrowUp: [0, 20],
      ArrowDown: [0, -20],
      "+": [0, 0, 1.2],
      "-": [0, 0, 1 / 1.2],
    };
    const step = keys[event.key];
    if (!step) return;
    event.preventDefault();
    move(...step);
  }

  const from = seat ? `from ${nameOf(room, seat)}, with the eyes at ${words.length(eye)}` : "from above";
  return (
    <div className="rooms-scene" ref={measure}>
      {renderer === "failed" && (
        <Notice title="This browser cannot draw 3D">{room.description} The plan shows all of it.</Notice>
      )}
      <canvas
        ref={canvas}
        hidden={renderer === "failed"}
        tabIndex={0}
        aria-label={`3D view ${from}. ${room.description} Arrow keys look around; plus and minus zoom.`}
        onKeyDown={onKeyDown}
        onWheel={(event) => move(0, 0, Math.exp(-event.deltaY * 0.0015))}
        onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
        onPointerMove={(event) => event.buttons === 1 && move(event.movementX, event.movementY)}
      />
    </div>
  );
}
