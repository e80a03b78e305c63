import { Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import { type Api, useDownloadUrl, useRead } from "../api";
import {
  Button,
  Card,
  Checkbox,
  FieldRow,
  FileDrop,
  Form,
  IconButton,
  Loaded,
  Notice,
  NumberField,
  Select,
  TextField,
  useFields,
} from "../ui";
import { MoneyField } from "./MoneyField";
import "./contract.css";
import { type PartProps, usePart } from "./usePart";

function Particulars({ contract }: PartProps) {
  const { act, save } = usePart(contract);
  const fields = useFields({ ...contract.particulars, completion: contract.particulars.completion ?? "" });
  const money = (label: string, key: keyof typeof fields.values, hint?: string) => (
    <MoneyField label={label} hint={hint} required {...fields.bind(key)} />
  );
  return (
    <Card title="Sum and time">
      <Form
        act={act}
        submitLabel="Save sum and time"
        onSubmit={() =>
          save({ particulars: { ...fields.values, completion: fields.values.completion || undefined } })
        }
      >
        <FieldRow>
          {money("Sum at award", "sum")}
          {money("Earlier change orders", "earlier_changes", "The net of those executed elsewhere.")}
          <TextField
            label="Completion"
            type="date"
            hint="After those change orders."
            {...fields.bind("completion")}
          />
        </FieldRow>
        <FieldRow>
          {money("Contractor’s contingency", "contingency")}
          {money("Owner’s contingency", "owner_contingency")}
        </FieldRow>
      </Form>
    </Card>
  );
}

const termRows = [
  [
    ["burden", "Burden on wages, %"],
    ["tax", "Tax on material, %"],
    ["insurance", "Insurance, %"],
    ["bond", "Bond, %"],
  ],
  [
    ["overhead", "Overhead, %"],
    ["profit", "Profit, %"],
    ["fee", "Fee on subcontracts, %"],
    ["markup_cap", "Markup cap, % (0: none)"],
  ],
] as const;

const roundings = [
  { value: "half_up", label: "To the nearest, and a half up" },
  { value: "half_even", label: "To the nearest, and a half to even" },
  { value: "down", label: "Down" },
  { value: "up", label: "Up" },
] as const;

const clauses = [
  ["whole_units", "Round to whole units of the currency, not to cents"],
  ["added_markups", "Profit is taken on direct cost alone, not on overhead too"],
  ["markup_on_credit", "A net credit returns its markup"],
  ["lump_sum", "Lump sum: the owner’s side sees totals, and not the backup"],
] as const;

function Terms({ contract }: PartProps) {
  const { act, save } = usePart(contract);
  const fields = useFields({
    added_markups: false,
    markup_on_credit: false,
    lump_sum: false,
    whole_units: false,
    rounding: "half_up" as NonNullable<Api.CostTerms["rounding"]>,
    ...contract.terms,
  });
  return (
    <Card title="Pricing">
      <Form act={act} submitLabel="Save pricing" onSubmit={() => save({ terms: fields.values })}>
        {termRows.map((row) => (
          <FieldRow key={row[0][0]}>
            {row.map(([key, label]) => (
              <TextField key={key} label={label} required inputMode="decimal" {...fields.bind(key)} />
            ))}
          </FieldRow>
        ))}
        <FieldRow>
          <MoneyField
            label="General conditions, a calendar day"
            required
            {...fields.bind("general_conditions")}
          />
          <MoneyField label="Liquidated damages, a calendar day" required {...fields.bind("damages")} />
        </FieldRow>
        <Select
          label="Each line and percentage is rounded"
          options={roundings}
          {...fields.bind("rounding")}
        />
        {clauses.map(([key, label]) => (
          <Checkbox key={key} label={label} {...fields.bind(key)} />
        ))}
      </Form>
    </Card>
  );
}

const usualPeriods = {
  "AIA A201": [
    { name: "Concealed condition", clause: "3.7.4", days: 14, warn_days: 5 },
    { name: "Notice of claim", clause: "15.1", days: 21, warn_days: 7 },
  ],
  FIDIC: [
    { name: "Notice of claim", clause: "20.2.1", days: 28, warn_days: 7 },
    { name: "Fully detailed claim", clause: "20.2.4", days: 84, warn_days: 21 },
  ],
  NEC4: [{ name: "Compensation event", clause: "61.3", days: 56, warn_days: 14 }],
};

function Notices({ contract }: PartProps) {
  const { act, save } = usePart(contract);
  const [periods, setPeriods] = useState(contract.notices);
  const rows = periods.map((period, place) => ({ period, place }));
  const change = (place: number, changes: Partial<(typeof periods)[number]>) =>
    setPeriods(periods.map((each, i) => (i === place ? { ...each, ...changes } : each)));
  return (
    <Card title="Notice periods">
      <Form act={act} submitLabel="Save periods" onSubmit={() => save({ notices: periods })}>
        <p className="muted">
          Calendar days from the day that a condition is found. Contracts are often amended, so check them
          against yours.
        </p>
        {rows.map(({ period, place }) => (
          <div key={place} className="contract-entry">
            <div className="grow">
              <FieldRow>
                <TextField
                  label="Notice"
                  required
                  value={period.name}
                  onChange={(name) => change(place, { name })}
                />
                <TextField
                  label="Clause"
                  value={period.clause ?? ""}
                  onChange={(clause) => change(place, { clause })}
                />
                <NumberField
                  label="Days"
                  required
                  min={1}
                  value={period.days}
                  onChange={(days) => change(place, { days })}
                />
                <NumberField
                  label="Warn, days before"
                  required
                  min={0}
                  value={period.warn_days}
                  onChange={(warn_days) => change(place, { warn_days })}
                />
              </FieldRow>
            </div>
            <IconButton
              icon={Trash2}
              label={`Remove period ${place + 1}`}
              onClick={() => setPeriods(periods.filter((each) => each !== period))}
            />
          </div>
        ))}
        <div className="row">
          <Button
            small
            icon={Plus}
            onClick={() => setPeriods([...periods, { name: "", days: 21, warn_days: 7 }])}
          >
            Add a period
          </Button>
          {Object.entries(usualPeriods).map(([form, usual]) => (
            <Button key={form} small variant="quiet" onClick={() => setPeriods(usual)}>
              Use {form}
            </Button>
          ))}
        </div>
      </Form>
    </Card>
  );
}

function Letterhead({ contract }: PartProps) {
  const { act, save } = usePart(contract);
  const fields = useFields({ company: "", logo: "", ...contract.letterhead });
  const { logo } = fields.values;
  const saved = logo === contract.letterhead.logo;
  const picture = useDownloadUrl("download_logo", { logo });
  const state = saved ? "Drop another to replace it." : "Save to use this logo.";
  return (
    <Card title="Letterhead">
      <Form act={act} submitLabel="Save letterhead" onSubmit={() => save({ letterhead: fields.values })}>
        <TextField
          label="Company name on documents"
          hint="The first manager’s company if empty."
          maxLength={120}
          {...fields.bind("company")}
        />
        <FileDrop
          label="Logo"
          accept=".png,.jpg,.jpeg,.gif"
          hint={logo ? state : "PNG, JPEG or GIF, up to 2 MB."}
          onUploaded={({ file }) => fields.set({ logo: file })}
        />
        {logo && (
          <div className="row">
            {saved && <img className="contract-logo" src={picture} alt="The logo on documents" />}
            <Button small onClick={() => fields.set({ logo: "" })}>
              Remove the logo
            </Button>
          </div>
        )}
      </Form>
    </Card>
  );
}

export default function ContractTab() {
  return (
    <Loaded read={useRead("get_contract", {})}>
      {(contract) => (
        <>
          {contract.revision === 0 && <Notice>These are common figures, and not yet your contract’s.</Notice>}
          {/* Each form starts afresh when its own part has changed, here or elsewhere. */}
          <Particulars key={JSON.stringify(contract.particulars)} contract={contract} />
          <Terms key={JSON.stringify(contract.terms)} contract={contract} />
          <Notices key={JSON.stringify(contract.notices)} contract={contract} />
          <Letterhead key={JSON.stringify(contract.letterhead)} contract={contract} />
        </>
      )}
    </Loaded>
  );
}
