import { House, PencilRuler, Scale } from "lucide-react";
import { useState } from "react";
import { type Input, useAct, useRead } from "../../api";
import {
  Button,
  Checkbox,
  Facts,
  Field,
  FieldRow,
  Form,
  humanize,
  NumberField,
  Section,
  Select,
  TextField,
  useFields,
} from "../../ui";
import type { Desk } from "../useDesk";
import { useWords } from "../words";

export type DialogName = "walls" | "home" | "rules" | "share";
type Activity = NonNullable<Input<"brief">["activities"]>[number];

const activities: readonly Activity[] = ["sleep", "work", "study", "dine", "watch", "talk"];

export function namesIn(text: string): string[] {
  return text
    .split(",")
    .map((name) => name.trim())
    .filter(Boolean);
}

/** The room itself, who it is for, and its sun. */
export function Setup({ desk, open }: { desk: Desk; open: (dialog: DialogName) => void }) {
  const { room, view } = desk;
  const words = useWords();
  const say = (text?: string) => text && words.sentence(room, text);
  const feel = useRead("sense_room", room.id === view.entered ? { room: desk.id } : null).data;
  return (
    <div className="stack loose">
      <Section title={room.name}>
        <Facts
          facts={[
            ["Size", `${words.size(room.bounds.w, room.bounds.d)}, ${words.length(room.height)} high`],
            [
              "Floor",
              `${words.area(room.m2)}${feel ? `, ${feel.floor_used_percent}% used, ${feel.floor_lit_percent}% lit` : ""}`,
            ],
            ["Focal point", say(feel?.focal_point)],
            ["Empty corners", feel?.dead_corners?.length],
          ]}
        />
        <div className="row">
          {view.may_edit && (
            <Button small icon={PencilRuler} onClick={() => open("walls")}>
              Walls and doors
            </Button>
          )}
          {view.may_edit && (
            <Button small icon={House} onClick={() => open("home")}>
              Make a home
            </Button>
          )}
          <Button small icon={Scale} onClick={() => open("rules")}>
            Rules
          </Button>
        </div>
      </Section>
      {view.may_edit && <Brief key={JSON.stringify([room.id, room.brief])} desk={desk} />}
      <Section title="Sun">
        <p>{say(room.daylight)}</p>
        {view.may_edit && <Sun key={JSON.stringify(room.sun)} desk={desk} />}
      </Section>
    </div>
  );
}

function Brief({ desk }: { desk: Desk }) {
  const { brief } = desk.room;
  const save = useAct("brief");
  const fields = useFields({
    people: brief.people as number | undefined,
    who: brief.who?.join(", ") ?? "",
    doing: activities.filter((activity) => brief.activities?.includes(activity)),
  });
  const { people, who, doing } = fields.values;
  return (
    <Section title="Who it is for">
      <Form
        act={save}
        submitLabel="Save the brief"
        onSubmit={() =>
          save.run({
            ...desk.at,
            people: people || namesIn(who).length,
            who: namesIn(who),
            activities: doing,
          })
        }
      >
        <FieldRow>
          <NumberField label="People" min={0} max={60} {...fields.bind("people")} />
          <TextField label="Names" placeholder="With commas between" {...fields.bind("who")} />
        </FieldRow>
        <div className="row">
          {activities.map((activity) => (
            <Checkbox
              key={activity}
              label={humanize(activity)}
              value={doing.includes(activity)}
              onChange={(on) =>
                fields.set({ doing: on ? [...doing, activity] : doing.filter((other) => other !== activity) })
              }
            />
          ))}
        </div>
      </Form>
    </Section>
  );
}

function Sun({ desk }: { desk: Desk }) {
  const { sun } = desk.room;
  const save = useAct("sun");
  // The year has no bearing on the sun, so any that has 366 days will do.
  const [date, setDate] = useState(new Date(Date.UTC(2028, 0, sun.day)).toISOString().slice(0, 10));
  const fields = useFields({
    hour: sun.hour,
    latitude: sun.latitude as number | undefined,
    north: sun.north as number | undefined,
  });
  const { hour } = fields.values;
  const clock = `${Math.floor(hour)}:${String(Math.round((hour % 1) * 60)).padStart(2, "0")}`;
  const months = Array.from({ length: 12 }, (_, month) =>
    new Date(Date.UTC(2028, month, 20)).toISOString().slice(0, 10),
  );
  const dates = [...new Set([date, ...months])].sort().map((value) => ({
    value,
    label: new Date(value).toLocaleDateString(undefined, { day: "numeric", month: "long", timeZone: "UTC" }),
  }));
  return (
    <Form
      act={save}
      submitLabel="Move the sun"
      onSubmit={() => save.run({ ...desk.at, ...fields.values, date })}
    >
      <Field label={`Solar time, ${clock}`}>
        {({ id }) => (
          <input
            id={id}
            type="range"
            min={4}
            max={22}
            step={0.25}
            value={hour}
            aria-valuetext={clock}
            onChange={(event) => fields.set({ hour: Number(event.target.value) })}
          />
        )}
      </Field>
      <Select label="Date" options={dates} value={date} onChange={setDate} />
      <FieldRow>
        <NumberField label="Latitude" unit="°" min={-90} max={90} required {...fields.bind("latitude")} />
        <NumberField
          label="North, from the top"
          unit="°"
          min={-360}
          max={360}
          required
          {...fields.bind("north")}
        />
      </FieldRow>
    </Form>
  );
}
