import { useEffect, useRef, useState } from "react";
import {
  type ActionName,
  type Api,
  callAction,
  type Input,
  type Reply,
  type Result,
  refreshReads,
  toastRefusal,
  useProject,
  useSelection,
} from "../api";
import type { Piece, Poses, Room } from "./types";

type Edit<Name extends ActionName> = Omit<Input<Name>, "room" | "expected_version">;

/** What every part of the planner works with. */
export interface Desk {
  id: string;
  version: number;
  view: Api.RoomPageView;
  room: Room;
  tools: readonly string[];
  /** The arguments that name this plan at the version on show. */
  at: { room: string; expected_version: number };
  selected: Piece[];
  select: (ids: readonly string[]) => void;
  /** Sends an edit after those before it, so that quick ones never quote a stale version. */
  write: <Name extends ActionName>(action: Name, input: Edit<Name>) => Promise<Reply<Result<Name>>>;
  /** Where pieces are shown while they are dragged, or while their move is on its way. */
  poses: Poses;
  hold: (poses: Poses) => void;
  /** Saves the held poses, at once or when the keys have paused. */
  drop: (pause?: number) => void;
}

export function useDesk(
  id: string,
  view: Api.RoomPageView,
  room: Room,
  version: number,
  tools: readonly string[],
): Desk {
  const project = useProject().id;
  const [selection, setSelection] = useSelection("piece");
  const [held, setHeld] = useState<Poses>({});
  const [sent, setSent] = useState<Poses>({});
  const work = useRef({ version, queue: Promise.resolve(), waiting: 0, held, timer: 0 }).current;
  work.version = Math.max(work.version, version);

  function send<Name extends ActionName>(action: Name, input: object): Promise<Reply<Result<Name>>> {
    work.waiting++;
    const done = work.queue.then(async () => {
      const reply = await callAction<Result<Name>>(project, action, {
        room: id,
        expected_version: work.version,
        ...input,
      });
      if (reply.ok) work.version = reply.version ?? work.version;
      else toastRefusal(reply.refusal);
      await refreshReads();
      if (--work.waiting === 0) setSent({});
      return reply;
    });
    work.queue = done.then(() => {});
    return done;
  }

  function hold(poses: Poses) {
    work.held = poses;
    setHeld(poses);
  }

  function flush() {
    clearTimeout(work.timer);
    const poses = work.held;
    const moves = Object.entries(poses).map(([item, pose]) => ({ item, ...pose }));
    if (moves.length === 0) return;
    setSent((earlier) => ({ ...earlier, ...poses }));
    hold({});
    void send("move_items", { moves });
  }

  const flushOnLeaving = useRef(flush);
  useEffect(() => flushOnLeaving.current, []);

  const ids = selection?.split(",") ?? [];
  return {
    id,
    version,
    view,
    room,
    tools,
    at: { room: id, expected_version: version },
    selected: ids.flatMap((chosen) => room.pieces.filter((piece) => piece.id === chosen)),
    select: (chosen) => setSelection(chosen.join(",")),
    write(action, input) {
      flush();
      return send(action, input);
    },
    poses: { ...sent, ...held },
    hold(poses) {
      clearTimeout(work.timer);
      hold(Object.keys(poses).length > 0 ? { ...work.held, ...poses } : poses);
    },
    drop(pause) {
      clearTimeout(work.timer);
      if (pause) work.timer = window.setTimeout(flush, pause);
      else flush();
    },
  };
}

/** The pieces that an agent has just placed, for a few seconds. */
export function useAgentsPieces({ view, room, version }: Desk): ReadonlySet<string> {
  const [touched, setTouched] = useState<ReadonlySet<string>>(new Set());
  const seen = useRef({ version, room });
  const byAgent = view.journal.at(-1)?.by.agent;
  useEffect(() => {
    const before = seen.current;
    seen.current = { version, room };
    if (before.version === version) return;
    const unmoved = (piece: Piece) =>
      before.room.pieces.some(
        ({ id, x, y, rotation }) =>
          id === piece.id && x === piece.x && y === piece.y && rotation === piece.rotation,
      );
    const moved = byAgent && before.room.id === room.id ? room.pieces.filter((piece) => !unmoved(piece)) : [];
    setTouched(new Set(moved.map((piece) => piece.id)));
  }, [version, room, byAgent]);
  useEffect(() => {
    if (touched.size === 0) return;
    const timer = setTimeout(() => setTouched(new Set()), 6000);
    return () => clearTimeout(timer);
  }, [touched]);
  return touched;
}

/** What `show` has the page point out. It follows the viewer's own agent, wherever that runs. */
export function useShown({ view }: Desk) {
  const keys = {
    view: useSelection("view"),
    highlight: useSelection("highlight"),
    route: useSelection("route"),
    seat: useSelection("seat"),
    eye: useSelection("eye"),
  };
  const latest = view.remarks.findLast((remark) => remark.view && remark.mine);
  const followed = useRef(latest?.id);
  useEffect(() => {
    if (!latest || latest.id === followed.current) return;
    followed.current = latest.id;
    for (const [key, [, set]] of Object.entries(keys)) set(latest.view?.[key]);
  });
  return {
    in3d: keys.view[0] === "3d",
    highlight: keys.highlight[0]?.split(",") ?? [],
    route: keys.route[0],
    seat: keys.seat[0],
    eye: Number(keys.eye[0]) || 115,
    set(changes: Partial<Record<keyof typeof keys, string>>) {
      for (const [key, [, set]] of Object.entries(keys)) {
        if (key in changes) set(changes[key as keyof typeof keys]);
      }
    },
  };
}

export type Shown = ReturnType<typeof useShown>;
