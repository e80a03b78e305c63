import { useAct } from "../api";
import { Checkbox, FieldRow, FormDialog, Select, TextField, useFields } from "../ui";
import { NameField } from "./parts";
import { type Constraint, optionsOf, type Package, splitList } from "./words";

const kinds = [
  "design",
  "submittal",
  "material",
  "labour",
  "equipment",
  "prerequisite",
  "access",
  "inspection",
  "permit",
  "safety plan",
  "commercial",
  "external",
];

function useConstraintFields(scopes: readonly string[], known?: Constraint) {
  const fields = useFields({
    title: known?.title ?? "",
    kind: known?.detail?.kind ?? "",
    scopes: scopes.join("; "),
    owner: known?.owner ?? "",
    needed_by: known?.needed_by ?? "",
    evidence: known?.detail?.evidence ?? "",
    advisory: known?.advisory ?? false,
  });
  return { ...fields, input: { ...fields.values, scopes: splitList(fields.values.scopes) } };
}

function Fields({ fields: { bind, values } }: { fields: ReturnType<typeof useConstraintFields> }) {
  return (
    <>
      <TextField label="What stands in the way" required autoFocus {...bind("title")} />
      <TextField
        label="Scope"
        placeholder="location:Tower/L4; package:WP-001"
        hint="Write project, or package, location, trade, drawing, activity or company with a colon and a name. Keep it as narrow as the cause."
        required
        {...bind("scopes")}
      />
      <FieldRow>
        <NameField label="Owner" among="members" required {...bind("owner")} />
        <TextField label="Needed by" type="date" required {...bind("needed_by")} />
        <Select
          label="Kind"
          options={optionsOf([...new Set([...kinds, values.kind])].filter(Boolean))}
          {...bind("kind")}
        />
      </FieldRow>
      <TextField label="Evidence" rows={2} {...bind("evidence")} />
      <Checkbox label="Show it on the packages without blocking them" {...bind("advisory")} />
    </>
  );
}

export function NewConstraint({ work, onClose }: { work?: Package; onClose: () => void }) {
  const raise = useAct("raise_constraint");
  const fields = useConstraintFields(work ? [`package:${work.id}`] : []);
  return (
    <FormDialog
      title="Raise a constraint"
      submitLabel="Raise"
      wide
      act={raise}
      onClose={onClose}
      onSubmit={() => raise.run(fields.input)}
    >
      <Fields fields={fields} />
    </FormDialog>
  );
}

export function EditConstraint({ constraint, onClose }: { constraint: Constraint; onClose: () => void }) {
  const update = useAct("update_constraint");
  const fields = useConstraintFields(constraint.detail?.scopes ?? [], constraint);
  const submit = () =>
    update.run({
      constraint: constraint.id,
      expected_version: constraint.detail?.version ?? 0,
      ...fields.input,
    });
  return (
    <FormDialog
      title={`Edit ${constraint.id}`}
      submitLabel="Save"
      wide
      act={update}
      onClose={onClose}
      onSubmit={submit}
    >
      <Fields fields={fields} />
    </FormDialog>
  );
}
