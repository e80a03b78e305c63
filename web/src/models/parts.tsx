// Small pieces that several of the page's panels share.
import { ArrowLeft, Check, CheckCheck, CircleDashed, Download, GitBranch, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { type Api, downloadUrl, type Input, placeUrl, useMay, useOpen, useProject } from "../api";
import {
  ActionButton,
  Badge,
  Button,
  type Format,
  humanize,
  LinkButton,
  Menu,
  Notice,
  plural,
  saveFile,
} from "../ui";
import { useOpenItem } from "./place";

/** "IfcDuctSegment" becomes "Duct segment". */
export function className(ifcClass: string): string {
  const bare = ifcClass.replace(/^Ifc|StandardCase$/g, "");
  return humanize(bare.replace(/(?<=[a-z])[A-Z]/g, "_$&").toLowerCase());
}

export function measureText({ depth, gap }: Api.ModelClashRow, format: Format): string {
  return depth > 0 ? format.length(depth) : `${format.length(gap ?? 0)} gap`;
}

const statuses = {
  open: { tone: "danger", icon: TriangleAlert },
  accepted: { tone: "ok", icon: Check },
  resolved: { tone: "ok", icon: CheckCheck },
  untested: { tone: "neutral", icon: CircleDashed },
} as const;

export function ClashStatus({ status }: { status: Api.ModelClashRow["status"] }) {
  return <Badge {...statuses[status]}>{humanize(status)}</Badge>;
}

export function UrgencyBadge({ urgency: { activity, float_days } }: { urgency: Api.ModelUrgency }) {
  return (
    <Badge tone={float_days <= 0 ? "warn" : "neutral"}>
      {activity} · {float_days <= 0 ? "critical" : `${plural(float_days, "day")} of float`}
    </Badge>
  );
}

/** The top line of an item's panel. */
export function BackRow({ label, children }: { label: string; children?: ReactNode }) {
  const openItem = useOpenItem();
  return (
    <div className="row spread">
      <Button variant="quiet" small icon={ArrowLeft} onClick={() => openItem()}>
        {label}
      </Button>
      <div className="row">{children}</div>
    </div>
  );
}

interface RowProps {
  title: string;
  detail?: ReactNode;
  aside?: ReactNode;
  current?: boolean;
  touched?: boolean;
  onSelect?: () => void;
}

/** A line of a list that opens or selects something. */
export function Row({ title, detail, aside, current, touched, onSelect }: RowProps) {
  const content = (
    <>
      <span className="models-row-text">
        <span className="models-row-title">{title}</span>
        {detail && <span className="muted small">{detail}</span>}
      </span>
      {aside}
    </>
  );
  if (!onSelect) return <div className="models-row">{content}</div>;
  return (
    <button
      type="button"
      className="models-row"
      aria-current={current || undefined}
      data-touched={touched}
      onClick={onSelect}
    >
      {content}
    </button>
  );
}

export function NotChecked({ elements }: { elements: readonly Api.ModelsUnchecked[] }) {
  if (elements.length === 0) return null;
  return (
    <Notice tone="warn" title="Not checked, because their shapes could not be built">
      <ul className="plain-list">
        {elements.map(({ guid, name, class: ifcClass, reason }) => (
          <li key={guid}>
            {name || className(ifcClass)}: {reason}
          </li>
        ))}
      </ul>
    </Notice>
  );
}

export function ExportBcf({ input }: { input: Omit<Input<"export_bcf">, "version"> }) {
  const project = useProject().id;
  const choices = (["2.1", "3.0"] as const).map((version) => ({
    label: `BCF ${version}`,
    onSelect: () => void saveFile(downloadUrl(project, "export_bcf", { ...input, version })),
  }));
  return <Menu label="Export" small icon={Download} choices={choices} />;
}

/** Goes to the decision on a clash or a topic, opening one first if there is none. */
export function DecisionButton({
  decision,
  from,
}: {
  decision?: string;
  from: { clash?: string; topic?: string };
}) {
  const project = useProject().id;
  const open = useOpen();
  const may = useMay();
  if (!may("open_decision")) return null;
  return decision ? (
    <LinkButton variant="primary" icon={GitBranch} href={placeUrl(project, "decisions", decision)}>
      Go to {decision}
    </LinkButton>
  ) : (
    <ActionButton
      action="open_decision"
      input={from}
      variant="primary"
      icon={GitBranch}
      onDone={({ decision: opened }) => open("decisions", opened)}
    >
      Open a decision
    </ActionButton>
  );
}
