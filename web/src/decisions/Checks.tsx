import { CircleCheck, CircleHelp, CircleX, type LucideIcon, TriangleAlert } from "lucide-react";
import type { Api } from "../api";
import { Badge, type Column, humanize, Table, type Tone, useFormat } from "../ui";

type Finding = Api.CheckFinding;

const verdicts: Record<Finding["verdict"], { label: string; tone: Tone; icon: LucideIcon }> = {
  pass: { label: "Passes", tone: "ok", icon: CircleCheck },
  warn: { label: "Warning", tone: "warn", icon: TriangleAlert },
  fail: { label: "Fails", tone: "danger", icon: CircleX },
  not_checked: { label: "Not checked", tone: "neutral", icon: CircleHelp },
};

export function VerdictBadge({ verdict }: { verdict: Finding["verdict"] }) {
  const { label, tone, icon } = verdicts[verdict];
  return (
    <Badge tone={tone} icon={icon}>
      {label}
    </Badge>
  );
}

/** Several bends may break one rule in the same words. */
function distinct(findings: readonly Finding[]): Finding[] {
  return [...new Map(findings.map((finding) => [finding.message, finding])).values()];
}

/** The findings in a narrow column. */
export function Findings({ findings }: { findings: readonly Finding[] }) {
  return (
    <ul className="plain-list stack tight">
      {distinct(findings).map(({ verdict, message }) => {
        const { label, tone, icon: Icon } = verdicts[verdict];
        return (
          <li key={message} className="decisions-finding small" data-tone={tone}>
            <Icon role="img" aria-label={label} />
            {message}
          </li>
        );
      })}
    </ul>
  );
}

export function CheckTable({ findings }: { findings: readonly Finding[] }) {
  const format = useFormat();
  const amount = (value: number | undefined, unit = "") => {
    if (value === undefined) return "";
    return unit === "m" ? format.length(value) : `${format.number(value)} ${unit}`;
  };
  const columns: Column<Finding>[] = [
    { header: "Verdict", cell: ({ verdict }) => <VerdictBadge verdict={verdict} /> },
    {
      header: "Rule",
      cell: ({ rule, message, source }) => (
        <>
          <strong>{humanize(rule)}.</strong> {message}
          <p className="muted small">{source}</p>
        </>
      ),
    },
    { header: "Measured", numeric: true, cell: ({ measured, unit }) => amount(measured, unit) },
    { header: "Required", numeric: true, cell: ({ required, unit }) => amount(required, unit) },
  ];
  return (
    <Table
      label="Checks"
      columns={columns}
      rows={distinct(findings)}
      rowKey={({ rule, message }) => rule + message}
    />
  );
}
