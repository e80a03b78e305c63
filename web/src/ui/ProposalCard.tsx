import { ArrowRight, Check, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type Result, useAct, useRead } from "../api";
import { Author } from "./Author";
import { type Standing, StandingBadge } from "./Badge";
import { Button } from "./Button";
import { Facts, Quote } from "./Facts";
import { useFormat } from "./format";
import { Loaded } from "./Loaded";
import { Notice } from "./Notice";
import { Card } from "./Page";
import { ReasonDialog } from "./ReasonDialog";
import { RefusalNotice } from "./RefusalNotice";

export type Proposal = Result<"get_proposal">;

function standingOf(proposal: Pick<Proposal, "status" | "proposed_by">): Standing {
  return proposal.status === "pending" && proposal.proposed_by.agent ? "prepared" : proposal.status;
}

function Change({ from, to }: Proposal["changes"][number]) {
  if (!from) return to;
  return (
    <span className="change">
      <span className="muted">{from}</span>
      <ArrowRight role="img" aria-label="becomes" />
      <strong>{to}</strong>
    </span>
  );
}

function Reject({ proposal, onClose }: { proposal: Proposal; onClose: () => void }) {
  const reject = useAct("reject_proposal");
  return (
    <ReasonDialog
      title={`Reject ${proposal.id}`}
      submitLabel="Reject"
      hint="It is kept on the record, and the agent is told."
      danger
      optional
      maxLength={1000}
      act={reject}
      onClose={onClose}
      onSubmit={(reason) => reject.run({ proposal: proposal.id, reason })}
    />
  );
}

function Decide({ proposal, approveLabel }: { proposal: Proposal; approveLabel: string }) {
  const approve = useAct("approve_proposal");
  const [rejecting, setRejecting] = useState(false);
  return (
    <>
      {proposal.hindrance && <Notice tone="warn">{proposal.hindrance}</Notice>}
      <RefusalNotice refusal={approve.refusal} />
      <div className="row end">
        <Button icon={X} onClick={() => setRejecting(true)}>
          Reject
        </Button>
        <Button
          variant="primary"
          icon={Check}
          pending={approve.pending}
          disabled={Boolean(proposal.hindrance)}
          onClick={() => approve.run({ proposal: proposal.id, digest: proposal.digest })}
        >
          {approveLabel}
        </Button>
      </div>
      {rejecting && <Reject proposal={proposal} onClose={() => setRejecting(false)} />}
    </>
  );
}

function Outcome({ proposal: { word, status, ended, receipt } }: { proposal: Proposal }) {
  const format = useFormat();
  return (
    <>
      {word && (
        <p className="small">
          {status === "rejected" ? "Rejected" : "Approved"} by {word.by.name}, {format.dateTime(word.at)}
          {receipt && <span className="muted"> · receipt {receipt}</span>}
        </p>
      )}
      {word?.reason && <Quote>{word.reason}</Quote>}
      {ended && <Notice tone={status === "lapsed" ? "warn" : "neutral"}>{ended}</Notice>}
    </>
  );
}

interface ProposalOptions {
  approveLabel?: string;
  /** Replaces Approve and Reject, for a workspace that decides with actions of its own. */
  controls?: ReactNode;
  /** More to show at the foot, such as an Apply or Undo button. */
  children?: ReactNode;
}

/** A proposal that has been read already. */
export function ProposalView({
  proposal,
  approveLabel = "Approve",
  controls,
  children,
}: ProposalOptions & { proposal: Proposal }) {
  const format = useFormat();
  const standing = standingOf(proposal);
  const pending = proposal.status === "pending";
  return (
    <Card
      title={proposal.title}
      item={proposal.id}
      standing={standing}
      actions={<StandingBadge standing={standing} />}
    >
      <div className="muted small">
        <Author author={proposal.proposed_by} />
        <p>
          {proposal.id} · {format.dateTime(proposal.proposed_at)}
          {pending && proposal.expires && ` · lapses ${format.dateTime(proposal.expires)}`}
        </p>
      </div>
      {proposal.reason && <Quote>{proposal.reason}</Quote>}
      {proposal.changes.length > 0 && (
        <div className="stack tight">
          <h3>{proposal.status === "applied" ? "What changed" : "What would change"}</h3>
          <Facts
            facts={proposal.changes.map((change) => [change.what, <Change key={change.what} {...change} />])}
          />
        </div>
      )}
      <details className="disclosure" open={pending}>
        <summary>Evidence</summary>
        <Facts
          facts={[
            ...proposal.evidence.map(({ name, value }) => [name, value] as const),
            [
              "Digest",
              <code key="digest" title={proposal.digest}>
                {proposal.digest.slice(0, 16)}…
              </code>,
            ],
          ]}
        />
      </details>
      <Outcome proposal={proposal} />
      {controls ?? (proposal.may_decide && <Decide proposal={proposal} approveLabel={approveLabel} />)}
      {pending && !proposal.may_decide && !controls && (
        <p className="muted small">It waits for someone whose role may decide it.</p>
      )}
      {children}
    </Card>
  );
}

/** Exactly what would change and on what evidence. Approving quotes the digest of what is shown. */
export function ProposalCard({ id, ...options }: ProposalOptions & { id: string }) {
  const read = useRead("get_proposal", { proposal: id });
  return <Loaded read={read}>{(proposal) => <ProposalView proposal={proposal} {...options} />}</Loaded>;
}
