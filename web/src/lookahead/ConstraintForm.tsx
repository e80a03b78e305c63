import { useAct } from "../api";
import { Checkbox, FieldRow, FormDialog, optionsOf, Select, TextField, useFields } from "../ui";
import { NameField } from "./parts";
import { blankScope, readScope, ScopeField, spellScope } from "./ScopeField";
import type { Constraint, Package } from "./words";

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
    scopes: scopes.length > 0 ? scopes.map(readScope) : [blankScope],
    owner: known?.owner ?? "",
    needed_by: known?.needed_by ?? "",
    evidence: known?.detail?.evidence ?? "",
    advisory: known?.advisory ?? false,
  });
  return { ...fields, input: { ...fields.values, scopes: fields.values.scopes.map(spellScope) } };
}

function Fields({ fields: { bind, values } }: { fields: ReturnType<typeof useConstraintFields> }) {
  return (
    <>
      <TextField label="What stands in the way" required autoFocus {...bind("title")} />
      <ScopeField {...bind("scopes")} />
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
