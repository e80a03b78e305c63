import type { Result } from "../api";
import { plural, Section, Table } from "../ui";
import { signedDays } from "./time";

const shift = (days: number) => days !== 0 && signedDays(days);

/** The activities that come out otherwise when an exported file is scheduled again. */
export function ExportDrifts({ checked }: { checked: Result<"check_schedule_export"> }) {
  const { drifts, total_drifts: total } = checked;
  if (total === 0) return null;
  const cut = total > drifts.length ? `: the first ${drifts.length}` : "";
  return (
    <Section title={`${plural(total, "activity comes", "activities come")} out otherwise${cut}`}>
      <div className="schedule-long">
        <Table
          label="Differences in the file, in working days"
          rows={drifts}
          rowKey={(row) => row.code}
          columns={[
            { header: "Activity", cell: (row) => `${row.code} ${row.name}` },
            { header: "Start", numeric: true, cell: (row) => shift(row.start_days) },
            { header: "Finish", numeric: true, cell: (row) => shift(row.finish_days) },
            { header: "Float", numeric: true, cell: (row) => shift(row.float_days) },
          ]}
        />
      </div>
    </Section>
  );
}
