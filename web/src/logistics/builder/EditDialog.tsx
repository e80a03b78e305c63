import { Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useAct } from "../../api";
import { Button, FormDialog, IconButton } from "../../ui";
import type { Board, Quoted } from "../types";

export interface EditProps {
  board: Board;
  quoted: Quoted;
  onClose: () => void;
}

interface EditDialogProps extends Omit<EditProps, "board"> {
  title: string;
  /** The board as it will be. */
  result: () => Board;
  submitLabel?: string;
  danger?: boolean;
  children: ReactNode;
}

/** A dialog that saves one change to the board. */
export function EditDialog({ quoted, result, submitLabel = "Save", ...dialog }: EditDialogProps) {
  const save = useAct("save_board");
  return (
    <FormDialog
      wide={!dialog.danger}
      act={save}
      submitLabel={submitLabel}
      onSubmit={() => save.run({ ...quoted, board: result() })}
      {...dialog}
    />
  );
}

interface RowsProps<Row> {
  legend: string;
  /** What one row is, as in "step". */
  noun: string;
  value: readonly Row[];
  onChange: (rows: Row[]) => void;
  blank: Row;
  children: (row: Row, change: (changes: Partial<Row>) => void) => ReactNode;
}

/** A short list of records in a form, each a row of fields. */
export function Rows<Row>({ legend, noun, value, onChange, blank, children }: RowsProps<Row>) {
  // Fields keep what was typed in them, so after a removal they all start afresh.
  const [removals, setRemovals] = useState(0);
  return (
    <fieldset className="logistics-rows stack">
      <legend className="field-label">{legend}</legend>
      {value.map((row, index) => (
        <div className="logistics-form-row" key={`${removals} ${index}`}>
          {children(row, (changes) => onChange(value.with(index, { ...row, ...changes })))}
          <IconButton
            icon={Trash2}
            label={`Remove ${noun} ${index + 1}`}
            onClick={() => {
              setRemovals(removals + 1);
              onChange(value.toSpliced(index, 1));
            }}
          />
        </div>
      ))}
      <div className="row">
        <Button small icon={Plus} onClick={() => onChange([...value, blank])}>
          Add {noun}
        </Button>
      </div>
    </fieldset>
  );
}

export function resourceOptions(board: Board) {
  return board.resources.map(({ name }) => ({ value: name, label: name }));
}

export function jobOptions(jobs: Board["jobs"]) {
  return jobs.map(({ id, name }) => ({ value: id, label: name ? `${id} · ${name}` : id }));
}

export function unitOf(board: Board): string {
  return board.unit === "slots" ? "slots" : "min";
}
