import { useState } from "react";
import { type Input, type Result, useAct, useOpen } from "../api";
import {
  Button,
  Checkbox,
  Dialog,
  FieldRow,
  FileDrop,
  Notice,
  plural,
  RefusalNotice,
  Select,
  TextField,
  useFields,
} from "../ui";
import { ProjectChoice, projectsIn } from "./ProjectChoice";

type Options = Omit<Input<"import_schedule">, "file">;

const encodings = [
  ["utf-8", "Unicode"],
  ["windows-1252", "Western European"],
  ["windows-1250", "Central European"],
  ["windows-1251", "Cyrillic"],
  ["windows-1253", "Greek"],
  ["windows-1254", "Turkish"],
  ["windows-1255", "Hebrew"],
  ["windows-1256", "Arabic"],
  ["gbk", "Simplified Chinese"],
  ["big5", "Traditional Chinese"],
  ["shift_jis", "Japanese"],
  ["euc-kr", "Korean"],
].map(([value = "", label = ""]) => ({ value, label }));

export function ImportDialog({ hasBaseline, onClose }: { hasBaseline: boolean; onClose: () => void }) {
  return (
    <Dialog title="Import a schedule" wide onClose={onClose}>
      <ImportForm hasBaseline={hasBaseline} onDone={onClose} />
    </Dialog>
  );
}

/** Takes a schedule file, and what it may leave open. */
export function ImportForm({ hasBaseline, onDone }: { hasBaseline?: boolean; onDone?: () => void }) {
  const open = useOpen();
  const bring = useAct("import_schedule");
  const [file, setFile] = useState<{ hash: string; project?: string }>();
  const [imported, setImported] = useState<Result<"import_schedule">>();
  const [baseline, setBaseline] = useState(false);
  const fields = useFields({ encoding: "", date_order: "", decimal_mark: "", data_date: "", work_days: "" });

  const projects = projectsIn(bring.refusal);

  async function run(hash: string, project?: string) {
    setFile({ hash, project });
    setImported(undefined);
    const { work_days, ...rest } = fields.values;
    const given: Options = Object.fromEntries(Object.entries(rest).filter(([, value]) => value));
    const reply = await bring.run({
      ...given,
      file: hash,
      project,
      baseline,
      work_days: Number(work_days) || undefined,
    });
    if (!reply.ok) return;
    setImported(reply.result);
    // A first import replaces this form with the chart, so what it has to say is shown under Updates.
    if (!onDone && (reply.result.notes?.length || reply.result.dates_differ))
      open("schedule", "", { tab: "updates" });
  }

  return (
    <div className="stack loose">
      <FileDrop
        label="Schedule file"
        hint="XER, P6 XML, MS Project XML, or a list of activities as CSV or XLSX."
        onUploaded={(upload) => run(upload.file)}
        onCancel={bring.cancel}
      />
      {file && bring.refusal && projects ? (
        <ProjectChoice
          title={bring.refusal.message}
          projects={projects}
          onChoose={(key) => run(file.hash, key)}
        />
      ) : (
        <RefusalNotice refusal={bring.refusal} />
      )}
      {imported && <Imported result={imported} />}
      {!hasBaseline && <Checkbox label="This is the baseline" value={baseline} onChange={setBaseline} />}
      <details className="schedule-details">
        <summary>How to read it</summary>
        <FieldRow>
          <Select label="Encoding" placeholder="Detect" options={encodings} {...fields.bind("encoding")} />
          <Select
            label="Date order"
            placeholder="Detect"
            options={[
              { value: "dmy", label: "Day first" },
              { value: "mdy", label: "Month first" },
            ]}
            {...fields.bind("date_order")}
          />
          <Select
            label="Decimal mark"
            placeholder="Detect"
            options={[
              { value: "point", label: "Point" },
              { value: "comma", label: "Comma" },
            ]}
            {...fields.bind("decimal_mark")}
          />
          <TextField label="A list's data date" type="date" {...fields.bind("data_date")} />
          <Select
            label="A list's week"
            placeholder="5 days"
            options={["4", "6", "7"].map((value) => ({ value, label: `${value} days` }))}
            {...fields.bind("work_days")}
          />
        </FieldRow>
      </details>
      <div className="row end">
        {file && (
          <Button pending={bring.pending} onClick={() => run(file.hash, file.project)}>
            Read it again with these settings
          </Button>
        )}
        {imported && onDone && (
          <Button variant="primary" onClick={onDone}>
            Done
          </Button>
        )}
      </div>
    </div>
  );
}

function Imported({ result }: { result: Result<"import_schedule"> }) {
  const standing = result.current
    ? "is the current update"
    : result.baseline
      ? "is the baseline"
      : "is kept as an earlier update";
  const size = plural(result.activities, "activity", "activities");
  return (
    <Notice
      tone={result.dates_differ ? "warn" : "ok"}
      title={`${result.name} (${size}) ${standing}${result.unchanged ? ", and had been imported already" : ""}.`}
    >
      <div className="stack tight">
        {[result.change, result.stored_dates, ...(result.notes ?? [])].map(
          (line) => line && <p key={line}>{line}</p>,
        )}
      </div>
    </Notice>
  );
}
