import { type Api, toast, useAct, useRead } from "../api";
import {
  Checkbox,
  FieldRow,
  FormDialog,
  LengthField,
  type Option,
  plural,
  Segmented,
  Select,
  TextField,
  useDebounced,
  useFields,
} from "../ui";
import { tallyText } from "./Import";
import { className } from "./parts";

type Mode = Api.ModelTestRow["mode"];

const modes: readonly (Option<Mode> & { measure: string; usual: number })[] = [
  { value: "hard", label: "Hard", measure: "Ignore overlaps up to", usual: 0.002 },
  { value: "clearance", label: "Clearance", measure: "Clearance to keep", usual: 0.05 },
  { value: "duplicate", label: "Duplicate", measure: "Count as the same within", usual: 0.002 },
];

/** Chooses one entry of a list. A list of several, as an agent may save, is offered as it is. */
function ListField(props: {
  label: string;
  value?: string[];
  options: Option[];
  onChange: (value?: string[]) => void;
}) {
  const { label, value = [], options, onChange } = props;
  const joined = value.join("\n");
  const own =
    joined && !options.some((option) => option.value === joined)
      ? [{ value: joined, label: value.join(", ") }]
      : [];
  return (
    <Select
      label={label}
      placeholder="Any"
      value={joined}
      options={[...own, ...options]}
      onChange={(next) => onChange(next ? next.split("\n") : undefined)}
    />
  );
}

interface SelectionProps {
  legend: string;
  listing: Api.ModelListing;
  value: Api.ModelsSelection;
  onChange: (value: Api.ModelsSelection) => void;
}

function SelectionFields({ legend, listing, value, onChange }: SelectionProps) {
  const set = (changes: Api.ModelsSelection) => onChange({ ...value, ...changes });
  const offered = useRead("count_elements", { models: value.models }, { keepPrevious: true }).data;
  const picked = useRead("count_elements", useDebounced(value), { keepPrevious: true }).data;
  const [property, ...further] = value.properties ?? [];
  const setProperty = (name: string, wanted: string) =>
    set({ properties: name ? [{ ...property, name, value: wanted }, ...further] : further });
  const inUse = listing.models.filter(({ archived }) => !archived);
  return (
    <fieldset className="models-selection stack">
      <legend>
        {legend} <span className="muted small">{picked && plural(picked.total, "element")}</span>
      </legend>
      <ListField
        label="Model"
        value={value.models}
        onChange={(models) => set({ models })}
        options={inUse.map(({ id, name }) => ({ value: id, label: name }))}
      />
      <ListField
        label="Class"
        value={value.classes}
        onChange={(classes) => set({ classes })}
        options={offered?.classes.map(({ name }) => ({ value: name, label: className(name) })) ?? []}
      />
      <ListField
        label="System"
        value={value.systems}
        onChange={(systems) => set({ systems })}
        options={offered?.systems.map(({ name }) => ({ value: name, label: name })) ?? []}
      />
      <ListField
        label="Storey"
        value={value.storeys}
        onChange={(storeys) => set({ storeys })}
        options={listing.storeys.map(({ name }) => ({ value: name, label: name }))}
      />
      <FieldRow>
        <TextField
          label="Has the property"
          value={property?.name ?? ""}
          onChange={(name) => setProperty(name, property?.value ?? "")}
        />
        <TextField
          label="With the value"
          disabled={!property}
          value={property?.value ?? ""}
          onChange={(wanted) => setProperty(property?.name ?? "", wanted)}
        />
      </FieldRow>
    </fieldset>
  );
}

interface TestDialogProps {
  test?: Api.ModelTestRow;
  listing: Api.ModelListing;
  onRun: (test: string) => void;
  onClose: () => void;
}

interface Values extends Pick<Api.ModelTestRow, "name" | "mode" | "a" | "b" | "within_models"> {
  tolerance?: number;
}

export function TestDialog({ test, listing, onRun, onClose }: TestDialogProps) {
  const create = useAct("run_clash_test");
  const edit = useAct("edit_clash_test");
  const { name = "", mode = "hard", tolerance = 0.002, a = {}, b = {}, within_models = false } = test ?? {};
  const fields = useFields<Values>({ name, mode, tolerance, a, b, within_models });

  async function submit() {
    const reply = await (test
      ? edit.run({ ...fields.values, clash_test: test.id, expected_version: test.version })
      : create.run(fields.values));
    if (reply.ok) {
      toast(`${reply.result.test.id}: ${tallyText(reply.result.clashes)}.`);
      onRun(reply.result.test.id);
    }
    return reply;
  }
  function setMode(next: Mode) {
    const usual = modes.find(({ value }) => value === next)?.usual;
    fields.set({ mode: next, tolerance: usual, within_models: next === "duplicate" });
  }

  return (
    <FormDialog
      title={test ? `Edit ${test.id}` : "New clash test"}
      wide
      submitLabel="Save and run"
      act={test ? edit : create}
      onSubmit={submit}
      onClose={onClose}
    >
      <div className="row">
        <Segmented label="Kind of test" value={fields.values.mode} onChange={setMode} options={modes} />
      </div>
      <FieldRow>
        <TextField
          label="Name"
          placeholder="Made from the selections"
          maxLength={200}
          {...fields.bind("name")}
        />
        <LengthField
          label={modes.find(({ value }) => value === fields.values.mode)?.measure ?? ""}
          required
          min={0}
          max={5}
          {...fields.bind("tolerance")}
        />
      </FieldRow>
      <div className="models-selections">
        <SelectionFields legend="Test these" listing={listing} {...fields.bind("a")} />
        <SelectionFields legend="Against these" listing={listing} {...fields.bind("b")} />
      </div>
      <Checkbox
        label="Also test the elements of one model against each other"
        {...fields.bind("within_models")}
      />
    </FormDialog>
  );
}
