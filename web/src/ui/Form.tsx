import { createContext, type ReactNode, useContext, useEffect, useState } from "react";
import type { ActState } from "../api";
import { Button } from "./Button";
import { RefusalNotice } from "./RefusalNotice";

/** The values of a form. Spread `bind("name")` onto the field that edits one. */
export function useFields<Values extends object>(initial: Values) {
  const [first] = useState(initial);
  const [values, setValues] = useState(initial);
  const changes = Object.entries(values).filter(([key, value]) => value !== first[key as keyof Values]);
  const set = (some: Partial<Values>) => setValues((current) => ({ ...current, ...some }));
  return {
    values,
    /** What differs from when the form opened. Sending only this keeps what others have changed since. */
    edited: Object.fromEntries(changes) as Partial<Values>,
    /** Those of the fields that the person has emptied, for an action's `clear`. */
    emptied: <Key extends keyof Values>(...keys: Key[]) => keys.filter((key) => first[key] && !values[key]),
    set,
    reset: () => setValues(initial),
    bind: <Key extends keyof Values>(key: Key) => ({
      value: values[key],
      onChange: (value: Values[Key]) => setValues((current) => ({ ...current, [key]: value })),
    }),
  };
}

const CountWaits = createContext<((change: (count: number) => number) => void) | undefined>(undefined);

/** Keeps the form around a control from being sent while the control's value is on its way. */
export function useFormWaits(waiting: boolean): void {
  const setWaits = useContext(CountWaits);
  useEffect(() => {
    if (!waiting) return;
    setWaits?.((count) => count + 1);
    return () => setWaits?.((count) => count - 1);
  }, [waiting, setWaits]);
}

export interface FormProps {
  /** The write that the form makes. Its progress and its refusal are shown. */
  act: ActState;
  onSubmit: () => unknown;
  submitLabel: string;
  danger?: boolean;
  disabled?: boolean;
  onCancel?: () => void;
  /** Called when a refusal's fix has done the form's job. */
  onFixed?: () => void;
  children?: ReactNode;
}

export function Form({
  act,
  onSubmit,
  submitLabel,
  danger,
  disabled,
  onCancel,
  onFixed,
  children,
}: FormProps) {
  const [waits, setWaits] = useState(0);
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        // React would pass the event on to a form that opened this one in a dialog.
        event.stopPropagation();
        if (!act.pending) onSubmit();
      }}
    >
      <CountWaits value={setWaits}>{children}</CountWaits>
      <div className="form-foot stack">
        <RefusalNotice refusal={act.refusal} onFixed={onFixed} />
        <div className="row end">
          {onCancel && (
            <Button
              onClick={() => {
                act.cancel();
                act.clear();
                onCancel();
              }}
            >
              Cancel
            </Button>
          )}
          <Button
            type="submit"
            variant={danger ? "danger" : "primary"}
            pending={act.pending}
            disabled={disabled || waits > 0}
          >
            {submitLabel}
          </Button>
        </div>
      </div>
    </form>
  );
}
