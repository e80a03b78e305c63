import { type Api, useAct } from "../api";
import { FieldRow, FormDialog, LengthField, TextField, useFields } from "../ui";
import type { Decision } from "./decision";

interface ConstraintDialogProps {
  decision: Decision;
  polygon: [number, number][];
  /** The constraint to change; without it, a new one is drawn. */
  existing?: Api.DecisionConstraintView;
  onClose: () => void;
}

function shifted(height: number | undefined, by: number): number | undefined {
  return height === undefined ? undefined : Math.round((height + by) * 1000) / 1000;
}

export function ConstraintDialog({ decision, polygon, existing, onClose }: ConstraintDialogProps) {
  const draw = useAct("draw_constraint");
  const edit = useAct("edit_constraint");
  const { floor } = decision.full;
  const fields = useFields({
    label: existing?.label ?? "",
    reason: existing?.reason ?? "",
    bottom: shifted(existing?.bottom, -floor),
    top: shifted(existing?.top, -floor),
  });

  function submit() {
    const { label, reason, bottom, top } = fields.values;
    const region = {
      ...decision.at,
      label,
      reason,
      polygon,
      bottom: shifted(bottom, floor),
      top: shifted(top, floor),
    };
    return existing ? edit.run({ ...region, constraint: existing.id }) : draw.run(region);
  }

  return (
    <FormDialog
      title={existing ? "Edit the constraint" : "New constraint"}
      submitLabel={existing ? "Save" : "Add constraint"}
      act={existing ? edit : draw}
      onClose={onClose}
      onSubmit={submit}
    >
      <TextField label="Label" required autoFocus maxLength={100} {...fields.bind("label")} />
      <TextField
        label="Reason"
        hint="Agents can read it."
        rows={2}
        maxLength={500}
        {...fields.bind("reason")}
      />
      <FieldRow>
        <LengthField
          label="From height"
          hint="Above the floor."
          placeholder="No limit"
          {...fields.bind("bottom")}
        />
        <LengthField label="To height" placeholder="No limit" {...fields.bind("top")} />
      </FieldRow>
    </FormDialog>
  );
}
