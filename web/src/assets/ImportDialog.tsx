import { useState } from "react";
import { type Input, useAct } from "../api";
import {
  Button,
  Checkbox,
  Dialog,
  dateOrders,
  decimalMarks,
  FieldRow,
  FileDrop,
  Notice,
  plural,
  RefusalNotice,
  ScrollRegion,
  Select,
  Tabs,
  TextField,
  useFields,
} from "../ui";
import { joined } from "./labels";
import type { Closable } from "./types";

type Options = NonNullable<Input<"import_assets">["options"]>;

interface Outcome {
  summary: string;
  problems?: readonly string[];
  more_problems?: number;
  notes?: readonly string[];
}

function Report({ outcome }: { outcome?: Outcome }) {
  if (!outcome) return null;
  const { summary, problems = [], more_problems = 0, notes = [] } = outcome;
  const count = problems.length + more_problems;
  return (
    <div className="stack" role="status">
      <Notice tone={count > 0 ? "warn" : "ok"} title={summary}>
        {count > 0 && `${plural(count, "thing")} in the source ${count === 1 ? "was" : "were"} not taken.`}
      </Notice>
      {count + notes.length > 0 && (
        <ScrollRegion className="assets-problems small" label="What was left out or assumed">
          <ul className="assets-steps">
            {[...problems, ...notes].map((line, index) => (
              <li key={index}>{line}</li>
            ))}
            {more_problems > 0 && <li>And {more_problems.toLocaleString()} more.</li>}
          </ul>
        </ScrollRegion>
      )}
    </div>
  );
}

function assetsOutcome(
  result: { added: number; updated: number; unchanged: number; maintenance?: number } & Omit<
    Outcome,
    "summary"
  >,
): Outcome {
  const { added, updated, unchanged, maintenance = 0 } = result;
  const tasks = maintenance > 0 && `${plural(maintenance, "recurring task")} planned`;
  return {
    ...result,
    summary: joined(
      ", ",
      `${plural(added, "asset")} added`,
      `${updated} updated`,
      `${unchanged} unchanged`,
      tasks,
    ),
  };
}

/** What settles a file that has two readings, and the columns that its headers do not name. */
function FileOptions(props: {
  options: Options;
  onChange: (options: Options) => void;
  columns: Record<string, string>;
  open: boolean;
}) {
  const { options, onChange } = props;
  function map(key: string, header: string) {
    const entries = Object.entries({ ...options.mapping, [key]: header });
    onChange({ ...options, mapping: Object.fromEntries(entries.filter(([, given]) => given)) });
  }
  return (
    <details className="disclosure" open={props.open}>
      <summary>How to read the file</summary>
      <div className="columns assets-options">
        <Select
          label="Dates"
          placeholder="As the file shows"
          options={dateOrders}
          value={options.date_order}
          onChange={(order) => onChange({ ...options, date_order: order || undefined })}
        />
        <Select
          label="Decimal mark"
          placeholder="As the file shows"
          options={decimalMarks}
          value={options.decimal_mark}
          onChange={(mark) => onChange({ ...options, decimal_mark: mark || undefined })}
        />
        <TextField
          label="Sheet"
          value={options.sheet ?? ""}
          onChange={(sheet) => onChange({ ...options, sheet })}
        />
        <TextField
          label="Encoding"
          placeholder="Such as windows-1250"
          value={options.encoding ?? ""}
          onChange={(encoding) => onChange({ ...options, encoding })}
        />
        {Object.entries(props.columns).map(([key, label]) => (
          <TextField
            key={key}
            label={label}
            value={options.mapping?.[key] ?? ""}
            onChange={(header) => map(key, header)}
          />
        ))}
      </div>
    </details>
  );
}

function Again({ file, pending, run }: { file?: string; pending: boolean; run: (file: string) => unknown }) {
  if (!file) return null;
  return (
    <div className="row end">
      <Button pending={pending} onClick={() => run(file)}>
        Import the same file again
      </Button>
    </div>
  );
}

const overwriteLabel = "Where the register says otherwise, overwrite it";

