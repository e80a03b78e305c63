import { useState } from "react";
import type { ActState, Reply } from "../api";
import { FormDialog } from "./Dialog";
import { TextField } from "./Field";

interface Props {
  title: string;
  submitLabel: string;
  label?: string;
  hint?: string;
  optional?: boolean;
  danger?: boolean;
  maxLength?: number;
  act: ActState;
  onSubmit: (reason: string) => Promise<Reply>;
  onClose: () => void;
}

/** A write that needs only a few words on why. */
export function ReasonDialog({ label = "Reason", hint, optional, maxLength, onSubmit, ...dialog }: Props) {
  const [reason, setReason] = useState("");
  return (
    <FormDialog {...dialog} onSubmit={() => onSubmit(reason)}>
      <TextField
        label={label}
        hint={hint}
        rows={3}
        maxLength={maxLength}
        required={!optional}
        autoFocus
        value={reason}
        onChange={setReason}
      />
    </FormDialog>
  );
}
