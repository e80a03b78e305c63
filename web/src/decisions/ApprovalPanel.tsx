import { Download, FileText, Play } from "lucide-react";
import { useState } from "react";
import { type Api, placeUrl, useAct, useProject } from "../api";
import { toneOf } from "../changes/words";
import {
  ActionButton,
  Badge,
  Button,
  Card,
  DownloadLink,
  Facts,
  FormDialog,
  humanize,
  LinkButton,
  Notice,
  ProposalView,
  plural,
  Section,
  Stat,
  Stats,
  TextField,
  useFormat,
} from "../ui";
import { type Decision, delayWords, type Option, selectedOption } from "./decision";
import { MitigationDialog } from "./MitigationDialog";
import { SignOffs } from "./SignOffs";

function PrepareDialog({
  decision,
  option,
  onClose,
}: {
  decision: Decision;
  option: Option;
  onClose: () => void;
}) {
  const prepare = useAct("prepare_change_decision");
  const [summary, setSummary] = useState(option.rationale ?? `${decision.title}. ${option.title}.`);
  return (
    <FormDialog
      title="Prepare for approval"
      submitLabel="Prepare"
      act={prepare}
      onClose={onClose}
      onSubmit={() => prepare.run({ ...decision.at, summary })}
    >
      <TextField
        label="Summary"
        hint="What is decided and why. The price, dates and checks are added by the server."
        rows={4}
        required
        autoFocus
        maxLength={1000}
        value={summary}
        onChange={setSummary}
      />
    </FormDialog>
  );
}

function MitigationNote({ mitigation }: { mitigation: Api.DecisionMitigationView }) {
  const { money } = useFormat();
  const won = mitigation.buys_nothing
    ? "It buys nothing"
    : `It wins back ${plural(mitigation.days_won, "day")}`;
  return (
    <Notice tone={mitigation.buys_nothing ? "warn" : "neutral"} title={mitigation.title}>
      <p>
        {won}, and changes the price by {money(mitigation.net_cost, { signed: true })}.
      </p>
      <p className="small">{mitigation.evidence}</p>
    </Notice>
  );
}

function Impact({ decision, option }: { decision: Decision; option: Option }) {
  const format = useFormat();
  const [dialog, setDialog] = useState<"mitigation" | "prepare">();
  const close = () => setDialog(undefined);
  const { impact, editable } = decision;
  const { mitigation } = decision.full;
  const shown = impact ?? option;
  return (
    <Section title={`Impact of option ${option.id}`}>
      <Stats>
        <Stat label="Price" value={format.money(shown.cost)} note={shown.estimated && "Includes estimates"} />
        <Stat
          label="Finish"
          value={delayWords(shown.delay_days)}
          note={shown.time && format.date(shown.time.finish.after)}
          tone={shown.delay_days ? "warn" : undefined}
        />
      </Stats>
      {impact && <p className="small">{impact.schedule}</p>}
      {mitigation && <MitigationNote mitigation={mitigation} />}
      {editable && (
        <div className="row">
          {impact && (
            <Button variant="primary" onClick={() => setDialog("prepare")}>
              Prepare for approval
            </Button>
          )}
          {(!impact || mitigation) && (
            <ActionButton
              action="simulate_project_impact"
              input={decision.at}
              variant={impact ? "plain" : "primary"}
              icon={impact ? undefined : Play}
            >
              {impact ? "Drop mitigation" : "Simulate impact"}
            </ActionButton>
          )}
          {shown.time && !mitigation && (
            <Button onClick={() => setDialog("mitigation")}>Try a mitigation</Button>
          )}
        </div>
      )}
      {dialog === "mitigation" && <MitigationDialog decision={decision} onClose={close} />}
      {dialog === "prepare" && <PrepareDialog decision={decision} option={option} onClose={close} />}
    </Section>
  );
}

function ChangeOrder({ decision, order }: { decision: Decision; order: Api.DecisionChangeOrderView }) {
  const format = useFormat();
  const input = { decision: decision.decision };
  const project = useProject().id;
  const { built } = decision;
  return (
    <Card
      title={order.number ? `Change order ${order.number}` : "Change order"}
      item={order.id}
      standing="applied"
      actions={
        <Badge tone={toneOf(order.status)}>
          {order.status === "draft" ? "Drafted" : humanize(order.status)}
        </Badge>
      }
    >
      <p>{order.scope}</p>
      <Facts
        facts={[
          ["Price", format.money(order.cost)],
          ["Time", order.delay_days === undefined ? "Reserved" : delayWords(order.delay_days)],
          ["Drafted", format.dateTime(order.drafted)],
        ]}
      />
      {built && (
        <Notice
          tone={built.status === "made" ? "ok" : "warn"}
          title={`In the latest models: ${humanize(built.status).toLowerCase()}`}
        >
          {built.message}
        </Notice>
      )}
      <div className="row">
        <DownloadLink action="print_change_order" input={input} variant="primary" icon={FileText}>
          Change order PDF
        </DownloadLink>
        {order.paper && (
          <LinkButton href={placeUrl(project, "changes", order.paper)}>
            {order.status === "draft" ? "Issue it" : "Signatures"}
          </LinkButton>
        )}
        {selectedOption(decision)?.report && (
          <DownloadLink action="export_route_ifc" input={input} icon={Download}>
            Route as IFC
          </DownloadLink>
        )}
      </div>
    </Card>
  );
}

/** Everything that follows a selection: impact, sign-offs, approval and the change order. */
export function ApprovalPanel({ decision }: { decision: Decision }) {
  const option = selectedOption(decision);
  if (!option) return null;
  const { proposal, change_order, mitigation } = decision.full;
  return (
    <>
      {change_order && <ChangeOrder decision={decision} order={change_order} />}
      {!proposal && <Impact decision={decision} option={option} />}
      {proposal && mitigation && <MitigationNote mitigation={mitigation} />}
      <SignOffs decision={decision} />
      {proposal && (
        <ProposalView proposal={proposal}>
          {decision.phase === "approved" && (
            <ActionButton action="draft_change_order" input={decision.at} variant="primary" icon={FileText}>
              Draft the change order
            </ActionButton>
          )}
        </ProposalView>
      )}
    </>
  );
}
