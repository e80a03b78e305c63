import { useState } from "react";
import { type Api, type Input, useRead } from "../../api";
import { Button, plural, Section, TextField } from "../../ui";
import type { Desk } from "../useDesk";

/** This room's layouts, the project's saved plans, and the sample scenes. */
export function Shelves({ desk }: { desk: Desk }) {
  const kept = useRead("get_room_shelves", { room: desk.id }).data;
  const scenes = useRead("get_room_catalogue", {}, { live: false }).data?.scenes;
  return (
    <div className="stack loose">
      {desk.tools.includes("layouts") && (
        <Shelf desk={desk} action="layouts" title="Layouts of this room" noun="layout" kept={kept?.layouts} />
      )}
      <Shelf desk={desk} action="saves" title="Saved plans" noun="plan" kept={kept?.saves} />
      <Section title="Sample scenes">
        <p className="muted small">A scene takes the place of this plan. Undo brings it back.</p>
        {scenes?.map(({ name, title, about }) => (
          <div key={name} className="rooms-line">
            <div className="grow">
              {title}
              <div className="muted small">{about}</div>
            </div>
            <Button
              small
              aria-label={`Load ${title}`}
              onClick={() => desk.write("preset", { scene: name as Input<"preset">["scene"] })}
            >
              Load
            </Button>
          </div>
        ))}
      </Section>
    </div>
  );
}

interface ShelfProps {
  desk: Desk;
  action: "layouts" | "saves";
  title: string;
  noun: string;
  kept?: readonly Api.RoomKept[];
}

function Shelf({ desk, action, title, noun, kept = [] }: ShelfProps) {
  const [name, setName] = useState("");
  return (
    <Section title={title}>
      {kept.map((entry) => (
        <div key={entry.name} className="rooms-line">
          <div className="grow">
            {entry.name}
            <div className="muted small">
              Score {entry.score} · {plural(entry.pieces, "piece")}
            </div>
          </div>
          <Button
            small
            aria-label={`Open the ${noun} ${entry.name}`}
            onClick={() => desk.write(action, { do: "open", name: entry.name })}
          >
            Open
          </Button>
        </div>
      ))}
      <form
        className="row"
        onSubmit={async (event) => {
          event.preventDefault();
          const form = event.currentTarget;
          if (!(await desk.write(action, { do: "save", name })).ok) return;
          // Without the reset, the emptied field would show as wrongly filled in.
          form.reset();
          setName("");
        }}
      >
        <div className="grow">
          <TextField
            label={`Name for this ${noun}`}
            placeholder={`Name for this ${noun}`}
            hideLabel
            required
            maxLength={80}
            value={name}
            onChange={setName}
          />
        </div>
        <Button type="submit">Save {noun}</Button>
      </form>
    </Section>
  );
}
