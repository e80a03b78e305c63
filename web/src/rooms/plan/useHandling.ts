import { type ComponentProps, type KeyboardEvent, type PointerEvent, useRef } from "react";
import { grid, posed, snapped, turned } from "../geometry";
import type { Piece, Point, Poses } from "../types";
import type { Desk } from "../useDesk";
import type { Camera } from "./useCamera";

const dragSlop = 4;
/** A run of key presses becomes one move, and so one step to undo. */
const keyPause = 400;

const arrows: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

function shifted(pieces: readonly Piece[], by: Point): Poses {
  return Object.fromEntries(
    pieces.map(({ id, x, y, rotation }) => [id, { x: x + by.x, y: y + by.y, rotation }]),
  );
}

/** Drag, turn and keyboard for the pieces of the plan. Nothing here is ever refused. */
export function useHandling(desk: Desk): (piece: Piece, camera: Camera) => ComponentProps<"g"> {
  const drag = useRef<{ from: Point; lead: Piece; pieces: Piece[]; moving: boolean }>(undefined);
  const { room, view } = desk;
  const chosen = desk.selected.map(({ id }) => id);
  const withSelection = (piece: Piece) =>
    chosen.includes(piece.id)
      ? desk.selected.filter(({ aside }) => !aside).map((other) => posed(other, desk.poses[other.id]))
      : [piece];

  function choose(piece: Piece, adding: boolean) {
    if (!adding) desk.select([piece.id]);
    else
      desk.select(chosen.includes(piece.id) ? chosen.filter((id) => id !== piece.id) : [...chosen, piece.id]);
  }

  function dragTo(event: PointerEvent, camera: Camera) {
    if (!drag.current || !view.may_edit) return;
    const { from, lead, pieces } = drag.current;
    const to = camera.under(event);
    if (!drag.current.moving && Math.hypot(to.x - from.x, to.y - from.y) * camera.scale < dragSlop) return;
    drag.current.moving = true;
    const box = { ...lead, x: Math.round(lead.x + to.x - from.x), y: Math.round(lead.y + to.y - from.y) };
    const others = room.pieces.filter(
      (other) => other.level === lead.level && !other.aside && !pieces.some(({ id }) => id === other.id),
    );
    const corner = event.altKey ? box : snapped(box, room.outline, [...others, ...room.columns]);
    desk.hold(shifted(pieces, { x: corner.x - lead.x, y: corner.y - lead.y }));
  }

  function edit(event: KeyboardEvent, piece: Piece): boolean {
    const arrow = arrows[event.key];
    const step = event.shiftKey ? 1 : grid;
    const pieces = withSelection(piece);
    if (arrow || event.key.toLowerCase() === "r") {
      if (!chosen.includes(piece.id)) desk.select([piece.id]);
      desk.hold(
        arrow
          ? shifted(pieces, { x: arrow.x * step, y: arrow.y * step })
          : { [piece.id]: turned(piece, event.shiftKey ? 270 : 90) },
      );
      desk.drop(keyPause);
    } else if (event.key.toLowerCase() === "p") {
      void desk.write("pin_item", { item: piece.id, pinned: !piece.pinned });
    } else if (event.key === "Delete" || event.key === "Backspace") {
      event.currentTarget.closest("svg")?.focus();
      void desk.write("remove_item", {
        item: piece.id,
        also: pieces.map(({ id }) => id).filter((id) => id !== piece.id),
      });
    } else return false;
    return true;
  }

  function cancel() {
    drag.current = undefined;
    desk.hold({});
  }

  return (piece, camera) => ({
    "aria-describedby": view.may_edit ? "rooms-keys" : undefined,
    onPointerDown(event) {
      if (event.button !== 0) return;
      event.stopPropagation();
      event.currentTarget.setPointerCapture(event.pointerId);
      desk.drop();
      if (event.shiftKey || !chosen.includes(piece.id)) choose(piece, event.shiftKey);
      drag.current = { from: camera.under(event), lead: piece, pieces: withSelection(piece), moving: false };
    },
    onPointerMove: (event) => dragTo(event, camera),
    onPointerUp() {
      if (drag.current?.moving) desk.drop();
      drag.current = undefined;
    },
    onPointerCancel: cancel,
    // A screen reader clicks without pressing a pointer.
    onClick: (event) => event.detail === 0 && choose(piece, event.shiftKey),
    onKeyDown(event) {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key === "Enter" || event.key === " ") choose(piece, event.shiftKey);
      else if (event.key === "Escape" && drag.current) cancel();
      else if (event.key === "Escape") desk.select([]);
      else if (!view.may_edit || !edit(event, piece)) return;
      event.preventDefault();
    },
  });
}
