import { useState } from "react";
import { useAct, useRead } from "../../api";
import { Checkbox, FieldRow, FormDialog, Loaded, Notice, NumberField, useFormat } from "../../ui";
import type { EditProps } from "./EditDialog";

/** Books the deliveries that the Lookahead's released packages still need. */
export function PackagesDialog({ board, quoted, onClose }: EditProps) {
  const read = useRead("list_unbooked_deliveries", {});
  const book = useAct("book_packages");
  const format = useFormat();
  const [leftOut, setLeftOut] = useState<Record<string, boolean>>({});
  const [minutes, setMinutes] = useState<Record<string, number | undefined>>({});
  const deliveries = (read.data?.deliveries ?? []).map(({ id }) => id).filter((id) => !leftOut[id]);
  const steps = board.resources
    .map(({ name }) => ({ resource: name, duration: minutes[name] ?? 0 }))
    .filter(({ duration }) => duration > 0);
  return (
    <FormDialog
      title="Book from released packages"
      wide
      submitLabel="Book"
      act={book}
      disabled={deliveries.length === 0 || steps.length === 0}
      onClose={onClose}
      onSubmit={() => book.run({ ...quoted, deliveries, steps })}
    >
      <Loaded read={read}>
        {(unbooked) =>
          unbooked.deliveries.length === 0 ? (
            <Notice title="Nothing to book">
              Release a package in the Lookahead, and what it still needs is listed here.
            </Notice>
          ) : (
            <>
              {unbooked.deliveries.map(({ id, name, company, work_starts: starts }) => (
                <Checkbox
                  key={id}
                  label={[id, name, company, starts && `work starts ${format.date(starts)}`]
                    .filter(Boolean)
                    .join(" · ")}
                  value={!leftOut[id]}
                  onChange={(on) => setLeftOut({ ...leftOut, [id]: !on })}
                />
              ))}
              <p className="muted">
                How long does each take? Leave empty the resources that they do not use.
              </p>
              <FieldRow>
                {board.resources.map(({ name }) => (
                  <NumberField
                    key={name}
                    label={name}
                    unit="min"
                    min={1}
                    value={minutes[name]}
                    onChange={(value) => setMinutes({ ...minutes, [name]: value })}
                  />
                ))}
              </FieldRow>
            </>
          )
        }
      </Loaded>
    </FormDialog>
  );
}