function FromModel() {
  const act = useAct("import_model_assets");
  const fields = useFields({ devices: false, overwrite: false });
  const [outcome, setOutcome] = useState<Outcome>();
  async function run() {
    const reply = await act.run(fields.values);
    setOutcome(reply.ok ? assetsOutcome(reply.result) : undefined);
  }
  return (
    <div className="stack">
      <p>
        Takes the plant in this project’s models, and anything else with a serial number. Assets that are here
        already have their blanks filled in.
      </p>
      <Checkbox
        label="Also take small devices: diffusers, valves, lights and outlets"
        {...fields.bind("devices")}
      />
      <Checkbox label={overwriteLabel} {...fields.bind("overwrite")} />
      <div className="row end">
        <Button variant="primary" pending={act.pending} onClick={run}>
          Import equipment
        </Button>
      </div>
      <RefusalNotice refusal={act.refusal} />
      <Report outcome={outcome} />
    </div>
  );
}

function FromFile() {
  const act = useAct("import_assets");
  const [overwrite, setOverwrite] = useState(false);
  const [options, setOptions] = useState<Options>({});
  const [last, setLast] = useState<{ file: string; outcome?: Outcome }>();
  async function run(file: string) {
    const reply = await act.run({ file, overwrite, options });
    setLast({ file, outcome: reply.ok ? assetsOutcome(reply.result) : undefined });
  }
  return (
    <div className="stack">
      <FileDrop
        label="COBie workbook or asset list"
        hint="XLSX or CSV. A list needs a column of tags."
        onUploaded={({ file }) => run(file)}
        onCancel={act.cancel}
      />
      <RefusalNotice refusal={act.refusal} />
      <Report outcome={last?.outcome} />
      <Checkbox label={overwriteLabel} value={overwrite} onChange={setOverwrite} />
      <FileOptions
        options={options}
        onChange={setOptions}
        open={Boolean(act.refusal)}
        columns={{ tag: "Header of the tags", name: "Header of the names" }}
      />
      <Again file={last?.file} pending={act.pending} run={run} />
    </div>
  );
}

function ReadingsFromFile() {
  const act = useAct("import_readings");
  const fields = useFields({ asset: "", sensor: "" });
  const [options, setOptions] = useState<Options>({});
  const [last, setLast] = useState<{ file: string; outcome?: Outcome }>();
  async function run(file: string) {
    const reply = await act.run({ file, options, ...fields.values });
    if (!reply.ok) return setLast({ file });
    const { recorded, repeated = 0, cases } = reply.result;
    const summary = joined(
      ", ",
      `${plural(recorded, "reading")} recorded`,
      repeated > 0 && `${repeated} known already`,
      cases && `see ${cases.join(", ")}`,
    );
    setLast({ file, outcome: { ...reply.result, summary } });
  }
  return (
    <div className="stack">
      <FieldRow>
        <TextField label="Asset’s tag" hint="If the file does not say." {...fields.bind("asset")} />
        <TextField label="Sensor" hint="If the file does not say." {...fields.bind("sensor")} />
      </FieldRow>
      <FileDrop
        label="File of readings"
        hint="CSV or XLSX, with a row for each reading or a column for each sensor."
        onUploaded={({ file }) => run(file)}
        onCancel={act.cancel}
      />
      <RefusalNotice refusal={act.refusal} />
      <Report outcome={last?.outcome} />
      <FileOptions
        options={options}
        onChange={setOptions}
        open={Boolean(act.refusal)}
        columns={{ at: "Header of the times", value: "Header of the values" }}
      />
      <Again file={last?.file} pending={act.pending} run={run} />
    </div>
  );
}

export function ImportDialog({ onClose }: Closable) {
  return (
    <Dialog title="Import" onClose={onClose}>
      <Tabs
        label="What to import"
        tabs={[
          { id: "file", label: "Assets from a file", content: <FromFile /> },
          { id: "model", label: "From the model", content: <FromModel /> },
          { id: "readings", label: "Readings", content: <ReadingsFromFile /> },
        ]}
      />
    </Dialog>
  );
}
