import { useState } from "react";
import { type Api, useAct } from "../api";
import { Button, FormDialog, humanize, Section, StandingBadge, TextField, useFields, useFormat } from "../ui";
import type { Decision } from "./decision";

function SignOffDialog({ decision, onClose }: { decision: Decision; onClose: () => void }) {
  const signOff = useAct("sign_off_decision");
  const fields = useFields({ for: "", reference: "", note: "" });
  const recording = decision.role !== "engineer";
  return (
    <FormDialog
      title={recording ? "Record the engineer’s acceptance" : "Sign off"}
      submitLabel={recording ? "Record" : "Sign off"}
      act={signOff}
      onClose={onClose}
      onSubmit={() => signOff.run({ ...decision.at, ...fields.values })}
    >
      {recording && (
        <>
          <TextField label="Engineer" required autoFocus maxLength={150} {...fields.bind("for")} />
          <TextField
            label="Document"
            hint="The letter or RFI answer that holds it."
            required
            maxLength={200}
            {...fields.bind("reference")}
          />
        </>
      )}
      <TextField label="Note" rows={2} maxLength={1000} {...fields.bind("note")} />
    </FormDialog>
  );
}

function Given({ given }: { given: Api.DecisionSignOff }) {
  const format = useFormat();
  const by = given.for ? `${given.for}, in ${given.reference}. Recorded by ${given.by.name}` : given.by.name;
  return `${by}, ${format.dateTime(given.at)}. ${given.note ?? ""}`;
}

const standings = { waiting: "pending", given: "approved", lapsed: "lapsed" } as const;

export function SignOffs({ decision }: { decision: Decision }) {
  const [signing, setSigning] = useState(false);
  const { sign_offs } = decision.full;
  if (sign_offs.length === 0) return null;
  const maySign = decision.role === "engineer" || decision.role === "manager";
  return (
    <Section title="Sign-offs">
      {sign_offs.map(({ kind, why, status, given }) => (
        <div key={kind} className="stack tight">
          <div className="row spread">
            <strong>{humanize(kind)}</strong>
            <StandingBadge standing={standings[status]}>{humanize(status)}</StandingBadge>
          </div>
          <p className="muted small">{given ? <Given given={given} /> : why}</p>
          {maySign && !given && (
            <div className="row">
              <Button small onClick={() => setSigning(true)}>
                {decision.role === "engineer" ? "Sign off" : "Record acceptance"}
              </Button>
            </div>
          )}
        </div>
      ))}
      {signing && <SignOffDialog decision={decision} onClose={() => setSigning(false)} />}
    </Section>
  );
}
