import type { ReactNode } from "react";
import { useAct } from "../../api";
import { FormDialog } from "../../ui";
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

export function resourceOptions(board: Board) {
  return board.resources.map(({ name }) => ({ value: name, label: name }));
}

export function jobOptions(jobs: Board["jobs"]) {
  return jobs.map(({ id, name }) => ({ value: id, label: name ? `${id} · ${name}` : id }));
}

export function unitOf(board: Board): string {
  return board.unit === "slots" ? "slots" : "min";
}
