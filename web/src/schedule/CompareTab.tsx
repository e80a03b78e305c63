import { type Api, type Input, type Result, useRead, useSelection } from "../api";
import { Badge, humanize, Loaded, Section, Select, Stat, Stats, Table, useFormat } from "../ui";
import { ActivityLink } from "./ActivityLink";
import { SchedulePicker } from "./SchedulePicker";
import { signedDays } from "./time";

type Comparison = Result<"compare_schedules">;
type Kind = Input<"compare_schedules">["kind"];

export function CompareTab({ summary }: { summary: Api.ScheduleSummary }) {
  const [from = summary.baseline ?? summary.update ?? "", setFrom] = useSelection("from");
  const [to = "forecast", setTo] = useSelection("to");
  const [kind] = useSelection("kind");
  const read = useRead(
    "compare_schedules",
    { from, to, kind: kind as Kind, limit: 2000 },
    { keepPrevious: true },
  );
  return (
    <div className="schedule-sheet">
      <div className="row schedule-choices">
        <SchedulePicker label="Earlier" value={from} onChange={setFrom} />
        <SchedulePicker label="Later" value={to} onChange={setTo} />
      </div>
      <Loaded read={read}>
        {(comparison) => (
          <>
            <Overview comparison={comparison} />
            <Chain steps={comparison.report.chain} of={to} />
            <Edits comparison={comparison} of={to} />
            <Slips comparison={comparison} of={to} />
          </>
        )}
      </Loaded>
    </div>
  );
}

function Overview({ comparison: { report, total_slips, total_edits } }: { comparison: Comparison }) {
  const format = useFormat();
  return (
    <div className="stack">
      <Stats>
        <Stat
          label="Finish"
          value={format.date(report.finish_after)}
          note={`was ${format.date(report.finish_before)}`}
        />
        <Stat
          label="Moved by"
          value={signedDays(report.calendar_days)}
          note="calendar days"
          tone={report.calendar_days > 0 ? "danger" : "ok"}
        />
        <Stat label="Finish dates moved" value={format.number(total_slips)} />
        <Stat label="Logic changes" value={format.number(total_edits.logic ?? 0)} />
        <Stat label="Duration changes" value={format.number(total_edits.duration ?? 0)} />
      </Stats>
      <p role="status">{report.summary}</p>
    </div>
  );
}

function Chain({ steps, of }: { steps: readonly Api.CompareChainStep[]; of: string }) {
  if (!steps.some((step) => step.added_days !== 0)) return null;
  return (
    <Section title="The chain that moved the finish">
      <div className="schedule-long">
        <Table
          label="Driving path"
          rows={steps}
          rowKey={(step) => step.code}
          columns={[
            {
              header: "Activity",
              cell: (step) => <ActivityLink code={step.code} name={step.name} of={of} />,
            },
            { header: "Slip", numeric: true, cell: (step) => signedDays(step.slip_days) },
            {
              header: "Arose here",
              numeric: true,
              cell: ({ added_days: days }) =>
                days !== 0 && <Badge tone={days > 0 ? "danger" : "ok"}>{signedDays(days)}</Badge>,
            },
            { header: "Cause", cell: (step) => step.cause },
          ]}
        />
      </div>
    </Section>
  );
}

function Edits({ comparison: { report, total_edits }, of }: { comparison: Comparison; of: string }) {
  const [kind, setKind] = useSelection("kind");
  const options = Object.entries(total_edits).map(([value, count]) => ({
    value,
    label: `${humanize(value)} (${count})`,
  }));
  return (
    <Section
      title="What was changed"
      actions={
        <Select
          label="Kind of change"
          hideLabel
          placeholder="Every kind"
          value={kind ?? ""}
          onChange={setKind}
          options={options}
        />
      }
    >
      <div className="schedule-long">
        <Table
          label="Changes"
          rows={report.edits}
          rowKey={(edit) => `${edit.code} ${edit.detail}`}
          empty={<p className="muted">No input differs.</p>}
          columns={[
            { header: "Kind", width: 110, cell: (edit) => <Badge>{humanize(edit.kind)}</Badge> },
            {
              header: "Activity",
              cell: ({ kind, code, name }) =>
                kind === "removed" ? (
                  `${code} ${name}`
                ) : (
                  <ActivityLink code={code} name={name ?? "Project"} of={of} />
                ),
            },
            { header: "Change", cell: (edit) => edit.detail },
          ]}
        />
      </div>
    </Section>
  );
}

function Slips({ comparison: { report, total_slips }, of }: { comparison: Comparison; of: string }) {
  const format = useFormat();
  const cut = total_slips > report.slips.length ? `: the furthest ${format.number(report.slips.length)}` : "";
  return (
    <Section title={`What slipped${cut}`}>
      <div className="schedule-long">
        <Table
          label="Slips"
          rows={report.slips}
          rowKey={(slip) => slip.code}
          empty={<p className="muted">Every activity finishes when it did.</p>}
          columns={[
            {
              header: "Activity",
              cell: (slip) => <ActivityLink code={slip.code} name={slip.name} of={of} />,
              sort: (slip) => slip.code,
            },
            {
              header: "Earlier finish",
              cell: (slip) => format.date(slip.before),
              sort: (slip) => slip.before,
            },
            { header: "Later finish", cell: (slip) => format.date(slip.after), sort: (slip) => slip.after },
            {
              header: "Working days",
              numeric: true,
              cell: (slip) => signedDays(slip.days),
              sort: (slip) => slip.days,
            },
          ]}
        />
      </div>
    </Section>
  );
}
