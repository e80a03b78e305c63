import { useState } from "react";
import { type Api, useAct, useMay, useRead, useSelection } from "../api";
import {
  Author,
  Badge,
  Button,
  humanize,
  Loaded,
  Menu,
  Notice,
  ReasonDialog,
  Section,
  Table,
  useFormat,
} from "../ui";
import { ActivityLink } from "./ActivityLink";
import { formatNames } from "./ExportDialog";
import { useHistory } from "./SchedulePicker";
import { signedDays } from "./time";

export function UpdatesTab({ summary, version }: { summary: Api.ScheduleSummary; version: number }) {
  const [chosen = summary.update, choose] = useSelection("update");
  return (
    <div className="schedule-sheet">
      <Loaded read={useHistory()}>
        {({ updates, changes }) => {
          const update = updates.find((row) => row.update === chosen);
          return (
            <>
              <Section title="Imported updates">
                <Updates updates={updates} version={version} selected={chosen} onSelect={choose} />
              </Section>
              {update && <FileReport update={update} />}
              <Section title="Approved changes to the forecast">
                <Changes changes={changes} />
              </Section>
            </>
          );
        }}
      </Loaded>
    </div>
  );
}

interface UpdatesProps {
  updates: readonly Api.ScheduleUpdateRow[];
  version: number;
  selected?: string;
  onSelect: (update: string) => void;
}

function Updates({ updates, version, selected, onSelect }: UpdatesProps) {
  const format = useFormat();
  const may = useMay();
  const [setBaseline, makeCurrent] = [useAct("set_baseline"), useAct("use_schedule_update")];
  const menu = ({ update, name, baseline, current }: Api.ScheduleUpdateRow) => {
    const input = { schedule: "SCHEDULE", expected_version: version, update };
    return (
      <Menu
        label={`Actions for ${name}`}
        iconOnly
        small
        variant="quiet"
        choices={[
          {
            label: "Make it the baseline",
            disabled: baseline || !may("set_baseline"),
            onSelect: () => setBaseline.run(input),
          },
          { label: "Make it the current update", disabled: current, onSelect: () => makeCurrent.run(input) },
        ]}
      />
    );
  };
  return (
    <Table
      label="Updates"
      rows={updates}
      rowKey={(row) => row.update}
      selected={selected}
      onSelect={(row) => onSelect(row.update)}
      columns={[
        {
          header: "Update",
          cell: (row) => (
            <span className="row">
              <strong>{row.name}</strong>
              {row.current && <Badge tone="accent">Current</Badge>}
              {row.baseline && <Badge>Baseline</Badge>}
            </span>
          ),
        },
        { header: "Data date", cell: (row) => format.date(row.data_date), sort: (row) => row.data_date },
        { header: "Finish", cell: (row) => format.date(row.finish), sort: (row) => row.finish },
        { header: "Activities", numeric: true, cell: (row) => format.number(row.activities) },
        { header: "File", cell: (row) => <span title={formatNames[row.format]}>{row.file_name}</span> },
        { header: "Imported", cell: (row) => format.date(row.imported) },
        {
          header: "Actions",
          hideHeader: true,
          width: 48,
          cell: (row) => may("use_schedule_update") && menu(row),
        },
      ]}
    />
  );
}

const reasons = {
  levelled: "Probably levelled",
  not_rescheduled: "Does not follow from its logic",
  other_settings: "Other settings",
  late_dates: "Only its late dates differ",
  follows: "Follows a predecessor that differs",
};

/** What the import assumed, and where the file's own dates differ from the computed ones. */
function FileReport({ update }: { update: Api.ScheduleUpdateRow }) {
  const format = useFormat();
  const read = useRead("check_stored_dates", { update: update.update, limit: 2000 }, { live: false });
  const late = (row: Api.CompareDifference) => row.reason === "late_dates";
  return (
    <Section title={`The file behind ${update.name}`}>
      {update.notes && (
        <Notice title="Assumed or left out">
          <ul className="schedule-notes">
            {update.notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        </Notice>
      )}
      <Loaded read={read}>
        {({ summary, differ, rows }) => (
          <>
            <Notice tone={differ > 0 ? "warn" : "ok"} title={summary} />
            {differ > 0 && (
              <div className="schedule-long">
                <Table
                  label="Stored and computed dates"
                  rows={rows}
                  rowKey={(row) => row.code}
                  columns={[
                    {
                      header: "Activity",
                      cell: (row) => <ActivityLink code={row.code} name={row.name} of={update.update} />,
                    },
                    {
                      header: "Finish in the file",
                      cell: (row) => format.dateTime(late(row) ? row.stored_late_finish : row.stored_finish),
                    },
                    {
                      header: "Computed",
                      cell: (row) => format.dateTime(late(row) ? row.late_finish : row.finish),
                    },
                    {
                      header: "File is",
                      numeric: true,
                      cell: (row) => signedDays(row.days),
                      sort: (row) => row.days,
                    },
                    { header: "Likely reason", cell: (row) => reasons[row.reason] },
                  ]}
                />
              </div>
            )}
          </>
        )}
      </Loaded>
    </Section>
  );
}

function Changes({ changes }: { changes: readonly Api.ScheduleForecastChangeRow[] }) {
  const format = useFormat();
  const may = useMay();
  const [leaving, setLeaving] = useState<Api.ScheduleForecastChangeRow>();
  return (
    <>
      <Table
        label="Approved changes"
        rows={changes}
        rowKey={(row) => row.id}
        empty={
          <p className="muted">
            None, so the forecast is the current update. Approved decisions and proposals appear here.
          </p>
        }
        columns={[
          {
            header: "Change",
            cell: (row) => (
              <div className="stack tight">
                <strong>{row.title}</strong>
                <span>{row.summary}</span>
                {row.previous.map((was) => (
                  <span key={was.code} className="muted small">
                    {was.code} was {format.date(was.start)} to {format.date(was.finish)}, with{" "}
                    {was.remaining_days} days left.
                  </span>
                ))}
                {row.why && <span className="muted small">{row.why}</span>}
              </div>
            ),
          },
          {
            header: "Status",
            cell: (row) => (
              <Badge tone={row.status === "in_force" ? "ok" : "neutral"}>{humanize(row.status)}</Badge>
            ),
          },
          { header: "By", cell: (row) => <Author author={row.by} /> },
          { header: "Applied", cell: (row) => <span className="nowrap">{format.date(row.applied)}</span> },
          {
            header: "Actions",
            hideHeader: true,
            cell: (row) =>
              may("withdraw_forecast_change") &&
              row.status === "in_force" && (
                <Button small onClick={() => setLeaving(row)}>
                  Withdraw
                </Button>
              ),
          },
        ]}
      />
      {leaving && <WithdrawDialog change={leaving} onClose={() => setLeaving(undefined)} />}
    </>
  );
}

function WithdrawDialog({ change, onClose }: { change: Api.ScheduleForecastChangeRow; onClose: () => void }) {
  const withdraw = useAct("withdraw_forecast_change");
  return (
    <ReasonDialog
      title={`Withdraw ${change.title}`}
      submitLabel="Withdraw from the forecast"
      danger
      act={withdraw}
      onClose={onClose}
      onSubmit={(reason) =>
        withdraw.run({ forecast_change: change.id, expected_version: change.version, reason })
      }
    />
  );
}
