import { FieldRow, NumberField, Section, Select, TextField } from "../ui";
import { ActivityPicker } from "./ActivityPicker";
import { EntryList } from "./EntryList";
import { blankEdit, blankStep, type EditEntry, type StepEntry, type Trial } from "./trial";

export function ChangeForm({ value, onChange }: { value: Trial; onChange: (trial: Trial) => void }) {
  const bind = <Name extends keyof Trial>(name: Name) => ({
    value: value[name],
    onChange: (next: Trial[Name]) => onChange({ ...value, [name]: next }),
  });
  return (
    <>
      <Section title="A delay">
        <ActivityPicker label="Activities held up" {...bind("activities")} />
        <FieldRow>
          <Select
            label="The steps come"
            options={[
              { value: "before", label: "Before it starts" },
              { value: "within", label: "Before it is done" },
            ]}
            {...bind("placement")}
          />
          <TextField label="Not before" type="date" {...bind("notBefore")} />
        </FieldRow>
        <EntryList noun="step" blank={blankStep} {...bind("steps")}>
          {(step, change) => <StepFields step={step} change={change} />}
        </EntryList>
      </Section>
      <Section title="Edits and mitigation">
        <EntryList noun="edit" blank={blankEdit} {...bind("edits")}>
          {(edit, change) => <EditFields edit={edit} change={change} />}
        </EntryList>
      </Section>
    </>
  );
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
