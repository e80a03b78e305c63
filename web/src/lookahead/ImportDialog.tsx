import { useState } from "react";
import { type Input, type Result, type Upload, useAct, useRead } from "../api";
import {
  Button,
  Dialog,
  dateOrders,
  decimalMarks,
  FieldRow,
  Form,
  Loaded,
  Notice,
  plural,
  Section,
  Select,
  Table,
} from "../ui";
import { PackageLink } from "./parts";
import { type Register, registers } from "./words";

type Choices = Omit<Input<"preview_register">, "file">;
type Options = NonNullable<Choices["options"]>;
type Preview = Result<"preview_register">;
type Imported = Result<"import_register">;

interface PartProps {
  preview: Preview;
  choices: Choices;
  onChange: (choices: Choices) => void;
}

const meanings = [
  { value: "met", label: "Clears the work" },
  { value: "met_with_notes", label: "Clears it, with notes" },
  { value: "pending", label: "Still to come" },
  { value: "not_met", label: "Does not clear it" },
  { value: "withdrawn", label: "Withdrawn" },
];
const encodings = [
  "utf-8",
  "windows-1252",
  "windows-1250",
  "windows-1251",
  "windows-1253",
  "windows-1254",
  "shift_jis",
  "gb18030",
  "euc-kr",
];
const verbatim = (values: readonly string[]) => values.map((value) => ({ value, label: value }));
const labelOf = (register: string) => registers.find(({ value }) => value === register)?.label ?? register;

export function UnplacedRows({ rows, more }: { rows: Imported["unplaced"]; more?: number }) {
  if (rows.length === 0) return null;
  return (
    <Section title={`Rows not placed${more ? `, and ${more} more` : ""}`}>
      <Table
        label="Rows not placed"
        rows={rows}
        rowKey={({ line, why }) => `${line} ${why}`}
        columns={[
          { header: "Line", width: 60, cell: ({ line }) => line },
          { header: "Why", cell: ({ why }) => why },
        ]}
      />
    </Section>
  );
}

function Reading({ preview: { register, table }, choices, onChange }: PartProps) {
  const { options = {} } = choices;
  const bind = <Key extends "sheet" | "encoding" | "date_order" | "decimal_mark">(key: Key) => ({
    value: options[key],
    placeholder: "From the file",
    onChange: (value: string) =>
      onChange({ ...choices, options: { ...options, [key]: value || undefined } as Options }),
  });
  return (
    <FieldRow>
      <Select
        label="Register"
        value={register as Register}
        options={registers}
        onChange={(next) => onChange({ register: next })}
      />
      {table.sheets && table.sheets.length > 1 && (
        <Select label="Sheet" options={verbatim(table.sheets)} {...bind("sheet")} value={table.sheet} />
      )}
      {table.encoding && <Select label="Encoding" options={verbatim(encodings)} {...bind("encoding")} />}
      <Select label="Dates" options={dateOrders} {...bind("date_order")} />
      {register === "deliveries" && (
        <Select label="Decimal mark" options={decimalMarks} {...bind("decimal_mark")} />
      )}
    </FieldRow>
  );
}

function Mapping({ preview: { table }, choices, onChange }: PartProps) {
  const map = (key: string, header: string) =>
    onChange({
      ...choices,
      options: { ...choices.options, mapping: { ...choices.options?.mapping, [key]: header } },
    });
  if (!table.columns?.length) return null;
  return (
    <Table
      label="Column mapping"
      rows={table.columns}
      rowKey={({ key }) => key}
      columns={[
        {
          header: "Column",
          cell: ({ label, required }) => (required ? <strong>{label} (needed)</strong> : label),
        },
        {
          header: `Header on line ${table.header_line}`,
          width: 200,
          cell: ({ key, label, header }) => (
            <Select
              label={`Header for ${label}`}
              hideLabel
              placeholder="Not in the file"
              value={header}
              options={verbatim(table.headers)}
              onChange={(next) => map(key, next)}
            />
          ),
        },
        {
          header: "First values",
          cell: ({ samples }) => <span className="muted small">{samples?.join(" · ")}</span>,
        },
      ]}
    />
  );
}

