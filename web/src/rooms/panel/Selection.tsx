import {
  AlignHorizontalDistributeCenter,
  Eye,
  Footprints,
  Inbox,
  Magnet,
  MapPin,
  Pencil,
  Pin,
  RotateCw,
  Trash2,
} from "lucide-react";
import { useState } from "react";
import { useAct, useRead } from "../../api";
import { Button, FieldRow, FormDialog, IconButton, Select, TextField, useFields } from "../../ui";
import { CmField } from "../CmField";
import type { Piece } from "../types";
import type { Desk, Shown } from "../useDesk";
import { facings, nameOf, useWords } from "../words";
import { ArrangeDialog } from "./ArrangeDialog";

/** What can be done with the selected pieces. */
export function Selection({ desk, shown }: { desk: Desk; shown: Shown }) {
  const { room, selected, view } = desk;
  const words = useWords();
  const [dialog, setDialog] = useState<"edit" | "arrange">();
  const [first, second] = selected;
  const pair = first && second && selected.length === 2 && !first.aside && !second.aside;
  const measured = useRead("measure", pair ? { room: desk.id, from: first.id, to: second.id } : null).data;
  if (!first) return null;

  const item = first.id;
  const also = selected.slice(1).map(({ id }) => id);
  const single = !second && !first.aside;
  return (
    <section className="rooms-selection" aria-label="Selection">
      <div className="row spread">
        <strong>{second ? `${selected.length} pieces` : nameOf(room, first)}</strong>
        <span className="muted small num">
          {!second && words.size(first.width, first.depth)}
          {pair &&
            measured &&
            `${words.length(measured.distance_cm)} apart, gap ${words.length(measured.gap_cm)}`}
        </span>
      </div>
      <div className="rooms-tools">
        {view.may_edit && single && (
          <>
            <IconButton
              icon={RotateCw}
              label="Turn"
              onClick={() =>
                desk.write("move_items", { moves: [{ item, rotation: (first.rotation + 90) % 360 }] })
              }
            />
            <IconButton
              icon={Pin}
              label="Pin"
              aria-pressed={first.pinned ?? false}
              onClick={() => desk.write("pin_item", { item, pinned: !first.pinned })}
            />
            {first.docks && (
              <IconButton
                icon={Magnet}
                label="Put with its host"
                onClick={() => desk.write("dock_item", { item })}
              />
            )}
            <IconButton icon={Pencil} label="Size, place and label" onClick={() => setDialog("edit")} />
          </>
        )}
        {view.may_edit && !second && <BestSpot desk={desk} piece={first} />}
        {single && first.route && (
          <IconButton
            icon={Footprints}
            label="Show the way to it"
            aria-pressed={shown.route === item}
            onClick={() => shown.set({ route: shown.route === item ? undefined : item, view: undefined })}
          />
        )}
        {single && first.seat && (
          <IconButton
            icon={Eye}
            label="Look from here"
            onClick={() => shown.set({ view: "3d", seat: item })}
          />
        )}
        {view.may_edit && second && (
          <Button small icon={AlignHorizontalDistributeCenter} onClick={() => setDialog("arrange")}>
            Line up
          </Button>
        )}
        <span className="grow" />
        {view.may_edit && !first.aside && (
          <IconButton
            icon={Inbox}
            label="Set aside"
            onClick={() => desk.write("remove_item", { item, also, keep: true })}
          />
        )}
        {view.may_edit && (
          <IconButton
            icon={Trash2}
            label="Delete"
            onClick={() => desk.write("remove_item", { item, also })}
          />
        )}
      </div>
      {dialog === "edit" && <PieceDialog desk={desk} piece={first} onClose={() => setDialog(undefined)} />}
      {dialog === "arrange" && <ArrangeDialog desk={desk} onClose={() => setDialog(undefined)} />}
    </section>
  );
}

function BestSpot({ desk, piece }: { desk: Desk; piece: Piece }) {
  const find = useAct("find_space");
  async function place() {
    const reply = await find.run({ room: desk.id, item: piece.id, count: 1 });
    const spot = reply.ok ? reply.result.spots[0] : undefined;
    if (spot)
      await desk.write("move_items", {
        moves: [{ item: piece.id, x: spot.x, y: spot.y, rotation: spot.rotation }],
      });
  }
  return <IconButton icon={MapPin} label="Move to its best spot" pending={find.pending} onClick={place} />;
}

function PieceDialog({ desk, piece, onClose }: { desk: Desk; piece: Piece; onClose: () => void }) {
  const move = useAct("move_items");
  const { x, y, width, depth, height } = piece;
  const sizes: Record<"x" | "y" | "width" | "depth" | "height", number | undefined> = {
    x,
    y,
    width,
    depth,
    height,
  };
  const fields = useFields({ ...sizes, label: piece.label ?? "", rotation: String(piece.rotation) });
  return (
    <FormDialog
      title={nameOf(desk.room, piece)}
      submitLabel="Save"
      act={move}
      onClose={onClose}
      onSubmit={() =>
        move.run({
          ...desk.at,
          moves: [{ ...fields.values, item: piece.id, rotation: Number(fields.values.rotation) }],
        })
      }
    >
      <TextField label="Label" maxLength={80} placeholder={piece.title} {...fields.bind("label")} />
      <FieldRow>
        <CmField label="Width" required min={1} {...fields.bind("width")} />
        <CmField label="Depth" required min={1} {...fields.bind("depth")} />
        <CmField label="Height" required min={1} {...fields.bind("height")} />
      </FieldRow>
      <FieldRow>
        <CmField label="From the west" required {...fields.bind("x")} />
        <CmField label="From the north" required {...fields.bind("y")} />
        <Select label="Faces" options={facings} {...fields.bind("rotation")} />
      </FieldRow>
    </FormDialog>
  );
}
