import { Plus, Sparkles, X } from "lucide-react";
import { useState } from "react";
import {
  downloadUrl,
  type Result,
  type Upload,
  useAct,
  useMay,
  useProject,
  useRead,
  useSelection,
} from "../api";
import {
  ActionButton,
  Badge,
  Button,
  Card,
  DownloadLink,
  Empty,
  FieldRow,
  FileDrop,
  FormDialog,
  humanize,
  IconButton,
  Loaded,
  Notice,
  Quote,
  Section,
  Table,
  TextField,
  useFields,
  useFormat,
} from "../ui";
import { PackageLink, Photo } from "./parts";
import { filled } from "./words";

type Report = Result<"get_report">;
type Finding = Report["findings"][number];

const readers = { rules: "the rule-based reader", model: "the model", agent: "an agent", person: "a person" };
const isPhoto = ({ name }: Upload) => /\.(jpe?g|png|webp|gif)$/i.test(name);

function NewReport({ onClose }: { onClose: () => void }) {
  const submit = useAct("submit_report");
  const [, select] = useSelection("report");
  const { values, bind } = useFields({ text: "", happened: useFormat().today(), package: "" });
  const [files, setFiles] = useState<readonly Upload[]>([]);
  const document = files.findLast((file) => !isPhoto(file));
  const photos = files.filter(isPhoto);
  async function send() {
    const body = document && { file: document.file, text: undefined };
    const reply = await submit.run({ ...filled(values), ...body, photos: photos.map(({ file }) => file) });
    if (reply.ok) select(reply.result.id);
    return reply;
  }
  return (
    <FormDialog
      title="Add a daily report"
      submitLabel="Add report"
      wide
      act={submit}
      onClose={onClose}
      onSubmit={send}
    >
      <FileDrop
        label="A PDF or text file, and photos"
        accept=".pdf,.txt,image/*"
        multiple
        onUploaded={(file) => setFiles((earlier) => [...earlier, file])}
      />
      {files.length > 0 && (
        <p className="small">
          {[document ?? [], photos]
            .flat()
            .map(({ name }) => name)
            .join(", ")}
        </p>
      )}
      {!document && <TextField label="Or the report’s text" rows={6} required {...bind("text")} />}
      <FieldRow>
        <TextField label="Day" type="date" required {...bind("happened")} />
        <TextField label="Package" hint="For the sentences that name none." {...bind("package")} />
      </FieldRow>
    </FormDialog>
  );
}

export function Reports() {
  const [selected, select] = useSelection("report");
  const [adding, setAdding] = useState(false);
  const [cursor, setCursor] = useState<string>();
  const read = useRead("list_reports", { limit: 200, cursor }, { keepPrevious: true });
  const format = useFormat();
  const may = useMay();
  return (
    <>
      <div className="page-toolbar">
        {may("submit_report") && (
          <Button icon={Plus} onClick={() => setAdding(true)}>
            Add a daily report
          </Button>
        )}
        <span className="muted small">
          A report is shown and quoted. Nothing in it is obeyed, and it clears nothing.
        </span>
      </div>
      <div className="lookahead-view">
        <Loaded read={read}>
          {({ reports, next_cursor }) => (
            <>
              <Table
                label="Daily reports"
                rows={reports}
                rowKey={({ id }) => id}
                selected={selected}
                onSelect={({ id }) => select(id)}
                columns={[
                  { header: "Day", cell: ({ day }) => <span className="nowrap">{format.day(day)}</span> },
                  { header: "Report", cell: ({ title }) => <strong>{title}</strong> },
                  { header: "From", cell: ({ by }) => by },
                  {
                    header: "Status",
                    cell: ({ waiting, late }) => (
                      <div className="lookahead-marks">
                        {waiting > 0 && <Badge tone="accent">{waiting} suggested</Badge>}
                        {late && <Badge tone="warn">Came late</Badge>}
                      </div>
                    ),
                  },
                ]}
                empty={
                  <Empty title="No daily reports yet">
                    Add one as text or PDF. A log in a table goes in under Registers.
                  </Empty>
                }
              />
              {(next_cursor || cursor) && (
                <Button onClick={() => setCursor(next_cursor)}>
                  {next_cursor ? "Show older" : "Back to the newest"}
                </Button>
              )}
            </>
          )}
        </Loaded>
      </div>
      {adding && <NewReport onClose={() => setAdding(false)} />}
    </>
  );
}

function FindingCard({ report, finding }: { report: string; finding: Finding }) {
  const { reader, observation, ...candidate } = finding;
  return (
    <Card>
      <div className="row">
        <PackageLink id={finding.package} />
        <Badge>
          {finding.percent === undefined ? humanize(finding.kind) : `Reported ${finding.percent}%`}
        </Badge>
      </div>
      <Quote>{finding.quote}</Quote>
      <div className="row spread">
        <span className="muted small">Found by {readers[reader]}</span>
        {observation && <span className="small">Recorded</span>}
        {!observation && (
          <ActionButton small action="record_report_findings" input={{ report, findings: [candidate] }}>
            Record it
          </ActionButton>
        )}
      </div>
    </Card>
  );
}

export function ReportPanel({ id }: { id: string }) {
  const [, select] = useSelection("report");
  const read = useRead("get_report", { report: id });
  const project = useProject().id;
  return (
    <Loaded read={read}>
      {(report) => (
        <>
          <Section
            title={report.title}
            actions={<IconButton icon={X} label="Close" onClick={() => select(undefined)} />}
          >
            <Quote>{report.text}</Quote>
            <div className="row">
              {report.photos?.map((file, index) => (
                <Photo
                  key={file}
                  url={downloadUrl(project, "get_report_file", { report: id, file })}
                  alt={`Photo ${index + 1} of ${id}`}
                />
              ))}
              {report.file && (
                <DownloadLink small action="get_report_file" input={{ report: id, file: report.file }}>
                  The original
                </DownloadLink>
              )}
              {read.tools.includes("read_report_with_model") && (
                <ActionButton small icon={Sparkles} action="read_report_with_model" input={{ report: id }}>
                  Send to the model
                </ActionButton>
              )}
            </div>
          </Section>
          <Section title="What it says">
            {report.reading && <Notice>{report.reading}</Notice>}
            {report.findings.map((finding) => (
              <FindingCard key={finding.package + finding.quote} report={id} finding={finding} />
            ))}
            {report.findings.length === 0 && (
              <p className="muted">No sentence in it was found to speak of a package by id or title.</p>
            )}
          </Section>
        </>
      )}
    </Loaded>
  );
}