function Statuses({ preview, choices, onChange }: PartProps) {
  if (preview.statuses.length === 0) return null;
  return (
    <Table
      label="What each status means"
      rows={preview.statuses}
      rowKey={({ label }) => label}
      columns={[
        { header: "Status in the file", cell: ({ label }) => label },
        { header: "Rows", numeric: true, cell: ({ rows }) => rows },
        {
          header: "On this project it means",
          width: 260,
          cell: ({ label, outcome }) => (
            <Select
              label={`Meaning of ${label}`}
              hideLabel
              placeholder={outcome ? undefined : "Unknown: clears nothing"}
              value={outcome}
              options={meanings}
              onChange={(next) => onChange({ ...choices, statuses: { ...choices.statuses, [label]: next } })}
            />
          ),
        },
      ]}
    />
  );
}

function Outcome({ imported }: { imported: Imported }) {
  return (
    <>
      <Notice
        tone="ok"
        title={`${labelOf(imported.register)}: ${plural(imported.added, "row")} new or changed, ${imported.unchanged} unchanged.`}
      />
      {imported.changes.length > 0 && (
        <Table
          label="Verdicts that changed"
          rows={imported.changes}
          rowKey={(change) => change.package}
          columns={[
            { header: "Package", cell: (change) => <PackageLink id={change.package} /> },
            { header: "Was", cell: ({ from }) => from },
            { header: "Is now", cell: ({ to }) => <strong>{to}</strong> },
          ]}
        />
      )}
      <UnplacedRows rows={imported.unplaced} more={imported.more_unplaced} />
    </>
  );
}

/** Previews a file, imports it, and goes on to the next register if the workbook holds several. */
export function ImportDialog({ upload: { file, name }, onClose }: { upload: Upload; onClose: () => void }) {
  const [choices, setChoices] = useState<Choices>({});
  const [imported, setImported] = useState<Imported>();
  const read = useRead("preview_register", { file, ...choices }, { keepPrevious: true, live: false });
  const take = useAct("import_register");

  async function submit(preview: Preview) {
    const reply = await take.run({ file, ...choices, register: preview.register as Register });
    if (reply.ok) setImported(reply.result);
  }
  function goOn(register: Register) {
    setImported(undefined);
    setChoices({ register });
  }
  const found = (read.data?.found ?? []) as Register[];
  const following = found[found.indexOf(imported?.register as Register) + 1 || found.length];
  return (
    <Dialog title={`Import ${name}`} wide onClose={onClose}>
      {imported ? (
        <>
          <Outcome imported={imported} />
          <div className="row end">
            {following && <Button onClick={() => goOn(following)}>Next sheet: {labelOf(following)}</Button>}
            <Button variant="primary" onClick={onClose}>
              Done
            </Button>
          </div>
        </>
      ) : (
        <Loaded read={read}>
          {(preview) => {
            const part = { preview, choices, onChange: setChoices };
            return (
              <Form
                act={take}
                submitLabel={`Import ${plural(preview.table.rows, "row")}`}
                disabled={Boolean(preview.table.problem) || read.fetching}
                onCancel={onClose}
                onSubmit={() => submit(preview)}
              >
                <Reading {...part} />
                {preview.table.problem && <Notice tone="warn">{preview.table.problem}</Notice>}
                {preview.notes.map((note) => (
                  <Notice key={note}>{note}</Notice>
                ))}
                <Mapping {...part} />
                <Statuses {...part} />
                <UnplacedRows rows={preview.unplaced} more={preview.more_unplaced} />
              </Form>
            );
          }}
        </Loaded>
      )}
    </Dialog>
  );
}
