import { Play, Plus, Printer } from "lucide-react";
import { useState } from "react";
import { useAct, useMay, useSelection } from "../api";
import {
  ActionButton,
  Button,
  Card,
  DownloadLink,
  FieldRow,
  FormDialog,
  Notice,
  NumberField,
  ProposalView,
  Quote,
  Section,
  Select,
  StandingBadge,
  TextField,
  useFields,
  useFormat,
} from "../ui";
import { IsolationCard } from "./Isolation";
import { OrderBadge, To } from "./labels";
import type { Case, CaseProps, Closable } from "./types";

type Proposal = Case["proposals"][number];
type Letter = NonNullable<Case["letters"]>[number];

const kinds = [
  { value: "dispatch_technician", label: "Dispatch a technician" },
  { value: "order_part", label: "Order a part" },
  { value: "isolate_equipment", label: "Isolate equipment" },
  { value: "send_customer_update", label: "Send the customer update" },
] as const;

function ProposeDialog({ incident, version, onClose }: CaseProps & Closable) {
  const propose = useAct("request_sensitive_action");
  const [selected = ""] = useSelection("component");
  const fields = useFields({
    action: "dispatch_technician" as (typeof kinds)[number]["value"],
    component: selected,
    detail: "",
    assignee: "",
    part: "",
    quantity: 1 as number | undefined,
    reason: "",
  });
  const { action } = fields.values;
  return (
    <FormDialog
      title="Propose an action"
      submitLabel="Propose"
      act={propose}
      onClose={onClose}
      onSubmit={() => propose.run({ case: incident.id, expected_version: version, ...fields.values })}
    >
      <Select label="Action" options={kinds} autoFocus {...fields.bind("action")} />
      {action !== "send_customer_update" && (
        <>
          <TextField label="What is to be done" maxLength={180} {...fields.bind("detail")} />
          <FieldRow>
            <Select
              label="Component"
              placeholder="The whole asset"
              options={incident.components.map(({ id = "", name }) => ({ value: id, label: name }))}
              {...fields.bind("component")}
            />
            <TextField
              label="By whom"
              placeholder="As usual for this asset"
              maxLength={120}
              {...fields.bind("assignee")}
            />
          </FieldRow>
        </>
      )}
      {action === "order_part" && (
        <FieldRow>
          <TextField
            label="Part"
            placeholder="The component’s own"
            maxLength={180}
            {...fields.bind("part")}
          />
          <NumberField label="Quantity" min={1} {...fields.bind("quantity")} />
        </FieldRow>
      )}
      <TextField label="Reason" rows={3} required maxLength={500} {...fields.bind("reason")} />
    </FormDialog>
  );
}

function Delivery({ incident, letter }: { incident: Case; letter: Letter }) {
  const format = useFormat();
  const [tone, title, detail] = (
    {
      sent: ["ok", "Sent", `The mail server accepted it for ${letter.to}, ${format.dateTime(letter.at)}.`],
      queued: [
        "neutral",
        "Not sent yet",
        letter.why ? `${letter.why} It will be tried again.` : "It is in the outbox.",
      ],
      failed: ["danger", "Not sent", letter.why],
      not_sent: [
        "warn",
        "Not sent",
        `No mail server is set. Download the message and send it to ${letter.to} yourself.`,
      ],
    } as const
  )[letter.state];
  return (
    <>
      <Notice tone={tone} title={title}>
        {detail}
      </Notice>
      <div className="row">
        <DownloadLink
          small
          action="download_customer_update"
          input={{ case: incident.id, proposal: letter.proposal }}
        >
          Download the message
        </DownloadLink>
      </div>
    </>
  );
}

/** What an applied proposal has led to. */
function Applied({ incident, proposal }: { incident: Case; proposal: Proposal }) {
  const format = useFormat();
  const order = incident.orders.find((made) => made.proposal === proposal.id);
  const letter = incident.letters?.find((made) => made.proposal === proposal.id);
  return (
    <Card
      title={proposal.title}
      item={proposal.id}
      standing="applied"
      actions={<StandingBadge standing="applied" />}
    >
      {letter ? <Quote>{letter.text}</Quote> : <p>{proposal.outcome}</p>}
      <p className="muted small">
        {proposal.id} · approved by {proposal.word?.by.name}, {format.dateTime(proposal.word?.at)} · receipt{" "}
        {proposal.receipt}
      </p>
      {letter && <Delivery incident={incident} letter={letter} />}
      {order && (
        <div className="row spread">
          <span className="row">
            <To id={order.id} /> <OrderBadge status={order.status} />
          </span>
          <DownloadLink small icon={Printer} action="print_work_order" input={{ work_order: order.id }}>
            Print sheet
          </DownloadLink>
        </div>
      )}
    </Card>
  );
}

function Waiting({ incident, proposal }: { incident: Case; proposal: Proposal }) {
  const may = useMay();
  const mails = proposal.evidence.some(({ name }) => name === "The customer update");
  return (
    <ProposalView proposal={proposal}>
      {mails && !incident.can_mail && (
        <p className="muted small">No mail server is set, so applying gives a file for you to send.</p>
      )}
      {proposal.status === "approved" && may("apply_approved_action") && (
        <>
          <p className="small">Nothing has happened yet. You or your agent can apply it, once.</p>
          <div className="row end">
            <ActionButton
              action="reject_proposal"
              input={{ proposal: proposal.id, reason: "The approval was taken back." }}
            >
              Take back
            </ActionButton>
            <ActionButton
              variant="primary"
              icon={Play}
              action="apply_approved_action"
              input={{ proposal: proposal.id }}
            >
              Apply
            </ActionButton>
          </div>
        </>
      )}
    </ProposalView>
  );
}

/** The case's sensitive actions: those that wait, those applied, and those that came to nothing. */
export function Actions({ incident, version }: CaseProps) {
  const [proposing, setProposing] = useState(false);
  const among = (...states: Proposal["status"][]) =>
    incident.proposals.filter(({ status }) => states.includes(status));
  const ended = among("lapsed", "rejected", "withdrawn");
  return (
    <Section
      title="Sensitive actions"
      actions={
        incident.status === "open" && (
          <Button small icon={Plus} needs="request_sensitive_action" onClick={() => setProposing(true)}>
            Propose an action
          </Button>
        )
      }
    >
      {incident.proposals.length === 0 && (
        <p className="muted">
          Dispatching a technician, ordering a part, isolating equipment and sending the update each need a
          person’s approval.
        </p>
      )}
      {among("pending", "approved").map((proposal) => (
        <Waiting key={proposal.id} incident={incident} proposal={proposal} />
      ))}
      {incident.isolations.map((isolation) => (
        <IsolationCard key={isolation.id} isolation={isolation} />
      ))}
      {among("applied").map((proposal) => (
        <Applied key={proposal.id} incident={incident} proposal={proposal} />
      ))}
      {ended.length > 0 && (
        <details className="disclosure" open={ended[0] === incident.proposals[0]}>
          <summary>Lapsed or turned down ({ended.length})</summary>
          <div className="stack">
            {ended.map((proposal) => (
              <ProposalView key={proposal.id} proposal={proposal} />
            ))}
          </div>
        </details>
      )}
      {proposing && <ProposeDialog {...{ incident, version }} onClose={() => setProposing(false)} />}
    </Section>
  );
}
