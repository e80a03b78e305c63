import { useState } from "react";
import { useAct } from "../api";
import { MoneyField } from "../contract/MoneyField";
import {
  Checkbox,
  FieldRow,
  FormDialog,
  humanize,
  linesOf,
  NumberField,
  Select,
  TextField,
  useFields,
} from "../ui";
import { CostLines, estimateOf, type PriceForm, PriceFormChoice, toSend } from "./CostLines";
import type { Decision, Option } from "./decision";

type Risk = NonNullable<Option["risk"]>;

const risks: readonly Risk[] = ["low", "medium", "high"];

const aspects = ["structure", "fire_rating", "performance"] as const;

interface OptionDialogProps {
  decision: Decision;
  /** The option to reword; without it, one with no route is added. */
  existing?: Option;
  onClose: () => void;
}

export function OptionDialog({ decision, existing, onClose }: OptionDialogProps) {
  const add = useAct("add_resolution_option");
  const revise = useAct("revise_resolution_option");
  const fields = useFields({
    title: existing?.title ?? "",
    description: existing?.description ?? "",
    rationale: existing?.rationale ?? "",
    assumptions: existing?.assumptions?.join("\n") ?? "",
    risks: existing?.risks?.join("\n") ?? "",
    risk: existing?.risk,
    touches: existing?.touches ?? [],
    cost: "",
    days: undefined as number | undefined,
  });
  const { touches } = fields.values;
  const measured = existing?.report !== undefined;
  const unchanged = existing && "As it is";
  const [saved] = useState(() => estimateOf(existing?.extras ?? [], decision.full.issue.company));
  const [lines, setLines] = useState(saved);
  const [form, setForm] = useState<PriceForm>(
    saved.length > 1 || saved.some(({ kind }) => kind !== "lump") ? "lines" : "amount",
  );
  const itemised = measured || form === "lines";

  function submit() {
    const { assumptions, risks: riskLines, risk, cost, ...rest } = existing ? fields.edited : fields.values;
    const content = {
      ...decision.at,
      ...rest,
      assumptions: assumptions === undefined ? undefined : linesOf(assumptions),
      risks: riskLines === undefined ? undefined : linesOf(riskLines),
      risk: risk || undefined,
      cost: (!itemised && cost?.trim()) || undefined,
      // Lines that were not touched keep their author.
      extras: itemised && lines !== saved ? toSend(lines) : undefined,
    };
    return existing
      ? revise.run({
          ...content,
          option: existing.id,
          clear: fields.emptied("description", "rationale", "risk"),
        })
      : add.run({ ...content, title: fields.values.title });
  }

  return (
    <FormDialog
      title={existing ? `Edit option ${existing.id}` : "Add an option"}
      submitLabel={existing ? "Save" : "Add option"}
      wide
      act={existing ? revise : add}
      onClose={onClose}
      onSubmit={submit}
    >
      <TextField label="Title" required autoFocus maxLength={100} {...fields.bind("title")} />
      <TextField label="The work" rows={2} maxLength={500} {...fields.bind("description")} />
      {measured ? (
        <details className="disclosure" open={saved.length > 0 || undefined}>
          <summary>Costs beside what the route measures</summary>
          <CostLines issue={decision.full.issue} value={lines} onChange={setLines} />
        </details>
      ) : (
        <>
          <PriceFormChoice value={form} onChange={setForm} />
          {itemised && <CostLines issue={decision.full.issue} value={lines} onChange={setLines} />}
        </>
      )}
      <FieldRow>
        {!itemised && (
          <MoneyField
            label="Estimated cost"
            hint="Before the contractor’s fee."
            required={!existing}
            placeholder={unchanged}
            {...fields.bind("cost")}
          />
        )}
        {!measured && (
          <NumberField
            label="Working days"
            min={0}
            required={!existing}
            placeholder={unchanged}
            {...fields.bind("days")}
          />
        )}
        <Select
          label="Risk"
          placeholder="Not rated"
          options={risks.map((value) => ({ value, label: humanize(value) }))}
          {...fields.bind("risk")}
        />
      </FieldRow>
      <div className="row">
        <span className="muted">It needs the engineer for</span>
        {aspects.map((aspect) => (
          <Checkbox
            key={aspect}
            label={humanize(aspect)}
            value={touches.includes(aspect)}
            onChange={(on) =>
              fields.set({ touches: on ? [...touches, aspect] : touches.filter((each) => each !== aspect) })
            }
          />
        ))}
      </div>
      <TextField label="Why this option" rows={2} maxLength={800} {...fields.bind("rationale")} />
      <FieldRow>
        <TextField label="Assumptions" hint="One to a line." rows={3} {...fields.bind("assumptions")} />
        <TextField label="Risks" hint="One to a line." rows={3} {...fields.bind("risks")} />
      </FieldRow>
    </FormDialog>
  );
}
