import { useState } from "react";
import { type Api, type Upload, useAct } from "../api";
import { useCompanyName } from "../contract/companies";
import { MoneyField } from "../contract/MoneyField";
import { Skipped } from "../contract/Skipped";
import {
  FieldRow,
  FileDrop,
  FormDialog,
  Notice,
  plural,
  RefusalNotice,
  Select,
  TextField,
  useFields,
} from "../ui";
import { CostLines, type Line, lineOf, type PriceForm, PriceFormChoice, toSend } from "./CostLines";
import { type Decision, type Option, selectedOption } from "./decision";

export function subcontractorsOf(option: Option): string[] {
  return option.rejection ? [] : (option.price?.shares.flatMap(({ company }) => company ?? []) ?? []);
}

export function QuoteDialog({ decision, onClose }: { decision: Decision; onClose: () => void }) {
  const act = useAct("record_quote");
  const companyName = useCompanyName();
  const quotable = decision.full.options.filter((option) => subcontractorsOf(option).length > 0);
  const read = useAct("read_quote");
  const [form, setForm] = useState<PriceForm>("amount");
  const [lines, setLines] = useState<Line[]>([]);
  const [file, setFile] = useState<Upload>();
  const [sheet, setSheet] = useState<Api.DecisionQuoteSheet>();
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
      ...(form === "amount" ? { amount } : { lines: toSend(lines) }),
    });

  async function attach(stored: Upload) {
    setFile(stored);
    setSheet(undefined);
    read.clear();
    if (!/\.(csv|tsv|xlsx)$/i.test(stored.name)) return;
    const reply = await read.run({ file: stored.file });
    if (!reply.ok) return;
    setSheet(reply.result);
    setLines(reply.result.lines.map((line) => lineOf(line)));
    setForm("lines");
  }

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
      <FileDrop
        label="The quote’s file"
        hint={file?.name ?? "It is kept with the quote. The lines of a CSV or XLSX file are read for you."}
        onUploaded={attach}
      />
      <RefusalNotice refusal={read.refusal} />
      {sheet && (
        <Notice
          tone="ok"
          title={`${plural(sheet.lines.length, "line")} read. Look them over before you record them.`}
        >
          <Skipped skipped={sheet.skipped} notes={sheet.notes} />
        </Notice>
      )}
      <PriceFormChoice value={form} onChange={setForm} />
      {form === "amount" ? (
        <MoneyField
          label="Quoted price"
          hint="The company’s whole price, with its markups."
          required
          {...fields.bind("amount")}
        />
      ) : (
        <CostLines value={lines} onChange={setLines} />
      )}
    </FormDialog>
  );
}
