import { Ban, Clock, Flag, Hammer, Plus, Truck, Wrench, Zap } from "lucide-react";
import { useState } from "react";
import { useSelection } from "../../api";
import { Badge, Button, Menu, Section } from "../../ui";
import { clock } from "../clock";
import type { PanelProps } from "./Panel";
import { Arrival, Breakdown, ClockMove, Close, NoShow, Repair, Strike } from "./Records";

const records = [
  { label: "Arrival", icon: Truck, Dialog: Arrival },
  { label: "No-show", icon: Ban, Dialog: NoShow },
  { label: "Breakdown", icon: Hammer, Dialog: Breakdown },
  { label: "Repair", icon: Wrench, Dialog: Repair },
  { label: "Planned-for disruption", icon: Zap, Dialog: Strike },
  { label: "Time passing", icon: Clock, Dialog: ClockMove },
];

/** The shift as it runs: its clock, its log, and what the dispatcher records. */
export function Live({ shift, quoted }: Pick<PanelProps, "shift" | "quoted">) {
  const [open, setOpen] = useState<{ Dialog: typeof Close }>();
  const [, supposeDisruption] = useSelection("disruption");
  const [, showRun] = useSelection("run");
  const { board, log } = shift;
  const running = shift.may_dispatch && shift.phase !== "closed";
  if (!running && log.length === 0) return null;
  const canStrike = (board.disruptions?.length ?? 0) > shift.struck.length;
  return (
    <Section title="The shift" actions={<Badge icon={Clock}>Clock at {clock(board, shift.now)}</Badge>}>
      {running && (
        <div className="row">
          <Menu
            label="Record"
            icon={Plus}
            choices={records.map(({ Dialog, ...choice }) => ({
              ...choice,
              disabled: Dialog === Strike && !canStrike,
              onSelect: () => {
                // What is recorded should show as it is, with nothing supposed on top.
                supposeDisruption(undefined);
                showRun(undefined);
                setOpen({ Dialog });
              },
            }))}
          />
          <Button icon={Flag} onClick={() => setOpen({ Dialog: Close })}>
            Close shift
          </Button>
        </div>
      )}
      {shift.started > 0 && running && (
        <p className="muted small">
          {shift.started} of {shift.order.length} deliveries have started and are frozen.
        </p>
      )}
      {log.length > 0 && (
        <ul className="plain-list stack tight small" aria-label="Log, latest first">
          {log.toReversed().map((event, index) => (
            <li key={index} title={event.by.name}>
              {event.text}
            </li>
          ))}
        </ul>
      )}
      {open && <open.Dialog shift={shift} quoted={quoted} onClose={() => setOpen(undefined)} />}
    </Section>
  );
}
