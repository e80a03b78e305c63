import { ClipboardCheck, DraftingCompass, type LucideIcon, MessageSquareText, Play } from "lucide-react";
import type { ReactNode } from "react";
import { humanize, type Tone, useFormat } from "../ui";
import type { Package } from "./words";

interface StateProps {
  icon: LucideIcon;
  label: string;
  value: string;
  tone?: Tone;
  children: ReactNode;
}

function OneState({ icon: Icon, label, value, tone, children }: StateProps) {
  return (
    <li className="lookahead-state">
      <span className="row muted small">
        <Icon />
        {label}
      </span>
      <strong data-tone={tone}>{value}</strong>
      <span className="muted small">{children}</span>
    </li>
  );
}

function designOf({ approved_design: sheets, reasons }: Package): { value: string; tone?: Tone } {
  const has = (code: string) => reasons.some((reason) => reason.code === code);
  if (sheets.some(({ changed }) => changed)) return { value: "Changed", tone: "danger" };
  if (has("submittal_open") || has("rfi_open")) return { value: "Open questions", tone: "danger" };
  if (sheets.length === 0) return { value: "None named" };
  if (sheets.some(({ current }) => !current)) return { value: "Not issued", tone: "warn" };
  return has("source_unverified")
    ? { value: "As last verified", tone: "warn" }
    : { value: "Current", tone: "ok" };
}

const permissionTones: Record<string, Tone> = { released: "ok", lapsed: "warn", expired: "warn" };

/** Four things that are easily taken for one another. None follows from the one before. */
export function FourStates({ work }: { work: Package }) {
  const format = useFormat();
  const { reported_progress: progress, accepted_work: accepted, permission } = work;
  return (
    <ul className="lookahead-states plain-list" aria-label="The four states">
      <OneState
        icon={MessageSquareText}
        label="Reported progress"
        value={progress ? `${progress.percent}%` : "None"}
      >
        {progress
          ? `${progress.by}, ${format.day(progress.on)}. A report, not an acceptance.`
          : "Anyone may report it."}
      </OneState>
      <OneState
        icon={ClipboardCheck}
        label="Accepted work"
        value={accepted ? "Accepted" : "Not accepted"}
        tone={accepted && "ok"}
      >
        {accepted ? `${accepted.by}, ${format.day(accepted.on)}` : "Only a person accepts work."}
      </OneState>
      <OneState icon={DraftingCompass} label="Approved design" {...designOf(work)}>
        {work.approved_design.map(({ drawing, planned, current, changed }) => (
          <span key={drawing} className="lookahead-line">
            {drawing} rev {planned || "?"}
            {changed && `, now ${current}`}
          </span>
        ))}
      </OneState>
      <OneState
        icon={Play}
        label="Permission to proceed"
        value={permission.state === "none" ? "Not released" : humanize(permission.state)}
        tone={permissionTones[permission.state]}
      >
        {permission.state === "released"
          ? `${permission.by}, until ${format.dateTime(permission.until)}`
          : (permission.why ?? "The superintendent gives it.")}
      </OneState>
    </ul>
  );
}
