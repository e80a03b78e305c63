import { CloudOff } from "lucide-react";
import { useState } from "react";
import {
  type Input,
  type Refusal,
  refreshReads,
  refusalOf,
  toast,
  useProject,
  useRead,
  useSelection,
} from "../api";
import {
  Badge,
  Button,
  Card,
  Field,
  FieldRow,
  Form,
  Loaded,
  Notice,
  NumberField,
  optionsOf,
  plural,
  Quote,
  Select,
  TextField,
  useFields,
  useFormat,
} from "../ui";
import { deliver, discard, type HeldNote, hold, newKey, sendNote, useHeldNotes } from "./outbox";

type Kind = NonNullable<Input<"record_observation">["kind"]>;
const kinds: Kind[] = ["note", "progress", "delay", "quality", "delivery", "inspection", "safety"];

export function NoteForm({ packageId, onSaved }: { packageId: string; onSaved?: () => void }) {
  const { id: project, user } = useProject();
  const fields = useFields({
    text: "",
    kind: "note" as Kind,
    percent: undefined as number | undefined,
    photos: [] as File[],
  });
  // A new key also gives a new, empty file control.
  const [key, setKey] = useState(newKey);
  const [pending, setPending] = useState(false);
  const [refusal, setRefusal] = useState<Refusal>();

  async function save() {
    const { photos, text, ...rest } = fields.values;
    const note = {
      ...rest,
      package: packageId,
      text: text.trim() || "Photo",
      happened: new Date().toISOString(),
    };
    const entry = { key, project, user: user.id, note, photos };
    setPending(true);
    try {
      // A browser that stores nothing can still send at once.
      await hold(entry).catch(() => sendNote(entry).then(refreshReads));
      void deliver(project, user.id);
      toast(navigator.onLine ? "Saved." : "Saved on this device. It is sent when the connection is back.");
      fields.reset();
      setKey(newKey());
      setRefusal(undefined);
      onSaved?.();
    } catch (error) {
      setRefusal(refusalOf(error));
    }
    setPending(false);
  }

  return (
    <Form
      act={{ pending, refusal, clear: () => setRefusal(undefined), cancel: () => {} }}
      submitLabel="Save note"
      disabled={!packageId}
      onSubmit={save}
    >
      <TextField
        label="What you saw"
        rows={4}
        maxLength={4000}
        required={fields.values.photos.length === 0}
        {...fields.bind("text")}
      />
      <FieldRow>
        <Select label="About" options={optionsOf(kinds)} {...fields.bind("kind")} />
        <NumberField label="Percent complete" min={0} max={100} {...fields.bind("percent")} />
      </FieldRow>
      <Field label="Photos" hint="A note or photo is an observation. It accepts nothing and clears nothing.">
        {(control) => (
          <input
            {...control}
            key={key}
            type="file"
            accept="image/*"
            multiple
            onChange={({ target }) => fields.set({ photos: [...(target.files ?? [])] })}
          />
        )}
      </Field>
    </Form>
  );
}

function Held({ entry }: { entry: HeldNote }) {
  const format = useFormat();
  const { note, photos, refused } = entry;
  const waiting = (
    <Badge tone="warn" icon={CloudOff}>
      Held on this device
    </Badge>
  );
  return (
    <Card title={note.package} actions={waiting}>
      <Quote>{note.text}</Quote>
      <p className="muted small">
        {format.dateTime(note.happened)}
        {photos.length > 0 && ` · ${plural(photos.length, "photo")}`}
      </p>
      {refused && (
        <>
          <Notice tone="danger">{refused}</Notice>
          <div className="row end">
            <Button onClick={() => discard(entry.key)}>Discard</Button>
            {photos.length > 0 && (
              <Button onClick={() => hold({ ...entry, photos: [], refused: undefined })}>
                Send without photos
              </Button>
            )}
          </div>
        </>
      )}
    </Card>
  );
}

export function HeldNotes() {
  return useHeldNotes().map((entry) => <Held key={entry.key} entry={entry} />);
}

/** The phone view: a note or a photo in a few taps, with or without a signal. */
export function FieldNote() {
  const [chosen = "", choose] = useSelection("package");
  const read = useRead("get_lookahead", { weeks: 6, order: "start", limit: 500 });
  return (
    <div className="lookahead-view lookahead-field">
      <Loaded read={read}>
        {({ packages }) => (
          <Card>
            <Select
              label="Package"
              hint={packages.length === 0 && "You have no packages in the next six weeks."}
              value={chosen}
              onChange={choose}
              options={packages.map(({ id, title }) => ({ value: id, label: `${title} (${id})` }))}
            />
            <NoteForm packageId={chosen} />
          </Card>
        )}
      </Loaded>
      <HeldNotes />
    </div>
  );
}
