import { useState } from "react";
import { toast, useAct, useOpen } from "../api";
import { Checkbox, FieldRow, FileDrop, NumberField, RefusalNotice, TextField } from "../ui";

interface Props {
  /** The drawing that the file revises, if the person has said so. */
  revises?: string;
  onDone?: () => void;
}

export function ImportDrawing({ revises, onDone }: Props) {
  const act = useAct("import_drawing");
  const open = useOpen();
  const [page, setPage] = useState<number>();
  const [label, setLabel] = useState("");
  const [separate, setSeparate] = useState(false);

  async function take(file: string) {
    const reply = await act.run({ file, page, label, revises, separate });
    if (!reply.ok) return;
    const { id, name, revision, unchanged, warnings } = reply.result;
    const outcome = unchanged
      ? `${name} already has this file.`
      : `Imported revision ${revision} of ${name}.`;
    toast([outcome, ...warnings].join(" "));
    onDone?.();
    open("drawings", id);
  }

  return (
    <div className="stack">
      <FileDrop
        label={revises ? "Import the new revision" : "Import a drawing"}
        hint="DXF or PDF. Save a DWG or a Revit view as DXF first."
        accept=".dxf,.pdf"
        onUploaded={({ file }) => take(file)}
        onCancel={act.cancel}
      />
      <p className="muted small">These are optional. Fill them in before you choose the file.</p>
      <FieldRow>
        <NumberField label="Page of a PDF" value={page} onChange={setPage} min={1} />
        <TextField label="Revision mark" value={label} onChange={setLabel} />
      </FieldRow>
      {!revises && (
        <Checkbox
          label="Keep apart from a drawing of the same name"
          value={separate}
          onChange={setSeparate}
        />
      )}
      {act.refusal && <RefusalNotice refusal={act.refusal} />}
    </div>
  );
}
