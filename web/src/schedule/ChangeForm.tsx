import { type ReactNode, useState } from "react";
import type { Api } from "../api";
import { FieldRow, NumberField, Section, Select, TextField } from "../ui";
import { ActivityPicker } from "./ActivityPicker";
import { EntryList, useEntries } from "./EntryList";

interface StepEntry {
  name: string;
  days?: number;
  kind: "work" | "lead";
}

interface EditEntry {
  activity: string[];
  kind: "shorten" | "duration" | "start";
  days?: number;
  date: string;
}

function editsOf(entries: readonly EditEntry[]): Pick<Api.ImpactChange, "shorten" | "durations" | "starts"> {
  const edits = entries.flatMap(({ activity: [activity], ...rest }) =>
    activity ? [{ activity, ...rest }] : [],
  );
  const withDays = (kind: EditEntry["kind"]) =>
    edits.flatMap(({ activity, days, ...edit }) =>
      edit.kind === kind && days !== undefined ? [{ activity, days }] : [],
    );
  return {
    shorten: withDays("shorten"),
    durations: withDays("duration"),
    starts: edits
      .filter((edit) => edit.kind === "start" && edit.date)
      .map(({ activity, date }) => ({ activity, date })),
  };
}

/** The fields of a change, and the change that they make so far. What is half filled in is left out. */
export function useChangeForm(firstActivity?: string): { change?: Api.ImpactChange; form: ReactNode } {
  const [activities, setActivities] = useState(firstActivity ? [firstActivity] : []);
  const [placement, setPlacement] = useState<"before" | "within">("before");
  const [notBefore, setNotBefore] = useState("");
  const steps = useEntries<StepEntry>([{ name: "", kind: "work" }]);
  const edits = useEntries<EditEntry>([]);

  const filled = (activities.length > 0 ? steps.all : []).flatMap(({ name, days, kind }) =>
    days
      ? [{ name: name || (kind === "lead" ? "Lead time" : "Added work"), days, lead: kind === "lead" }]
      : [],
  );
  const others = editsOf(edits.all);
  const fragnet =
    filled.length > 0
      ? { activities, placement, steps: filled, not_before: notBefore || undefined }
      : undefined;
  const any = fragnet || Object.values(others).some((list) => list.length > 0);

  const form = (
    <>
      <Section title="A delay">
        <ActivityPicker label="Activities held up" value={activities} onChange={setActivities} />
        <FieldRow>
          <Select
            label="The steps come"
            value={placement}
            onChange={setPlacement}
            options={[
              { value: "before", label: "Before it starts" },
              { value: "within", label: "Before it is done" },
            ]}
          />
          <TextField label="Not before" type="date" value={notBefore} onChange={setNotBefore} />
        </FieldRow>
        <EntryList noun="step" entries={steps} blank={{ name: "", kind: "work" }}>
          {(step, change) => <StepFields step={step} change={change} />}
        </EntryList>
      </Section>
      <Section title="Edits and mitigation">
        <EntryList noun="edit" entries={edits} blank={{ activity: [], kind: "shorten", date: "" }}>
          {(edit, change) => <EditFields edit={edit} change={change} />}
        </EntryList>
      </Section>
    </>
  );
  return { change: any ? { id: "TRY", ...fragnet, ...others } : undefined, form };
}

function StepFields({ step, change }: { step: StepEntry; change: (part: Partial<StepEntry>) => void }) {
  return (
    <>
      <TextField label="Name" value={step.name} onChange={(name) => change({ name })} />
      <FieldRow>
        <Select
          label="Kind"
          value={step.kind}
          onChange={(kind) => change({ kind })}
          options={[
            { value: "work", label: "Work on site" },
            { value: "lead", label: "Lead time" },
          ]}
        />
        <NumberField
          label={step.kind === "lead" ? "Calendar days" : "Working days"}
          min={0}
          value={step.days}
          onChange={(days) => change({ days })}
        />
      </FieldRow>
    </>
  );
}

function EditFields({ edit, change }: { edit: EditEntry; change: (part: Partial<EditEntry>) => void }) {
  return (
    <>
      <ActivityPicker
        label="Activity"
        single
        value={edit.activity}
        onChange={(activity) => change({ activity })}
      />
      <FieldRow>
        <Select
          label="Edit"
          value={edit.kind}
          onChange={(kind) => change({ kind })}
          options={[
            { value: "shorten", label: "Shorten by" },
            { value: "duration", label: "Set remaining to" },
            { value: "start", label: "Start not before" },
          ]}
        />
        {edit.kind === "start" ? (
          <TextField label="Date" type="date" value={edit.date} onChange={(date) => change({ date })} />
        ) : (
          <NumberField label="Working days" min={0} value={edit.days} onChange={(days) => change({ days })} />
        )}
      </FieldRow>
    </>
  );
}
