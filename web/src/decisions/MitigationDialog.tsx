import { useAct } from "../api";
import { MoneyField } from "../contract/MoneyField";
import { ActivityPicker } from "../schedule/ActivityPicker";
import { FormDialog, NumberField, TextField, useFields } from "../ui";
import { CostLines, type Line, type PriceForm, PriceFormChoice, toSend } from "./CostLines";
import type { Decision } from "./decision";

export function MitigationDialog({ decision, onClose }: { decision: Decision; onClose: () => void }) {
  const simulate = useAct("simulate_project_impact");
  const fields = useFields({
    title: "",
    evidence: "",
    activities: decision.activities.map(({ code }) => code),
    days: 1 as number | undefined,
    cost: "",
    form: "amount" as PriceForm,
    lines: [] as Line[],
  });

  function submit() {
    const { activities, days = 0, cost, form, lines, ...words } = fields.values;
    const shorten = activities.map((activity) => ({ activity, days }));
    const price = form === "amount" ? { cost: cost.trim() } : { lines: toSend(lines) };
    return simulate.run({ ...decision.at, mitigation: { ...words, shorten, ...price } });
  }

  return (
    <FormDialog
      title="Try a mitigation"
      submitLabel="Simulate"
      wide
      act={simulate}
      onClose={onClose}
      onSubmit={submit}
    >
      <TextField
        label="Mitigation"
        placeholder="A second crew"
        required
        autoFocus
        maxLength={100}
        {...fields.bind("title")}
      />
      <ActivityPicker label="Activities that it shortens" {...fields.bind("activities")} />
      <NumberField label="Working days off each" required min={0} {...fields.bind("days")} />
      <PriceFormChoice {...fields.bind("form")} />
      {fields.values.form === "amount" ? (
        <MoneyField label="Estimated cost" required {...fields.bind("cost")} />
      ) : (
        <CostLines issue={decision.full.issue} {...fields.bind("lines")} />
      )}
      <TextField
        label="Evidence"
        hint="Who offered it, or where it is written."
        rows={2}
        required
        maxLength={800}
        {...fields.bind("evidence")}
      />
    </FormDialog>
  );
}
