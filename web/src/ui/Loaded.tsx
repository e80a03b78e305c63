import type { ReactNode } from "react";
import type { Read } from "../api";
import { Button, Spinner } from "./Button";
import { RefusalNotice } from "./RefusalNotice";

export function Loading({ label = "Loading…" }: { label?: string }) {
  return (
    <div className="loading" role="status">
      <Spinner />
      {label}
    </div>
  );
}

/** Shows a read's result once it is in, and until then a spinner or the refusal. */
export function Loaded<Value>({
  read,
  children,
}: {
  read: Read<Value>;
  children: (data: Value) => ReactNode;
}) {
  if (read.data !== undefined) return children(read.data);
  if (!read.refusal) return <Loading />;
  return (
    <div className="load-failed stack">
      <RefusalNotice refusal={read.refusal} />
      <div className="row">
        <Button onClick={() => read.refetch()}>Try again</Button>
      </div>
    </div>
  );
}

interface ProgressProps {
  label: string;
  /** From 0 to 1. Leave it out when the end is unknown. */
  value?: number;
  onCancel?: () => void;
}

/** Long work under way. */
export function Progress({ label, value, onCancel }: ProgressProps) {
  return (
    <div className="row">
      <div className="stack tight grow">
        <span className="small truncate" role="status">
          {label}
        </span>
        <progress className="progress" aria-label={label} value={value} />
      </div>
      {onCancel && (
        <Button small onClick={onCancel}>
          Cancel
        </Button>
      )}
    </div>
  );
}
