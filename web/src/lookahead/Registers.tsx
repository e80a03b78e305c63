import { FolderSync, PenLine } from "lucide-react";
import { useState } from "react";
import { type Result, type Upload, useAct, useMay, useRead, useSelection } from "../api";
import {
  Badge,
  Button,
  Empty,
  FileDrop,
  FormDialog,
  humanize,
  Loaded,
  NumberField,
  Section,
  Select,
  Table,
  TextField,
  type Tone,
  useFields,
  useFormat,
} from "../ui";
import { ImportDialog, UnplacedRows } from "./ImportDialog";
import { RecordForm } from "./RecordForm";
import { type Register, registers } from "./words";

type Source = Result<"list_sources">["sources"][number];
type Mark = "down" | "verified" | "disconnected";

const tones: Partial<Record<Source["status"], Tone>> = {
  verified: "ok",
  partial: "warn",
  stale: "warn",
  down: "danger",
};
const freshHint = "Past this age it counts as down. Leave it empty for no limit.";

function Watch({ onClose }: { onClose: () => void }) {
  const watch = useAct("watch_folder");
  const { values, bind } = useFields({
    register: "drawings" as Register,
    folder: "",
    fresh_hours: 48 as number | undefined,
  });
  return (
    <FormDialog
      title="Watch a folder"
      submitLabel="Watch"
      act={watch}
      onClose={onClose}
      onSubmit={() => watch.run(values)}
    >
      <Select label="Register" options={registers} {...bind("register")} />
      <TextField
        label="Folder"
        placeholder="exports/drawings"
        hint="Within this project’s folder on the server."
        required
        {...bind("folder")}
      />
      <NumberField label="Freshness limit, in hours" hint={freshHint} min={0} {...bind("fresh_hours")} />
    </FormDialog>
  );
}

function Settings({ source, onClose }: { source: Source; onClose: () => void }) {
  const update = useAct("update_source");
  const { values, bind } = useFields({
    fresh_hours: source.fresh_hours,
    mark: undefined as Mark | undefined,
    reason: "",
  });
  const submit = () =>
    update.run({
      source: source.id,
      expected_version: source.version ?? 0,
      fresh_hours: values.fresh_hours ?? 0,
      mark: values.mark || undefined,
      reason: values.reason,
    });
  const marks: { value: Mark; label: string }[] = [
    { value: "down", label: "It is down: stop promotion" },
    { value: "verified", label: "I have checked: it is up to date" },
    { value: "disconnected", label: "Stop using it" },
  ];
  return (
    <FormDialog title={source.name} submitLabel="Save" act={update} onClose={onClose} onSubmit={submit}>
      <NumberField label="Freshness limit, in hours" hint={freshHint} min={0} {...bind("fresh_hours")} />
      <Select label="Mark it" placeholder="No change" options={marks} {...bind("mark")} />
      <TextField label="Reason" maxLength={200} {...bind("reason")} />
    </FormDialog>
  );
}

function Sources({ sources }: { sources: readonly Source[] }) {
  const [selected, select] = useSelection("source");
  const [editing, setEditing] = useState<Source>();
  const format = useFormat();
  const may = useMay();
  const unplaced = sources.find(({ id }) => id === selected)?.unplaced;
  return (
    <Section title="Sources">
      <Table
        label="Sources"
        rows={sources}
        rowKey={({ id }) => id}
        selected={selected}
        onSelect={({ id }) => select(id)}
        columns={[
          { header: "Source", cell: ({ name }) => <strong>{name}</strong> },
          { header: "Comes by", cell: ({ via = "file" }) => humanize(via) },
          {
            header: "Status",
            cell: ({ status, why }) => (
              <>
                <Badge tone={tones[status]}>{humanize(status)}</Badge>
                {why && <div className="muted small">{why}</div>}
              </>
            ),
          },
          {
            header: "Last verified",
            cell: ({ revision, verified }) => (
              <>
                {revision}
                <div className="muted small">{format.dateTime(verified)}</div>
              </>
            ),
          },
          {
            header: "Fresh for",
            cell: ({ fresh_hours }) => (fresh_hours ? `${fresh_hours} hours` : "No limit"),
          },
          { header: "Rows not placed", numeric: true, cell: (source) => source.unplaced?.length ?? 0 },
          {
            header: "Actions",
            hideHeader: true,
            numeric: true,
            cell: (source) =>
              may("update_source") &&
              source.via !== "connector" && (
                <Button small aria-label={`Settings of ${source.name}`} onClick={() => setEditing(source)}>
                  Settings
                </Button>
              ),
          },
        ]}
        empty={
          <Empty title="No registers yet">
            Start with the work packages, then the drawings and inspections.
          </Empty>
        }
      />
      {unplaced && <UnplacedRows rows={unplaced} />}
      {editing && <Settings source={editing} onClose={() => setEditing(undefined)} />}
    </Section>
  );
}

export function Registers() {
  const read = useRead("list_sources", { detail: true });
  const [queue, setQueue] = useState<readonly Upload[]>([]);
  const [open, setOpen] = useState<"watch" | "enter">();
  const may = useMay();
  const [next] = queue;
  const close = () => setOpen(undefined);
  return (
    <div className="lookahead-view">
      {may("import_register") && (
        <div className="stack">
          <FileDrop
            label="Import registers"
            hint="CSV or XLSX: packages, drawings, inspections, submittals, RFIs, deliveries, constraints, acceptances or daily logs. You see a preview first."
            accept=".csv,.tsv,.txt,.xlsx,.xlsm,.xls"
            multiple
            onUploaded={(file) => setQueue((earlier) => [...earlier, file])}
          />
          <div className="row">
            <Button icon={PenLine} onClick={() => setOpen("enter")}>
              Enter a record by hand
            </Button>
            {may("watch_folder") && (
              <Button icon={FolderSync} disabled={!read.data?.can_watch} onClick={() => setOpen("watch")}>
                Watch a folder
              </Button>
            )}
            {may("watch_folder") && read.data && !read.data.can_watch && (
              <span className="muted small">The server’s owner has not allowed watched folders.</span>
            )}
          </div>
        </div>
      )}
      <Loaded read={read}>{({ sources }) => <Sources sources={sources} />}</Loaded>
      {next && (
        <ImportDialog
          key={next.file}
          upload={next}
          onClose={() => setQueue((all) => all.filter(({ file }) => file !== next.file))}
        />
      )}
      {open === "watch" && <Watch onClose={close} />}
      {open === "enter" && <RecordForm onClose={close} />}
    </div>
  );
}
