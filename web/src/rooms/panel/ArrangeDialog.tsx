import { type Input, useAct } from "../../api";
import { FieldRow, FormDialog, humanize, Select, useFields } from "../../ui";
import { CmField } from "../CmField";
import type { Desk } from "../useDesk";
import { facings } from "../words";

type Arrange = Input<"arrange">;

/** Lines the selected pieces up, in the order in which they were selected. */
export function ArrangeDialog({ desk, onClose }: { desk: Desk; onClose: () => void }) {
  const arrange = useAct("arrange");
  const fields = useFields({
    as: "row" as NonNullable<Arrange["as"]>,
    align: "centre" as NonNullable<Arrange["align"]>,
    gap: 20 as number | undefined,
    facing: "",
    at: "",
  });
  const items = desk.selected.map(({ id }) => id);
  return (
    <FormDialog
      title={`Line up ${items.length} pieces`}
      submitLabel="Line up"
      act={arrange}
      onClose={onClose}
      onSubmit={() => arrange.run({ ...desk.at, ...fields.values, items })}
    >
      <FieldRow>
        <Select
          label="As"
          options={[
            { value: "row", label: "A row" },
            { value: "column", label: "A column" },
            { value: "grid", label: "A grid" },
            { value: "keep", label: "They are" },
          ]}
          {...fields.bind("as")}
        />
        <Select
          label="Aligned by"
          options={[
            { value: "start", label: "Top or left" },
            { value: "centre", label: "Centres" },
            { value: "end", label: "Bottom or right" },
          ]}
          {...fields.bind("align")}
        />
        <CmField label="Gap" min={0} {...fields.bind("gap")} />
      </FieldRow>
      <FieldRow>
        <Select
          label="Where"
          placeholder="Where they are"
          options={[
            { value: "centre", label: "In the centre" },
            ...desk.room.walls.map(({ name }) => ({
              value: `${name} wall`,
              label: `${humanize(name)} wall`,
            })),
          ]}
          {...fields.bind("at")}
        />
        <Select
          label="Facing"
          placeholder="As they do"
          options={facings.map(({ label }) => ({ value: label.toLowerCase(), label }))}
          {...fields.bind("facing")}
        />
      </FieldRow>
    </FormDialog>
  );
}
