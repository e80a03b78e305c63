import { Paperclip, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type Api, useAct, useMay } from "../api";
import { payerNames } from "../changes/words";
import { useCompanyChoices, useCompanyName } from "../contract/companies";
import {
  Badge,
  Button,
  DownloadLink,
  Facts,
  FormDialog,
  humanize,
  Section,
  Select,
  useFields,
  useFormat,
} from "../ui";
import { type Decision, selectedOption } from "./decision";
import { QuoteDialog, subcontractorsOf } from "./QuoteDialog";

interface Props {
  decision: Decision;
  review: Api.DecisionReview;
}

const payers = (["owner", "contingency", "back_charge"] as const).map((value) => ({
  value,
  label: payerNames[value],
}));

function PayerDialog({ decision, review, onClose }: Props & { onClose: () => void }) {
  const act = useAct("configure_decision_context");
  const companies = useCompanyChoices();
  const fields = useFields({
    payer: review.funding?.payer ?? "owner",
    at_fault: review.funding?.at_fault ?? "",
  });
  const { payer, at_fault } = fields.values;
  const charged = payer === "back_charge";
  return (
    <FormDialog
      title="Who pays"
      submitLabel="Save"
      act={act}
      onClose={onClose}
      onSubmit={() => act.run({ ...decision.at, payer, at_fault: charged ? at_fault : undefined })}
    >
      <Select
        label="Paid by"
        autoFocus
        hint="Unless the owner pays, you earn no markup, and bear the delay and its damages."
        options={payers}
        {...fields.bind("payer")}
      />
      {charged && (
        <Select label="Company at fault" required options={companies} {...fields.bind("at_fault")} />
      )}
    </FormDialog>
  );
}

function useFigures({ decision, review: { funding, contingency, event } }: Props): [string, ReactNode][] {
  const { money } = useFormat();
  const companyName = useCompanyName();
  const price = (decision.impact ?? selectedOption(decision))?.price;
  const figures: [string, ReactNode][] = [];
  if (funding?.payer)
    figures.push([
      "Paid by",
      `${payerNames[funding.payer]}${funding.at_fault ? ` to ${companyName(funding.at_fault)}` : ""}`,
    ]);
  for (const { company, total } of price?.shares ?? []) {
    if (company) figures.push([companyName(company), money(total)]);
  }
  if (price && decision.role !== "subcontractor") {
    const delay = Number(price.general_conditions) + Number(price.damages ?? 0);
    if (funding) figures.push(["Our cost of the work", money(price.contractor_cost)]);
    if (delay !== 0) figures.push(["Cost of delay", money(delay)]);
    figures.push([
      price.borne ? "We bear" : "Owner’s figure",
      <strong key="total">{money(price.total)}</strong>,
    ]);
  }
  if (event?.others)
    figures.push(["Against limits", `${money(event.amount)}, as one change with ${event.others.join(", ")}`]);
  if (contingency)
    figures.push([
      "Contingency",
      `${money(contingency.balance)}, and ${money(contingency.forecast)} after pending draws`,
    ]);
  return figures;
}

export function Money(props: Props) {
  const { decision, review } = props;
  const format = useFormat();
  const companyName = useCompanyName();
  const may = useMay();
  const figures = useFigures(props);
  const [dialog, setDialog] = useState<"quote" | "payer">();
  const close = () => setDialog(undefined);
  const open = decision.phase !== "change_order_drafted" && decision.phase !== "closed";
  const quotable =
    open &&
    may("record_quote") &&
    decision.full.options.some((option) => subcontractorsOf(option).length > 0);
  if (figures.length === 0 && !quotable) return null;
  const actions = (
    <>
      {quotable && (
        <Button small icon={Plus} onClick={() => setDialog("quote")}>
          Quote
        </Button>
      )}
      {review.funding && decision.editable && (
        <Button small onClick={() => setDialog("payer")}>
          Who pays
        </Button>
      )}
    </>
  );
  return (
    <Section title="Money" actions={actions}>
      <Facts facts={figures} />
      {review.quotes?.map(({ option, company, reference, valid_until, status, file }) => (
        <div key={`${option} ${company}`} className="row small">
          <span>
            {option}: {reference} from {companyName(company)}
            {valid_until && `, until ${format.date(valid_until)}`}
          </span>
          <Badge tone={status === "in_use" ? "ok" : "warn"}>{humanize(status)}</Badge>
          {file && (
            <DownloadLink
              action="download_quote"
              input={{ decision: decision.decision, option, company }}
              small
              icon={Paperclip}
            >
              {file}
            </DownloadLink>
          )}
        </div>
      ))}
      {dialog === "quote" && <QuoteDialog decision={decision} onClose={close} />}
      {dialog === "payer" && <PayerDialog {...props} onClose={close} />}
    </Section>
  );
}
