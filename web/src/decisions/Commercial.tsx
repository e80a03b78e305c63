import { FileText, Paperclip, Plus, ShieldCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type Api, useAct, useMay, useRead } from "../api";
import { ClockBadge, ClockNotice } from "../changes/Clocks";
import { PaperDialog } from "../changes/PaperDialog";
import { PrecedentLink } from "../changes/Precedents";
import { keepsBooks, kindsFor, payerNames, toneOf } from "../changes/words";
import { useCompanyChoices, useCompanyName } from "../contract/companies";
import {
  Badge,
  Button,
  DownloadLink,
  Facts,
  FormDialog,
  humanize,
  ItemLink,
  Section,
  Select,
  useFields,
  useFormat,
} from "../ui";
import { Comments, useReview } from "./Comments";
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

function Money(props: Props) {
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

function Papers({ decision, review }: Props) {
  const format = useFormat();
  const companyName = useCompanyName();
  const [drafting, setDrafting] = useState(false);
  const price = decision.impact?.price;
  const approved = decision.phase === "approved" || decision.phase === "change_order_drafted";
  const input = { decision: decision.decision };
  const draft = kindsFor(decision.role).length > 0 && (
    <Button small icon={Plus} aria-label="Draft a paper" onClick={() => setDrafting(true)}>
      Paper
    </Button>
  );
  return (
    <Section title="Papers" actions={draft}>
      {review.clocks?.map((clock) => (
        <div key={clock.period} className="row">
          <span>
            {clock.period} by {format.date(clock.due)}
          </span>
          <ClockBadge clock={clock} />
          <ClockNotice clock={clock} />
        </div>
      ))}
      {review.papers?.map((paper) => (
        <p key={paper.id}>
          <ItemLink item={paper} />{" "}
          {paper.company && <span className="muted">{companyName(paper.company)} </span>}
          <Badge tone={toneOf(paper.status)}>{humanize(paper.status)}</Badge>
        </p>
      ))}
      {decision.impact && (
        <div className="row">
          <DownloadLink action="print_decision_package" input={input} small icon={FileText}>
            Decision package
          </DownloadLink>
          {price?.lump_sum && !price.borne && keepsBooks(decision.role) && (
            <DownloadLink
              action="print_decision_package"
              input={{ ...input, for_owner: true }}
              small
              icon={FileText}
            >
              Owner’s copy
            </DownloadLink>
          )}
          {approved && decision.role !== "subcontractor" && (
            <DownloadLink
              action="print_decision_package"
              input={{ ...input, bundle: true, for_owner: !price?.borne }}
              small
              icon={ShieldCheck}
            >
              Bundle to verify
            </DownloadLink>
          )}
        </div>
      )}
      {drafting && (
        <PaperDialog start={{ ...input, title: decision.title }} onClose={() => setDrafting(false)} />
      )}
    </Section>
  );
}

function Similar({ decision }: { decision: Decision }) {
  const { money } = useFormat();
  const found = useRead("search_past_decisions", { like: decision.decision, limit: 3 }, { live: false }).data
    ?.decisions;
  if (!found?.length) return null;
  return (
    <Section title="Similar past decisions">
      {found.map((past) => (
        <div key={`${past.project} ${past.decision}`}>
          <p>
            <PrecedentLink past={past} /> <span className="muted">{past.project_name}</span>
          </p>
          <p className="muted small">
            {past.outcome
              ? `${past.outcome}: estimated at ${money(past.estimated, { currency: past.currency })}, finally ${money(past.final, { currency: past.currency })}.`
              : "Closed with no change."}
          </p>
        </div>
      ))}
    </Section>
  );
}

/** What surrounds a decision: its money, comments, papers and precedents. */
export function Commercial({ decision, onPlan }: { decision: Decision; onPlan: boolean }) {
  const review = useReview(decision);
  if (!review) return null;
  return (
    <>
      <Money decision={decision} review={review} />
      <Comments decision={decision} review={review} onPlan={onPlan} />
      <Papers decision={decision} review={review} />
      {decision.editable && <Similar decision={decision} />}
    </>
  );
}
