import { Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import { type Api, useAct } from "../api";
import {
  Button,
  FieldRow,
  FileDrop,
  FormDialog,
  humanize,
  IconButton,
  Segmented,
  Select,
  TextField,
  useFields,
} from "../ui";
import { type Decision, type Option, selectedOption } from "./decision";
import { useCompanyName } from "./IssueSummary";

type Line = Required<Pick<Api.DecisionCostLine, "description" | "kind" | "quantity" | "unit" | "rate">>;

const blank: Line = { description: "", kind: "labour", quantity: "", unit: "", rate: "" };
const kinds = (["labour", "material", "equipment", "lump"] as const).map((value) => ({
  value,
  label: humanize(value),
}));
const forms = [
  { value: "amount", label: "One amount" },
  { value: "lines", label: "Line by line" },
] as const;

export function subcontractorsOf(option: Option): string[] {
  return option.rejection ? [] : (option.price?.shares.flatMap(({ company }) => company ?? []) ?? []);
}

function Lines({ lines, onChange }: { lines: Line[]; onChange: (lines: Line[]) => void }) {
  const rows = lines.map((line, place) => ({ line, place }));
  return (
    <>
      <p className="muted small">
        Give lines at cost: the contract’s burden, tax and markups are added. Deleted work has a negative
        quantity.
      </p>
      {rows.map(({ line, place }) => {
        const bind = <Key extends keyof Line>(key: Key) => ({
          hideLabel: place > 0,
          value: line[key],
          onChange: (value: Line[Key]) =>
            onChange(lines.map((each, i) => (i === place ? { ...line, [key]: value } : each))),
        });
        return (
          <div key={place} className="decisions-quote-line">
            <TextField label="Item" required {...bind("description")} />
            <Select label="Kind" options={kinds} {...bind("kind")} />
            <TextField label="Quantity" required {...bind("quantity")} />
            <TextField label="Unit" {...bind("unit")} />
            <TextField label="Rate" required inputMode="decimal" {...bind("rate")} />
            <IconButton
              icon={Trash2}
              label={`Remove line ${place + 1}`}
              onClick={() => onChange(lines.filter((_, i) => i !== place))}
            />
          </div>
        );
      })}
      <div className="row">
        <Button small icon={Plus} onClick={() => onChange([...lines, blank])}>
          Add a line
        </Button>
      </div>
    </>
  );
}

export function QuoteDialog({ decision, onClose }: { decision: Decision; onClose: () => void }) {
  const act = useAct("record_quote");
  const companyName = useCompanyName();
  const quotable = decision.full.options.filter((option) => subcontractorsOf(option).length > 0);
  const [form, setForm] = useState<"amount" | "lines">("amount");
  const [lines, setLines] = useState([blank]);
  const [file, setFile] = useState<{ file: string; name: string }>();
  const fields = useFields({
    option: (selectedOption(decision) ?? quotable[0])?.id ?? "",
    company: "",
    reference: "",
    valid_until: "",
    amount: "",
  });
  const { option, reference, valid_until, amount } = fields.values;
  const companies = quotable.filter(({ id }) => id === option).flatMap(subcontractorsOf);
  const company = companies.find((each) => each === fields.values.company) ?? companies[0];
  const submit = () =>
    act.run({
      ...decision.at,
      option,
      company,
      reference,
      valid_until: valid_until || undefined,
      file: file?.file,
      ...(form === "amount" ? { amount } : { lines }),
    });
  return (
    <FormDialog
      title="Record a quote"
      submitLabel="Record quote"
      wide
      act={act}
      onClose={onClose}
      onSubmit={submit}
    >
      <FieldRow>
        <Select
          label="Option"
          options={quotable.map(({ id, title }) => ({ value: id, label: `${id} ${title}` }))}
          {...fields.bind("option")}
        />
        <Select
          label="From"
          options={companies.map((value) => ({ value, label: companyName(value) }))}
          {...fields.bind("company")}
          value={company}
        />
      </FieldRow>
      <FieldRow>
        <TextField label="Reference" required autoFocus maxLength={80} {...fields.bind("reference")} />
        <TextField label="Valid until" type="date" {...fields.bind("valid_until")} />
      </FieldRow>
      <div className="row">
        <Segmented label="Form" options={forms} value={form} onChange={setForm} />
      </div>
      {form === "amount" ? (
        <TextField
          label="Quoted price"
          hint="The company’s whole price, with its markups."
          required
          inputMode="decimal"
          {...fields.bind("amount")}
        />
      ) : (
        <Lines lines={lines} onChange={setLines} />
      )}
      <FileDrop label="The quote’s file" hint={file?.name} onUploaded={setFile} />
    </FormDialog>
  );
}
