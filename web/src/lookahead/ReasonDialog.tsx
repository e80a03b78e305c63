import { useState } from "react";
import type { ActState, Reply } from "../api";
import { FormDialog, TextField } from "../ui";

interface Props {
  title: string;
  submitLabel: string;
  label?: string;
  hint?: string;
  optional?: boolean;
  danger?: boolean;
  act: ActState;
  onSubmit: (reason: string) => Promise<Reply>;
  onClose: () => void;
}

/** A write that needs only a few words on why. */
export function ReasonDialog({ label = "Reason", hint, optional, onSubmit, ...dialog }: Props) {
  const [reason, setReason] = useState("");
  return (
    <FormDialog {...dialog} onSubmit={() => onSubmit(reason)}>
      <TextField
        label={label}
        hint={hint}
        rows={3}
        required={!optional}
        autoFocus
        value={reason}
        onChange={setReason}
      />
    </FormDialog>
  );
}
