import { Check, Minus, X } from "lucide-react";
import { type Result, useRead, useSelection } from "../api";
import { Badge, Loaded, Section, Table } from "../ui";
import { ActivityLink } from "./ActivityLink";

const verdicts = {
  pass: { tone: "ok", icon: Check, label: "Pass" },
  fail: { tone: "danger", icon: X, label: "Fail" },
  not_assessed: { tone: "neutral", icon: Minus, label: "Not assessed" },
} as const;

export function HealthTab() {
  const [chosen, choose] = useSelection("check");
  const overview = useRead("check_schedule_health", {});
  const check =
    Number(chosen) || overview.data?.checks.find(({ verdict }) => verdict === "fail")?.number || 1;
  const detail = useRead("check_schedule_health", overview.data ? { check, limit: 2000 } : null, {
    keepPrevious: true,
  });
  return (
    <div className="schedule-sheet schedule-split" data-even>
      <Loaded read={overview}>
        {({ summary, checks }) => (
          <Section title="DCMA 14-point assessment">
            <p className="muted">{summary}</p>
            <Table
              label="Checks"
              rows={checks}
              rowKey={(row) => String(row.number)}
              selected={String(check)}
              onSelect={(row) => choose(String(row.number))}
              columns={[
                { header: "No.", numeric: true, width: 48, cell: (row) => row.number },
                { header: "Check", cell: (row) => row.name },
                { header: "Result", cell: (row) => row.result },
                {
                  header: "Verdict",
                  cell: ({ verdict }) => (
                    <Badge tone={verdicts[verdict].tone} icon={verdicts[verdict].icon}>
                      {verdicts[verdict].label}
                    </Badge>
                  ),
                },
              ]}
            />
          </Section>
        )}
      </Loaded>
      <Loaded read={detail}>{(result) => <Offenders result={result} />}</Loaded>
    </div>
  );
}

function Offenders({ result: { check, offenders = 0 } }: { result: Result<"check_schedule_health"> }) {
  if (!check) return null;
  return (
    <Section title={`${check.number}. ${check.name}`}>
      <p className="muted">
        {check.rule}.
        {offenders > check.offenders.length &&
          ` These are the first ${check.offenders.length} of ${offenders}.`}
      </p>
      <Table
        label="Offenders"
        rows={check.offenders}
        rowKey={(row) => `${row.code} ${row.detail}`}
        empty={<p>{check.verdict === "not_assessed" ? `${check.result}.` : "Nothing counts against it."}</p>}
        columns={[
          {
            header: "Activity",
            cell: (row) => <ActivityLink code={row.code} name={row.name} />,
            sort: (row) => row.code,
          },
          { header: "Why", cell: (row) => row.detail },
        ]}
      />
    </Section>
  );
}
