import { useState } from "react";
import { type Api, useAct, useRead } from "../../api";
import { Button, Checkbox, FieldRow, FormDialog, Loaded, Section, TextField, useFields } from "../../ui";
import { CmField } from "../CmField";
import { Strokes } from "../plan/Fabric";
import type { Desk } from "../useDesk";
import { nameOf, useWords } from "../words";

/** The tray, the catalogue, and a list of what is in the room. */
export function Furniture({ desk }: { desk: Desk }) {
  const { room, view } = desk;
  const words = useWords();
  const chosen = desk.selected.map(({ id }) => id);
  const tray = room.pieces.filter(({ aside }) => aside);
  return (
    <div className="stack loose">
      {tray.length > 0 && (
        <Section title="Set aside">
          {tray.map((piece) => (
            <div key={piece.id} className="row">
              <span className="grow">{nameOf(room, piece)}</span>
              {view.may_edit && (
                <Button
                  small
                  aria-label={`Place ${nameOf(room, piece)}`}
                  onClick={() => desk.write("move_items", { moves: [{ item: piece.id }] })}
                >
                  Place
                </Button>
              )}
            </div>
          ))}
        </Section>
      )}
      {view.may_edit && <Catalogue desk={desk} />}
      {room.pieces.length > 0 && (
        <Section title="In this room">
          {room.pieces.map((piece) => (
            <div key={piece.id} className="row spread">
              <Checkbox
                label={nameOf(room, piece)}
                value={chosen.includes(piece.id)}
                onChange={(on) =>
                  desk.select(on ? [...chosen, piece.id] : chosen.filter((id) => id !== piece.id))
                }
              />
              <span className="muted small num">{words.size(piece.width, piece.depth)}</span>
            </div>
          ))}
        </Section>
      )}
    </div>
  );
}

function Catalogue({ desk }: { desk: Desk }) {
  const read = useRead("get_room_catalogue", {}, { live: false });
  const [query, setQuery] = useState("");
  const [custom, setCustom] = useState(false);

  async function add(kind: string) {
    if (kind === "custom") return setCustom(true);
    await desk.write("add_item", { kind });
  }

  return (
    <Loaded read={read}>
      {({ kinds }) => {
        const found = kinds.filter(
          ({ title, group, name }) =>
            name === "custom" || `${title} ${group}`.toLowerCase().includes(query.trim().toLowerCase()),
        );
        return (
          <div className="stack">
            <TextField
              label="Find furniture"
              hideLabel
              type="search"
              placeholder="Find furniture"
              hint="Click and the planner picks a spot, or drag onto the plan."
              value={query}
              onChange={setQuery}
            />
            {[...new Set(found.map(({ group }) => group))].map((group) => (
              <Section key={group} title={group}>
                <div className="rooms-catalogue">
                  {found
                    .filter((kind) => kind.group === group)
                    .map((kind) => (
                      <Tile key={kind.name} kind={kind} onAdd={() => add(kind.name)} />
                    ))}
                </div>
              </Section>
            ))}
            {custom && <CustomDialog desk={desk} onClose={() => setCustom(false)} />}
          </div>
        );
      }}
    </Loaded>
  );
}

function Tile({ kind, onAdd }: { kind: Api.RoomKindView; onAdd: () => void }) {
  const words = useWords();
  const w = Math.max(kind.width, 90) + 8;
  const d = Math.max(kind.depth, 70) + 8;
  return (
    <button
      type="button"
      draggable
      aria-label={`Add ${kind.title}, ${words.size(kind.width, kind.depth)}`}
      title={words.size(kind.width, kind.depth)}
      onClick={onAdd}
      onDragStart={(event) => event.dataTransfer.setData("text/plain", kind.name)}
    >
      <svg viewBox={`${-w / 2} ${-d / 2} ${w} ${d}`} aria-hidden="true">
        <Strokes strokes={kind.symbol} />
      </svg>
      {kind.title}
    </button>
  );
}

function CustomDialog({ desk, onClose }: { desk: Desk; onClose: () => void }) {
  const add = useAct("add_item");
  const sizes: Record<"width" | "depth" | "height", number | undefined> = {
    width: 100,
    depth: 60,
    height: 75,
  };
  const fields = useFields({ label: "", ...sizes });
  return (
    <FormDialog
      title="Custom piece"
      submitLabel="Add"
      act={add}
      onClose={onClose}
      onSubmit={() => add.run({ ...desk.at, kind: "custom", ...fields.values })}
    >
      <TextField label="What is it?" required autoFocus maxLength={80} {...fields.bind("label")} />
      <FieldRow>
        <CmField label="Width" required min={1} {...fields.bind("width")} />
        <CmField label="Depth" required min={1} {...fields.bind("depth")} />
        <CmField label="Height" required min={1} {...fields.bind("height")} />
      </FieldRow>
    </FormDialog>
  );
}
