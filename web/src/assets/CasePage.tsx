import { Check, Pencil } from "lucide-react";
import { useState } from "react";
import { useRead } from "../api";
import { ActionButton, Badge, Button, Card, Facts, humanize, Loaded, Notice, Page, Section } from "../ui";
import { Actions } from "./Actions";
import { CloseCaseDialog, EditCaseDialog } from "./CaseDialogs";
import { Diagnosis } from "./Diagnosis";
import { CustomerUpdate, WorkPlan } from "./Drafts";
import { Due, joined, PriorityBadge, To } from "./labels";
import { Readings } from "./Readings";
import { Timeline } from "./Timeline";
import type { Case, CaseProps } from "./types";

function Incident({ incident }: { incident: Case }) {
  const { customer, description } = incident;
  return (
    <Card item={incident.id}>
      {description && <p className="assets-text">{description}</p>}
      <div className="columns assets-charts">
        <Facts
          facts={[
            ["Due", <Due key="due" due={incident.due} overdue={incident.overdue} />],
            ["Assigned to", incident.assignee?.name ?? "Nobody yet"],
          ]}
        />
        <Facts
          facts={[
            ["Customer", joined(", ", customer?.name, customer?.email) || "None named"],
            ["Warranty", humanize(incident.warranty)],
          ]}
        />
      </div>
    </Card>
  );
}

/** Actions come first, unless an agent has drafted something since the last was proposed. */
function Review(props: CaseProps) {
  const { plan, update, proposals } = props.incident;
  const proposed = Date.parse(proposals[0]?.proposed_at ?? "");
  const sections = [
    <Actions key="actions" {...props} />,
    <Section key="drafts" title="Drafts">
      <WorkPlan {...props} />
      <CustomerUpdate {...props} />
    </Section>,
  ];
  const draftedSince = [plan, update].some((draft) => draft?.by.agent && Date.parse(draft.at) > proposed);
  return draftedSince ? sections.toReversed() : sections;
}

function CaseView(props: CaseProps) {
  const { incident, version } = props;
  const { equipment } = incident;
  const [dialog, setDialog] = useState<"edit" | "close">();
  const open = incident.status === "open";
  const close = () => setDialog(undefined);
  return (
    <Page
      title={incident.title}
      back="assets"
      subtitle={
        <>
          {incident.id} · <To id={equipment.id}>{joined(" ", equipment.tag, equipment.name)}</To>
          {equipment.location && ` · ${equipment.location}`}
        </>
      }
      badges={open ? <PriorityBadge priority={incident.priority} /> : <Badge icon={Check}>Closed</Badge>}
      actions={
        open ? (
          <>
            <Button icon={Pencil} needs="edit_case" onClick={() => setDialog("edit")}>
              Edit case
            </Button>
            <Button icon={Check} needs="close_case" onClick={() => setDialog("close")}>
              Close case
            </Button>
          </>
        ) : (
          <ActionButton action="reopen_case" input={{ case: incident.id, expected_version: version }}>
            Reopen
          </ActionButton>
        )
      }
      panel={<Review {...props} />}
    >
      {incident.resolution && (
        <Notice tone="ok" title="Resolved">
          {incident.resolution}
        </Notice>
      )}
      <Incident incident={incident} />
      <Diagnosis {...props} />
      <Readings asset={incident.asset} components={incident.components} />
      <Section title="Timeline">
        <Timeline events={incident.events} />
      </Section>
      {dialog === "edit" && <EditCaseDialog {...props} onClose={close} />}
      {dialog === "close" && <CloseCaseDialog {...props} onClose={close} />}
    </Page>
  );
}

export function CasePage({ id }: { id: string }) {
  const read = useRead("get_case_page", { case: id });
  return <Loaded read={read}>{(incident) => <CaseView incident={incident} version={read.version} />}</Loaded>;
}
