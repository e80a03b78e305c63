import { Check, Lock } from "lucide-react";
import { ActionButton, Badge, Card, useFormat } from "../ui";
import type { Case } from "./types";

type Isolation = Case["isolations"][number];

/** These say what people have attested. None says that the equipment is dead. */
export const isolationStates: Record<Isolation["status"], string> = {
  ordered: "Lock-out not complete",
  attested: "Lock-out attested",
  restoring: "Being restored",
  restored: "Restored",
  cancelled: "Cancelled",
};

export function IsolationCard({ isolation }: { isolation: Isolation }) {
  const format = useFormat();
  const { id, attested, remaining } = isolation;
  const quoted = { isolation: id, expected_version: isolation.version };
  const active = remaining.length > 0;
  return (
    <Card
      title={`${id} · ${isolation.title}`}
      item={id}
      actions={
        <Badge tone={active ? "warn" : "neutral"} icon={Lock}>
          {isolationStates[isolation.status]}
        </Badge>
      }
    >
      <details className="disclosure" open={active}>
        <summary>Steps, for {isolation.assignee} to do on site</summary>
        <ol className="assets-steps">
          {attested.map((step) => (
            <li key={step.text}>
              {step.text}
              <p className="muted small">
                Attested by {step.by.name}, {format.dateTime(step.at)}
              </p>
            </li>
          ))}
          {remaining.map((step, index) => (
            <li key={step} className={index > 0 ? "muted" : undefined}>
              {index > 0 ? `To confirm: ${step}` : <strong>To confirm next: {step}</strong>}
            </li>
          ))}
        </ol>
      </details>
      {active && (
        <>
          <p className="muted small">
            Holdpoint records your word. It cannot tell whether equipment is safe.
          </p>
          <div className="row end">
            {isolation.may_cancel && (
              <ActionButton action="cancel_isolation" input={quoted}>
                Cancel isolation
              </ActionButton>
            )}
            <ActionButton
              icon={Check}
              action="attest_isolation_step"
              input={{ ...quoted, step: attested.length + 1 }}
            >
              Attest step {attested.length + 1}
            </ActionButton>
          </div>
        </>
      )}
    </Card>
  );
}
