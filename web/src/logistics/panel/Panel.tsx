import { Play, Undo2 } from "lucide-react";
import { useSelection } from "../../api";
import { ActionButton, Notice, ProposalCard, Quote, Section } from "../../ui";
import type { Preview, Quoted, Shift } from "../types";
import type { ShownOrder } from "../useShownOrder";
import { Delivery } from "./Delivery";
import { Live } from "./Live";
import { Order } from "./Order";
import { Result } from "./Result";
import { Solver } from "./Solver";

export interface PanelProps {
  shift: Shift;
  quoted: Quoted;
  shown: ShownOrder;
  preview: Preview;
}

/** What needs the person first, then what helps them decide, then the shift's record. */
export function Panel(props: PanelProps) {
  const { shift, quoted, shown } = props;
  const [job] = useSelection("job");
  const { board, phase, rejection, receipt } = shift;
  const dispatching = shift.may_dispatch && phase !== "closed";
  return (
    <>
      {phase === "closed" && <Result shift={shift} quoted={quoted} />}
      {phase === "setup" && (
        <Section title="Objective">
          <p>{board.objective || "Find an order in which every delivery is on time."}</p>
          {shift.log.map(({ text }) => (
            <Notice key={text}>{text}</Notice>
          ))}
          {dispatching && board.jobs.length > 0 && (
            <div className="row">
              <ActionButton variant="primary" icon={Play} action="start_shift" input={quoted}>
                Start shift
              </ActionButton>
              <span className="muted small">Its clock waits until you move it.</span>
            </div>
          )}
        </Section>
      )}
      {shift.pending && <ProposalCard id={shift.pending} approveLabel="Confirm" />}
      {shift.lapsed && dispatching && (
        <Notice tone="warn" title={`${shift.lapsed} has lapsed`}>
          The shift changed before it was confirmed. Compare and send an order again.
        </Notice>
      )}
      {board.jobs.length > 0 && <Order {...props} />}
      {job && <Delivery {...props} id={job} />}
      {dispatching && !shift.pending && board.jobs.length > 1 && <Solver shift={shift} shown={shown} />}
      {rejection && !shift.pending && dispatching && (
        <Section title={`${rejection.proposal} was rejected`}>
          <p className="muted small">
            By {rejection.by}: {rejection.order}
          </p>
          {rejection.reason && <Quote>{rejection.reason}</Quote>}
        </Section>
      )}
      {phase !== "setup" && <Live shift={shift} quoted={quoted} />}
      {receipt && (
        <ProposalCard id={receipt.proposal}>
          {dispatching && !shift.pending && (
            <div className="row end">
              <ActionButton
                icon={Undo2}
                action="undo_schedule"
                input={{ ...quoted, receipt: receipt.id }}
                onDone={shown.reset}
              >
                Undo
              </ActionButton>
            </div>
          )}
        </ProposalCard>
      )}
    </>
  );
}
