import { CheckCheck, PencilLine } from "lucide-react";
import { useAct, useMay } from "../api";
import {
  Author,
  Badge,
  Button,
  Card,
  Form,
  Quote,
  Section,
  StandingBadge,
  TextField,
  useFormat,
} from "../ui";
import type { Asset, AssetProps } from "./types";
import { useTyped } from "./useTyped";

function NoteForm({ asset, version }: AssetProps) {
  const save = useAct("save_note");
  const discard = useAct("discard_note_draft");
  const [typedNote, typeNote] = useTyped(`${asset.id}.note`);
  const [typedFocus, typeFocus] = useTyped(`${asset.id}.focus`);
  const draft = asset.inspection.draft_is_saved ? undefined : asset.note;
  const note = typedNote ?? draft?.text ?? "";
  const focus = typedFocus ?? asset.focus?.text ?? "";
  const prepared = draft?.state === "prepared";
  const quoted = { asset: asset.id, expected_version: version };

  function forgetOnceDone({ ok }: { ok: boolean }) {
    if (!ok) return;
    typeNote(undefined);
    typeFocus(undefined);
  }
  async function throwAway() {
    forgetOnceDone(draft || asset.focus ? await discard.run(quoted) : { ok: true });
  }

  return (
    <Card
      title="New note"
      item={asset.id}
      standing={prepared ? "prepared" : undefined}
      actions={
        note && (
          <Badge tone="warn" icon={PencilLine}>
            Draft, not saved
          </Badge>
        )
      }
    >
      {prepared && (
        <div className="row">
          <StandingBadge standing="prepared" />
        </div>
      )}
      {prepared && note !== draft.text && (
        // The person's typing stays in the field, so the agent's words are shown beside it.
        <div className="stack tight">
          <Quote>{draft.text}</Quote>
          <div className="row">
            <Button small onClick={() => typeNote(undefined)}>
              Use the agent’s text
            </Button>
          </div>
        </div>
      )}
      <Form
        act={save}
        submitLabel="Save note"
        disabled={!note.trim()}
        onSubmit={async () => forgetOnceDone(await save.run({ ...quoted, note, focus }))}
      >
        <TextField
          label="Focus"
          hint={
            asset.focus?.state === "prepared" && typedFocus === undefined ? "Set by an agent." : undefined
          }
          maxLength={240}
          value={focus}
          onChange={(text) => typeFocus(text || (asset.focus && ""))}
        />
        <TextField
          label="Note"
          rows={7}
          maxLength={1200}
          value={note}
          onChange={(text) => typeNote(text || (draft && ""))}
        />
        {(note || focus) && (
          <div className="row">
            <Button small variant="quiet" pending={discard.pending} onClick={throwAway}>
              Discard draft
            </Button>
          </div>
        )}
      </Form>
    </Card>
  );
}

function SavedNote({ note }: { note: Asset["notes"][number] }) {
  const format = useFormat();
  return (
    <Card
      title={note.focus || note.id}
      standing="applied"
      actions={
        <Badge tone="ok" icon={CheckCheck}>
          Saved
        </Badge>
      }
    >
      <p className="assets-text">{note.text}</p>
      <div className="row muted small">
        <Author author={note.by} /> {format.dateTime(note.at)}
        {note.prepared && " · as an agent drafted it"}
      </div>
    </Card>
  );
}

/** The note in the making, above those that people have saved. */
export function Inspection(props: AssetProps) {
  const may = useMay();
  const { notes } = props.asset;
  return (
    <>
      {may("save_note") && (
        <Section title="Inspection">
          <NoteForm {...props} />
        </Section>
      )}
      <Section title="Saved notes">
        {notes.length === 0 && (
          <p className="muted">None yet. An agent can draft one; only a person saves it.</p>
        )}
        {notes.map((note) => (
          <SavedNote key={note.id} note={note} />
        ))}
      </Section>
    </>
  );
}
