import { Plus, Trash2 } from "lucide-react";
import { type Api, useMay } from "../api";
import { useCompanyChoices, useCompanyName } from "../contract/companies";
import { RatePicker } from "../contract/RatePicker";
import { costKindNames } from "../contract/words";
import { Button, IconButton, Segmented, Select, TextField } from "../ui";

/** A line as it is typed. One with a code takes its kind, unit and rate from the rate book. */
export interface Line {
  code?: string;
  description: string;
  kind: Api.ContractsRate["kind"];
  quantity: string;
  unit: string;
  rate: string;
  /** A company's id, `ownCrews`, or empty for the decision's company. */
  by: string;
}

const ownCrews = "@own";
const blank: Line = { description: "", kind: "labour", quantity: "", unit: "", rate: "", by: "" };
const kinds = Object.entries(costKindNames).map(([value, label]) => ({
  value: value as Line["kind"],
  label,
}));

/** A line of a saved estimate, or of a quote's file, ready to be edited. */
export function lineOf(
  { code, description, kind, quantity, unit, rate }: Api.DecisionCostLine,
  by = "",
): Line {
  return {
    code,
    description: description ?? "",
    kind: kind ?? blank.kind,
    quantity,
    unit: unit ?? "",
    rate: rate ?? "",
    by,
  };
}

export function estimateOf(lines: readonly Api.CostLine[], company = ""): Line[] {
  return lines.map((line) =>
    lineOf(line, (line.company ?? "") === company ? "" : (line.company ?? ownCrews)),
  );
}

export function toSend(lines: readonly Line[]): Api.DecisionCostLine[] {
  return lines.map(({ code, description, kind, quantity, unit, rate, by }) => ({
    description,
    quantity,
    ...(code ? { code } : { kind, unit, rate }),
    ...(by === ownCrews ? { own_crew: true } : { company: by || undefined }),
  }));
}

const forms = [
  { value: "amount", label: "One amount" },
  { value: "lines", label: "Line by line" },
] as const;

export type PriceForm = (typeof forms)[number]["value"];

export function PriceFormChoice(props: { value: PriceForm; onChange: (form: PriceForm) => void }) {
  return (
    <div className="row">
      <Segmented label="Form of the price" options={forms} {...props} />
    </div>
  );
}

interface RowProps {
  line: Line;
  number: number;
  doer?: string;
  onChange: (line: Line) => void;
  onRemove: () => void;
}

function Row({ line, number, doer, onChange, onRemove }: RowProps) {
  const doers = [{ value: ownCrews, label: "Our own crews" }, ...useCompanyChoices()].filter(
    ({ value, label }) => label !== doer || value === line.by,
  );
  const bind = <Key extends keyof Line>(key: Key) => ({
    value: line[key],
    onChange: (value: Line[Key]) => onChange({ ...line, [key]: value }),
  });
  const coded = line.code !== undefined;
  return (
    <fieldset className="decisions-cost-line" aria-label={`Line ${number}`} data-shared={doer !== undefined}>
      <TextField label="Item" required maxLength={150} {...bind("description")} />
      <Select label="Kind" options={kinds} disabled={coded} {...bind("kind")} />
      <TextField label="Quantity" required autoFocus={coded && line.quantity === ""} {...bind("quantity")} />
      <TextField label="Unit" maxLength={20} disabled={coded} {...bind("unit")} />
      <TextField label="Rate" required inputMode="decimal" disabled={coded} {...bind("rate")} />
      {doer && <Select label="Done by" placeholder={doer} options={doers} {...bind("by")} />}
      <IconButton icon={Trash2} label={`Remove line ${number}`} onClick={onRemove} />
    </fieldset>
  );
}

interface CostLinesProps {
  value: Line[];
  onChange: (lines: Line[]) => void;
  /** For an estimate, whose lines may go to other companies than the issue's, and come from the rate book. */
  issue?: Api.DecisionIssue;
}

export function CostLines({ value: lines, onChange, issue }: CostLinesProps) {
  const may = useMay();
  const companyName = useCompanyName();
  const rows = lines.map((line, place) => ({ line, place }));
  return (
    <div className="stack">
      <p className="muted small">
        Give lines at cost: the contract’s burden, tax and markups are added. Deleted work has a negative
        quantity.
      </p>
      {rows.map(({ line, place }) => (
        <Row
          key={place}
          line={line}
          number={place + 1}
          doer={issue && companyName(issue.company)}
          onChange={(next) => onChange(lines.with(place, next))}
          onRemove={() => onChange(lines.toSpliced(place, 1))}
        />
      ))}
      <div className="decisions-cost-add">
        {issue && may("list_rates") && (
          <RatePicker
            label="Add from the rate book"
            onPick={(rate) => onChange([...lines, lineOf({ ...rate, quantity: "" }, rate.company)])}
          />
        )}
        <Button icon={Plus} onClick={() => onChange([...lines, blank])}>
          Add a line
        </Button>
      </div>
    </div>
  );
}
