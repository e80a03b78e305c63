import { AlarmClock, Check, ChevronsUp, ChevronUp, Pencil, ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import { Badge, humanize, ItemLink, StandingBadge, type Tone, useFormat } from "../ui";
import type { Draft, OrderLine } from "./types";

export const priorities = [
  { value: "low", label: "Low" },
  { value: "normal", label: "Normal" },
  { value: "high", label: "High" },
  { value: "critical", label: "Critical" },
] as const;

export type Priority = (typeof priorities)[number]["value"];

export function priorityOf(text: string | undefined, usual: Priority): Priority {
  return priorities.find(({ value }) => value === text)?.value ?? usual;
}

export function joined(separator: string, ...parts: (string | undefined | false)[]): string {
  return parts.filter(Boolean).join(separator);
}

/** A link to an asset, a case or a work order. */
export function To({ id, children }: { id: string; children?: ReactNode }) {
  return <ItemLink item={{ id, page: "assets" }}>{children}</ItemLink>;
}

export function PriorityBadge({ priority }: { priority: string }) {
  const urgent = { critical: ["danger", ChevronsUp], high: ["warn", ChevronUp] } as const;
  const [tone, icon] = priority === "critical" || priority === "high" ? urgent[priority] : [];
  return (
    <Badge tone={tone} icon={icon}>
      {humanize(priority)} priority
    </Badge>
  );
}

export function Due({ due, overdue }: { due: string; overdue?: boolean }) {
  const format = useFormat();
  return (
    <span className="row">
      <span className="nowrap">{format.dateTime(due)}</span>
      {overdue && (
        <Badge tone="danger" icon={AlarmClock}>
          Overdue
        </Badge>
      )}
    </span>
  );
}

const orderStates: Record<OrderLine["status"], [string, Tone]> = {
  approved: ["Not started", "accent"],
  waiting: ["On hold", "warn"],
  in_progress: ["In progress", "accent"],
  complete: ["Complete, to check", "ok"],
  closed: ["Closed", "neutral"],
  cancelled: ["Cancelled", "neutral"],
};

export function OrderBadge({ status }: Pick<OrderLine, "status">) {
  const [label, tone] = orderStates[status];
  return <Badge tone={tone}>{label}</Badge>;
}

export function WarrantyBadge({ standing }: { standing?: string }) {
  if (!standing) return null;
  const inForce = standing === "in_force";
  return (
    <Badge tone={inForce ? "ok" : "neutral"} icon={inForce ? ShieldCheck : undefined}>
      {standing === "unknown" ? "End not known" : humanize(standing)}
    </Badge>
  );
}

export function DraftBadge({ draft }: { draft: Draft }) {
  if (draft.state === "prepared") return <StandingBadge standing="prepared" />;
  return draft.by.agent ? <Badge icon={Check}>Kept</Badge> : <Badge icon={Pencil}>By hand</Badge>;
}
