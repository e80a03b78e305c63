import { useState } from "react";
import { type Input, type Result, useAct, useOpen, useRead } from "../../api";
import {
  CodeBlock,
  Dialog,
  dateOrders,
  decimalMarks,
  FieldRow,
  FileDrop,
  FormDialog,
  Loaded,
  Notice,
  plural,
  Select,
  Table,
  TextField,
  useFields,
} from "../../ui";
import { jobColumns } from "./columns";

type Options = NonNullable<Input<"import_board">["options"]>;
type Reading = Result<"preview_board_file">;

const example = `ID,Load,Arrival,Deadline,Priority,After,Gate (min),Dock x2 (min),Hoist (min)
D1,Ductwork,07:00-07:30,09:00,high,,5,20,30
D2,Dampers,07:15,10:00,,D1,5,15,10`;

/** Takes a file, shows how it would be read, and only then imports it. */
export function ImportDialog({ onClose }: { onClose: () => void }) {
  const [file, setFile] = useState<string>();
  if (file) return <Check file={file} onClose={onClose} />;
  return (
    <Dialog title="Import a board" wide onClose={onClose}>
      <FileDrop
        label="Delivery list (CSV or XLSX)"
        accept=".csv,.tsv,.txt,.xlsx"
        onUploaded={(stored) => setFile(stored.file)}
      />
      <p>
        One row for each delivery, and one column of minutes for each resource that it may use. For opening
        hours and disruptions, export any board as a workbook and use that as your template.
      </p>
      <CodeBlock label="the example" text={example} />
    </Dialog>
  );
}

function Check({ file, onClose }: { file: string; onClose: () => void }) {
  const [options, setOptions] = useState<Options>({});
  const read = useRead("preview_board_file", { file, options }, { keepPrevious: true, live: false });
  const act = useAct("import_board");
  const open = useOpen();
  const { values, bind } = useFields({ title: "", date: "" });
  const board = read.data?.board;

  async function submit() {
    const reply = await act.run({ file, options, ...values });
    if (reply.ok) open("logistics", reply.result.shift);
    return reply;
  }

  return (
    <FormDialog
      title="Import a board"
      wide
      submitLabel="Import"
      act={act}
      disabled={!board}
      onClose={onClose}
      onSubmit={submit}
    >
      <Loaded read={read}>
        {(reading) => (
          <>
            {reading.problem && (
              <Notice tone="danger" title="This file cannot be read as it stands">
                {reading.problem}
              </Notice>
            )}
            {board && (
              <FieldRow>
                <TextField label="Title" placeholder={board.title} {...bind("title")} />
                {!board.date && board.unit === "minutes" && (
                  <TextField label="Date" type="date" {...bind("date")} />
                )}
              </FieldRow>
            )}
            <Findings reading={reading} />
            <Settings
              reading={reading}
              options={options}
              onChange={(changes) => setOptions({ ...options, ...changes })}
            />
          </>
        )}
      </Loaded>
    </FormDialog>
  );
}

function Findings({ reading: { board, notes = [], skipped = [] } }: { reading: Reading }) {
  if (!board) return null;
  const remarks = [
    ...notes,
    ...skipped.map(({ line, reason, text }) => `Line ${line} is left out (${reason}). ${text ?? ""}`),
  ];
  return (
    <>
      <p>
        <strong>{plural(board.jobs.length, "delivery", "deliveries")}</strong> through{" "}
        {board.resources
          .map(({ name, capacity }) => (capacity > 1 ? `${name} ×${capacity}` : name))
          .join(", ")}
        . They begin:
      </p>
      <Table
        label="First deliveries"
        columns={jobColumns(board)}
        rows={board.jobs.slice(0, 4)}
        rowKey={(job) => job.id}
      />
      {remarks.length > 0 && (
        <Notice title="Assumed or left out">
          <ul>
            {remarks.map((remark, index) => (
              <li key={index}>{remark}</li>
            ))}
          </ul>
        </Notice>
      )}
    </>
  );
}

function choices(names: readonly string[]) {
  return names.map((name) => ({ value: name, label: name }));
}

interface SettingsProps {
  reading: Reading;
  options: Options;
  onChange: (changes: Options) => void;
}

function Settings({ reading: { table, option }, options, onChange }: SettingsProps) {
  const [opened] = useState(option !== undefined);
  const found = "Detect";
  return (
    <details className="disclosure" open={opened}>
      <summary>Columns and formats</summary>
      <div className="columns logistics-mapping">
        {(table.sheets?.length ?? 0) > 1 && (
          <Select
            label="Sheet"
            options={choices(table.sheets ?? [])}
            value={options.sheet ?? table.sheet}
            onChange={(sheet) => onChange({ sheet })}
          />
        )}
        <Select
          label="Dates"
          placeholder={found}
          options={dateOrders}
          value={options.date_order}
          onChange={(order) => onChange({ date_order: order || undefined })}
        />
        <Select
          label="Decimal mark"
          placeholder={found}
          options={decimalMarks}
          value={options.decimal_mark}
          onChange={(mark) => onChange({ decimal_mark: mark || undefined })}
        />
        {table.encoding && (
          <Select
            label="Encoding"
            placeholder={found}
            options={choices(["utf-8", "windows-1250", "windows-1251", "windows-1252", "shift_jis", "gbk"])}
            value={options.encoding}
            onChange={(encoding) => onChange({ encoding })}
          />
        )}
        {table.columns.map(({ key, label, header }) => (
          <Select
            key={key}
            label={label}
            placeholder="Not in the file"
            options={choices(table.headers)}
            value={options.mapping?.[key] ?? header}
            onChange={(chosen) => onChange({ mapping: { ...options.mapping, [key]: chosen } })}
          />
        ))}
      </div>
    </details>
  );
}
