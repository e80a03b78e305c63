import { useState } from "react";
import { type Input, useAct } from "../api";
import { FormDialog, optionsOf, Select, TextField, useFormat } from "../ui";
import { filled, type Package, registers } from "./words";

type Kind = Input<"enter_record">["register"];

interface Cell {
  key: string;
  label: string;
  required?: boolean;
  date?: boolean;
  choices?: readonly string[];
}

const packages: Cell = { key: "packages", label: "Package", required: true };
const notes: Cell = { key: "text", label: "Notes" };

/** The keys are the register's columns. */
const forms: Record<Kind, readonly Cell[]> = {
  inspections: [
    packages,
    { key: "type", label: "Type", required: true },
    { key: "section", label: "Section (empty for all of it)" },
    {
      key: "status",
      label: "Result",
      required: true,
      choices: ["Passed", "Partial", "Failed", "Not ready", "Scheduled"],
    },
    { key: "number", label: "Number" },
    { key: "by", label: "Inspector", required: true },
    { key: "happened", label: "Inspected", required: true, date: true },
    notes,
  ],
  drawings: [
    { key: "number", label: "Drawing", required: true },
    { key: "revision", label: "Revision", required: true },
    { key: "title", label: "Title" },
    {
      key: "status",
      label: "Status",
      required: true,
      choices: ["For construction", "For review", "Withdrawn"],
    },
    { key: "happened", label: "Published", required: true, date: true },
    notes,
  ],
  submittals: [
    packages,
    { key: "number", label: "Number", required: true },
    { key: "revision", label: "Revision" },
    { key: "title", label: "Title" },
    {
      key: "status",
      label: "Response",
      required: true,
      choices: ["Approved", "Approved as noted", "Revise and resubmit", "Rejected", "Pending"],
    },
    { key: "happened", label: "Date", required: true, date: true },
    notes,
  ],
  rfis: [
    packages,
    { key: "number", label: "Number", required: true },
    { key: "title", label: "Subject, as first raised", required: true },
    { key: "status", label: "Status", choices: ["Open", "Closed", "Withdrawn"] },
    { key: "text", label: "Official response" },
    { key: "happened", label: "Date", required: true, date: true },
  ],
  deliveries: [
    packages,
    { key: "number", label: "Order" },
    { key: "title", label: "Item", required: true },
    { key: "unit", label: "Unit" },
    { key: "ordered", label: "Quantity ordered", required: true },
    { key: "promised", label: "Promised for", date: true },
    { key: "ticket", label: "Ticket" },
    { key: "arrived", label: "Quantity received" },
    { key: "damaged", label: "Quantity damaged" },
    { key: "happened", label: "Received on", date: true },
  ],
};

/** One row of a register, by hand. */
export function RecordForm({ work, onClose }: { work?: Package; onClose: () => void }) {
  const enter = useAct("enter_record");
  const today = useFormat().today();
  const blank = (kind: Kind): Record<string, string> => ({
    packages: work?.id ?? "",
    happened: kind === "deliveries" ? "" : today,
  });
  const [kind, setKind] = useState<Kind>("inspections");
  const [values, setValues] = useState(blank(kind));
  const cells = forms[kind].map((cell) =>
    cell.key === "type" && work?.inspections ? { ...cell, choices: work.inspections } : cell,
  );
  const row = Object.fromEntries(cells.map(({ key }) => [key, values[key] ?? ""]));
  const submit = () => enter.run({ register: kind, fields: filled(row) as Record<string, string> });
  return (
    <FormDialog
      title="Enter a record"
      submitLabel="Enter"
      wide
      act={enter}
      onClose={onClose}
      onSubmit={submit}
    >
      <Select<Kind>
        label="Register"
        value={kind}
        options={registers.flatMap(({ value, label }) =>
          value in forms ? { value: value as Kind, label } : [],
        )}
        onChange={(next) => {
          setKind(next);
          setValues(blank(next));
        }}
      />
      <div className="lookahead-form">
        {cells.map(({ key, date, choices, ...field }) => {
          const bound = {
            ...field,
            value: row[key] ?? "",
            onChange: (value: string) => setValues({ ...values, [key]: value }),
          };
          return choices ? (
            <Select key={key} {...bound} options={optionsOf(choices)} />
          ) : (
            <TextField key={key} {...bound} type={date ? "date" : "text"} />
          );
        })}
      </div>
    </FormDialog>
  );
}
