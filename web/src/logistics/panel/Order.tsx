import { useState } from "react";
import { useAct } from "../../api";
import { Author, Badge, Button, Form, Notice, RefusalNotice, Section, TextField } from "../../ui";
import { clock, length } from "../clock";
import type { Board, Metrics } from "../types";
import type { PanelProps } from "./Panel";

const titles = {
  draft: "Your arrangement",
  proposal: "The proposed order",
  comparison: "A compared order",
  plan: "The current order",
};

const verdicts = {
  better: <Badge tone="ok">Better than current</Badge>,
  same: <Badge>Same as current</Badge>,
  worse: <Badge tone="danger">Worse than current</Badge>,
};

/** The figures of the order on the board, against the current one, and its way to review. */
export function Order(props: PanelProps) {
  const { shift, shown, preview } = props;
  const { source, comparison, problem } = shown;
  const candidate = source !== "plan";
  return (
    <Section
      title={titles[source]}
      actions={
        candidate && (preview.caution ? <Badge tone="warn">A trade-off</Badge> : verdicts[preview.verdict])
      }
    >
      {problem && (
        <div role="status">
          <Notice tone="warn">That move was put right: {problem}.</Notice>
        </div>
      )}
      {source === "comparison" && comparison && (
        <p className="small">
          <span className="muted">
            {comparison.id} · <Author author={comparison.by} />
          </span>
          {comparison.search && <span> · {comparison.search}</span>}
        </p>
      )}
      {preview.caution && <Notice tone="warn">{preview.caution}</Notice>}
      <Figures {...props} />
      {candidate && preview.decided_by && <p className="muted small">Decided by: {preview.decided_by}.</p>}
      {(source === "draft" || source === "comparison") && shift.may_dispatch && <SendForReview {...props} />}
    </Section>
  );
}

function figures(board: Board): [name: string, spell: (metrics: Metrics) => string][] {
  return [
    ["Score", (m) => String(m.score)],
    ["Late", (m) => String(m.late)],
    ["Critical late", (m) => String(m.critical_late)],
    ["Waiting", (m) => length(board, m.intake_wait + m.berth_wait)],
    ["Ends", (m) => clock(board, m.finish)],
  ];
}

function Figures({ shift, preview }: PanelProps) {
  const runs = [{ name: "Normal", before: preview.current_normal, after: preview.normal.metrics }];
  if (preview.disrupted.disruption) {
    runs.push({ name: "Disrupted", before: preview.current_disrupted, after: preview.disrupted.metrics });
  }
  return (
    <table className="logistics-figures" aria-label="Figures">
      <thead>
        <tr>
          <td />
          {runs.map(({ name }) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {figures(shift.board).map(([figure, spell]) => (
          <tr key={figure}>
            <th scope="row">{figure}</th>
            {runs.map(({ name, before, after }) => (
              <td key={name}>
                {spell(before) !== spell(after) && (
                  <span className="muted">{spell(before).split(" ")[0]} → </span>
                )}
                <strong>{spell(after)}</strong>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A person's order goes the way that an agent's does: compared, staged with a reason, then confirmed. */
function SendForReview({ shift, quoted, shown }: PanelProps) {
  const compare = useAct("compare_plans");
  const stage = useAct("stage_schedule");
  const [reason, setReason] = useState("");
  const order = [...shown.order];

  async function send() {
    if (!(await compare.run({ shift: shift.id, order })).ok) return;
    if ((await stage.run({ ...quoted, order, reason })).ok) shown.reset();
  }

  const hindrances: Partial<Record<typeof shift.phase, string>> = {
    setup: "Start the shift to send this order for review.",
    awaiting_review: "Confirm or reject the proposal that waits before you send another.",
  };
  const hindrance = order.every((id, place) => id === shift.order[place])
    ? "This is the current order."
    : hindrances[shift.phase];
  if (hindrance) {
    return (
      <div className="row spread">
        <span className="muted small grow">{hindrance}</span>
        <Button onClick={shown.reset}>Cancel</Button>
      </div>
    );
  }
  return (
    <Form
      act={{ ...stage, pending: compare.pending || stage.pending }}
      onSubmit={send}
      onCancel={shown.reset}
      submitLabel="Send for review"
    >
      <TextField
        label="Reason"
        hint="It stays on the receipt."
        rows={2}
        required
        maxLength={280}
        value={reason}
        onChange={setReason}
      />
      <RefusalNotice refusal={compare.refusal} />
    </Form>
  );
}
