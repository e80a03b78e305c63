import { Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, IconButton } from "./Button";
import { humanize } from "./format";

interface RowsFieldProps<Row> {
  label: string;
  /** What one row is, such as "warranty". */
  noun: string;
  value: readonly Row[];
  onChange: (rows: Row[]) => void;
  /** What a new row starts as. */
  blank: Row;
  /** The order matters, so the rows are numbered, and one can be added after any other. */
  ordered?: boolean;
  children: (row: Row, change: (changes: Partial<Row>) => void) => ReactNode;
}

/** A short list of records in a form, each a row of fields. */
export function RowsField<Row>({
  label,
  noun,
  value,
  onChange,
  blank,
  ordered,
  children,
}: RowsFieldProps<Row>) {
  // Fields keep what was typed in them, so when rows shift they all start afresh.
  const [shifts, setShifts] = useState(0);
  function shift(rows: Row[]) {
    setShifts(shifts + 1);
    onChange(rows);
  }
  return (
    <fieldset className="field-group">
      <legend>{label}</legend>
      {value.map((row, index) => (
        <fieldset
          key={`${shifts} ${index}`}
          className="form-row"
          aria-label={`${humanize(noun)} ${index + 1}`}
        >
          {ordered && <span className="count">{index + 1}</span>}
          <div className="field-row">
            {children(row, (changes) => onChange(value.with(index, { ...row, ...changes })))}
          </div>
          {ordered && (
            <IconButton
              icon={Plus}
              label={`Add a ${noun} after ${noun} ${index + 1}`}
              onClick={() => shift(value.toSpliced(index, 0, row))}
            />
          )}
          <IconButton
            icon={Trash2}
            label={`Remove ${noun} ${index + 1}`}
            onClick={() => shift(value.toSpliced(index, 1))}
          />
        </fieldset>
      ))}
      <div className="row">
        <Button small icon={Plus} onClick={() => onChange([...value, blank])}>
          Add {noun}
        </Button>
      </div>
    </fieldset>
  );
}
