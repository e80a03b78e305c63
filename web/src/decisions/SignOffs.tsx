import { useState } from "react";
import { type Api, useAct } from "../api";
import { useCompanyName } from "../contract/companies";
import { Button, FormDialog, humanize, Section, StandingBadge, TextField, useFields, useFormat } from "../ui";
import { type Decision, selectedOption } from "./decision";

type Needed = Api.DecisionSignOffView;

function verbFor({ yours, kind }: Needed): string {
  if (!yours) return "Record acceptance";
  return kind === "engineer" ? "Sign off" : "Confirm price";
}

function SignOffDialog({
  decision,
  needed,
  onClose,
}: {
  decision: Decision;
  needed: Needed;
  onClose: () => void;
}) {
  const { money } = useFormat();
  const signOff = useAct("sign_off_decision");
  const fields = useFields({ for: "", reference: "", note: "" });
  const { kind, company, yours } = needed;
  const option = selectedOption(decision);
  const share =
    company && (decision.impact ?? option)?.price?.shares.find((each) => each.company === company);
  return (
    <FormDialog
      title={yours ? verbFor(needed) : `Record the ${kind}’s acceptance`}
      submitLabel={yours ? verbFor(needed) : "Record"}
      act={signOff}
      onClose={onClose}
      onSubmit={() => signOff.run({ ...decision.at, kind, company, ...fields.values })}
    >
      <p>
        Option {option?.id}: {option?.title}
        {share && <strong>, for {money(share.total)}</strong>}.
      </p>
      {!yours && (
        <>
          <TextField label={humanize(kind)} required autoFocus maxLength={150} {...fields.bind("for")} />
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
  return `${by}${given.stands_in_for ? `, for ${given.stands_in_for}` : ""}, ${format.dateTime(given.at)}. ${given.note ?? ""}`;
}

const standings = { waiting: "pending", given: "approved", lapsed: "lapsed" } as const;

export function SignOffs({ decision }: { decision: Decision }) {
  const companyName = useCompanyName();
  const [signing, setSigning] = useState<Needed>();
  const { sign_offs } = decision.full;
  if (sign_offs.length === 0) return null;
  return (
    <Section title="Sign-offs">
      {sign_offs.map((needed) => (
        <div key={`${needed.kind} ${needed.company}`} className="stack tight">
          <div className="row spread">
            <strong>{needed.company ? companyName(needed.company) : humanize(needed.kind)}</strong>
            <StandingBadge standing={standings[needed.status]}>{humanize(needed.status)}</StandingBadge>
          </div>
          <p className="muted small">{needed.given ? <Given given={needed.given} /> : needed.why}</p>
          {(needed.yours || decision.role === "manager") && !needed.given && (
            <div className="row">
              <Button small variant={needed.yours ? "primary" : "plain"} onClick={() => setSigning(needed)}>
                {verbFor(needed)}
              </Button>
            </div>
          )}
        </div>
      ))}
      {signing && (
        <SignOffDialog decision={decision} needed={signing} onClose={() => setSigning(undefined)} />
      )}
    </Section>
  );
}
