import { Printer } from "lucide-react";
import { useState } from "react";
import { useAct, useMay, useRead } from "../api";
import {
  ActionButton,
  Button,
  Card,
  DownloadLink,
  Facts,
  FieldRow,
  FormDialog,
  humanize,
  Loaded,
  NumberField,
  Page,
  ReasonDialog,
  Section,
  TextField,
  useFields,
  useFormat,
} from "../ui";
import { joined, OrderBadge, To } from "./labels";
import { Timeline } from "./Timeline";
import type { Closable, Order } from "./types";

interface OrderProps {
  order: Order;
  version: number;
}

function ReportDialog({ order, version, onClose }: OrderProps & Closable) {
  const move = useAct("move_work_order");
  const { cause = "", remedy = "", parts = "", hours, downtime_hours } = order.report ?? {};
  const fields = useFields({ cause, remedy, parts, hours, downtime_hours });
  return (
    <FormDialog
      title={`Complete ${order.id}`}
      submitLabel="Report complete"
      act={move}
      onClose={onClose}
      onSubmit={() =>
        move.run({ work_order: order.id, expected_version: version, to: "complete", report: fields.values })
      }
    >
      <TextField
        label="What was done"
        rows={3}
        required
        autoFocus
        maxLength={1000}
        {...fields.bind("remedy")}
      />
      <TextField label="Cause" maxLength={1000} {...fields.bind("cause")} />
      <TextField label="Parts used" maxLength={1000} {...fields.bind("parts")} />
      <FieldRow>
        <NumberField label="Hours worked" min={0} {...fields.bind("hours")} />
        <NumberField label="Hours out of service" min={0} {...fields.bind("downtime_hours")} />
      </FieldRow>
    </FormDialog>
  );
}

const stops = { waiting: "Put on hold", cancelled: "Cancel order" };

function StopDialog({ order, version, to, onClose }: OrderProps & Closable & { to: keyof typeof stops }) {
  const move = useAct("move_work_order");
  return (
    <ReasonDialog
      title={to === "cancelled" ? `Cancel ${order.id}` : `Put ${order.id} on hold`}
      submitLabel={stops[to]}
      label="Why"
      maxLength={500}
      danger={to === "cancelled"}
      act={move}
      onClose={onClose}
      onSubmit={(note) => move.run({ work_order: order.id, expected_version: version, to, note })}
    />
  );
}

function AssignDialog({ order, version, onClose }: OrderProps & Closable) {
  const assign = useAct("assign_work_order");
  const [assignee, setAssignee] = useState(order.assignee ?? "");
  return (
    <FormDialog
      title={`Assign ${order.id}`}
      submitLabel="Assign"
      act={assign}
      onClose={onClose}
      onSubmit={() => assign.run({ work_order: order.id, expected_version: version, assignee })}
    >
      <TextField
        label="Person or firm"
        required
        autoFocus
        maxLength={120}
        value={assignee}
        onChange={setAssignee}
      />
    </FormDialog>
  );
}

function Moves(props: OrderProps) {
  const { order, version } = props;
  const [dialog, setDialog] = useState<"complete" | "assign" | keyof typeof stops>();
  const may = useMay();
  const leadsTo = (state: string) => order.moves.includes(state);
  const quoted = { work_order: order.id, expected_version: version };
  const checking = order.status === "complete";
  const close = () => setDialog(undefined);
  if (order.moves.length === 0 || !may("move_work_order")) return null;
  return (
    <div className="row">
      {leadsTo("closed") && (
        <ActionButton variant="primary" action="move_work_order" input={{ ...quoted, to: "closed" }}>
          Checked: close it
        </ActionButton>
      )}
      {leadsTo("in_progress") && (
        <ActionButton
          variant={checking ? undefined : "primary"}
          action="move_work_order"
          input={{ ...quoted, to: "in_progress" }}
        >
          {checking ? "Send back" : "Start work"}
        </ActionButton>
      )}
      {leadsTo("complete") && (
        <Button variant="primary" onClick={() => setDialog("complete")}>
          Complete
        </Button>
      )}
      <Button onClick={() => setDialog("assign")}>Assign</Button>
      {(["waiting", "cancelled"] as const).filter(leadsTo).map((to) => (
        <Button key={to} onClick={() => setDialog(to)}>
          {stops[to]}
        </Button>
      ))}
      {dialog === "complete" && <ReportDialog {...props} onClose={close} />}
      {dialog === "assign" && <AssignDialog {...props} onClose={close} />}
      {(dialog === "waiting" || dialog === "cancelled") && (
        <StopDialog {...props} to={dialog} onClose={close} />
      )}
    </div>
  );
}

function OrderView({ order, version }: OrderProps) {
  const format = useFormat();
  const { equipment, approval, report } = order;
  return (
    <Page
      title={order.title}
      back="assets"
      layout="narrow"
      subtitle={`${order.id} · ${humanize(order.kind)} · ${order.priority} priority`}
      badges={<OrderBadge status={order.status} />}
      actions={
        <DownloadLink icon={Printer} action="print_work_order" input={{ work_order: order.id }}>
          Print sheet
        </DownloadLink>
      }
    >
      <Moves order={order} version={version} />
      <Card item={order.id}>
        <Facts
          facts={[
            ["Assigned to", order.assignee ?? "Nobody yet"],
            ["Due", format.dateTime(order.due)],
            [
              "Equipment",
              <To key="asset" id={equipment.id}>
                {joined(" ", equipment.tag, equipment.name)}
              </To>,
            ],
            ["Component", order.component],
            ["Location", equipment.location],
            ["Warranty", humanize(order.warranty)],
            ["Part to order", order.part && `${order.quantity} × ${order.part}`],
            ["Case", order.case && <To key="case" id={order.case} />],
            ["Approved by", approval && `${approval.by.name}, ${format.dateTime(approval.at)}`],
          ]}
        />
      </Card>
      {order.problem && (
        <Section title="Problem">
          <p className="assets-text">{joined("\n", order.problem, ...(order.findings ?? []))}</p>
        </Section>
      )}
      {order.steps && (
        <Section title="Work plan">
          <ol className="assets-steps">
            {order.steps.map((step, index) => (
              <li key={index}>{step}</li>
            ))}
          </ol>
        </Section>
      )}
      {report && (
        <Card title="Technician’s report">
          <Facts
            facts={[
              ["What was done", report.remedy],
              ["Cause", report.cause],
              ["Parts used", report.parts],
              ["Hours worked", report.hours],
              ["Hours out of service", report.downtime_hours],
            ]}
          />
        </Card>
      )}
      <Section title="History">
        <Timeline events={order.events} />
      </Section>
    </Page>
  );
}

export function OrderPage({ id }: { id: string }) {
  const read = useRead("get_work_order", { work_order: id });
  return <Loaded read={read}>{(order) => <OrderView order={order} version={read.version} />}</Loaded>;
}
