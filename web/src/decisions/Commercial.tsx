import { FileText, Plus, ShieldCheck } from "lucide-react";
import { useState } from "react";
import { type Api, useRead } from "../api";
import { ClockBadge, ClockNotice } from "../changes/Clocks";
import { PaperBadge } from "../changes/PaperBadge";
import { PaperDialog } from "../changes/PaperDialog";
import { PrecedentLink } from "../changes/Precedents";
import { keepsBooks, kindsFor } from "../changes/words";
import { useCompanyName } from "../contract/companies";
import { Button, DownloadLink, ItemLink, Section, useFormat } from "../ui";
import { Comments } from "./Comments";
import type { Decision } from "./decision";

interface Props {
  decision: Decision;
  review: Api.DecisionReview;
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
          <PaperBadge status={paper.status} />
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

/** What surrounds a decision: its comments, papers and precedents. */
export function Commercial({ decision, review, onPlan }: Props & { onPlan: boolean }) {
  return (
    <>
      <Comments decision={decision} review={review} onPlan={onPlan} />
      <Papers decision={decision} review={review} />
      {decision.editable && <Similar decision={decision} />}
    </>
  );
}
