import { type Api, type Input, useAct } from "../api";
import {
  FieldRow,
  FormDialog,
  humanize,
  LengthField,
  NumberField,
  Select,
  TextField,
  useFields,
} from "../ui";

type Trade = NonNullable<Input<"update_model">["trade"]>;

const trades: readonly Trade[] = [
  "architecture",
  "structure",
  "mechanical",
  "electrical",
  "plumbing",
  "fire",
  "civil",
  "other",
];

interface Values {
  name: string;
  trade: Trade;
  company: string;
  x?: number;
  y?: number;
  z?: number;
  turn?: number;
}

export function ModelDialog({ model, onClose }: { model: Api.ModelDetail; onClose: () => void }) {
  const update = useAct("update_model");
  const fields = useFields<Values>({
    name: model.name,
    trade: trades.find((trade) => trade === model.trade) ?? "other",
    company: model.company ?? "",
    ...model.placement?.offset,
    turn: model.placement?.turn,
  });
  const { x = 0, y = 0, z = 0, turn = 0, ...labels } = fields.values;
  return (
    <FormDialog
      title={`Edit ${model.id}`}
      submitLabel="Save"
      act={update}
      onClose={onClose}
      onSubmit={() =>
        update.run({ model: model.id, expected_version: model.version, ...labels, offset: { x, y, z }, turn })
      }
    >
      <TextField label="Name" required autoFocus maxLength={200} {...fields.bind("name")} />
      <FieldRow>
        <Select
          label="Trade"
          options={trades.map((value) => ({ value, label: humanize(value) }))}
          {...fields.bind("trade")}
        />
        <Select
          label="Owner"
          options={model.companies.map(({ id, name }) => ({ value: id, label: name }))}
          {...fields.bind("company")}
        />
      </FieldRow>
      <FieldRow>
        <LengthField label="Offset east" {...fields.bind("x")} />
        <LengthField label="Offset north" {...fields.bind("y")} />
        <LengthField label="Offset up" {...fields.bind("z")} />
      </FieldRow>
      <NumberField
        label="Turn"
        unit="°"
        min={-360}
        max={360}
        hint="Anticlockwise about the file's origin, before the offset."
        {...fields.bind("turn")}
      />
    </FormDialog>
  );
}
