import { type Api, useAct, useRead } from "../api";
import { useCompanyChoices } from "../contract/companies";
import { ActivityPicker } from "../schedule/ActivityPicker";
import { FieldRow, FormDialog, LengthField, linesOf, NumberField, Select, TextField, useFields } from "../ui";
import type { Decision } from "./decision";

function factsOf(text: string): Api.DecisionFact[] {
  return linesOf(text).map((line) => {
    const colon = line.indexOf(":");
    return colon > 0
      ? { label: line.slice(0, colon).trim(), value: line.slice(colon + 1).trim() }
      : { label: "Note", value: line };
  });
}

function Allowances({ fields }: { fields: ReturnType<typeof useFields<Api.MepSettings>> }) {
  return (
    <details className="disclosure">
      <summary>Allowances for the checks</summary>
      <div className="stack">
        <FieldRow>
          <LengthField label="Insulation" placeholder="Usual" {...fields.bind("insulation")} />
          <LengthField label="Hangers" placeholder="Usual" {...fields.bind("hanger")} />
          <LengthField label="Working gap" placeholder="Usual" {...fields.bind("gap")} />
        </FieldRow>
        <FieldRow>
          <LengthField label="Headroom" placeholder="Usual" {...fields.bind("headroom")} />
          <LengthField label="Ceiling height" placeholder="The model’s" {...fields.bind("ceiling")} />
          <NumberField
            label="Air flow"
            unit="L/s"
            placeholder="The model’s"
            {...fields.bind("litres_per_second")}
          />
        </FieldRow>
      </div>
    </details>
  );
}

export function IssueDialog({ decision, onClose }: { decision: Decision; onClose: () => void }) {
  const { issue } = decision.full;
  const configure = useAct("configure_decision_context");
  const companies = useCompanyChoices();
  const sheets = useRead("list_drawings", {}).data?.drawings ?? [];
  const settings = useFields<Api.MepSettings>(issue.settings ?? {});
  const fields = useFields({
    title: issue.title,
    brief: issue.brief ?? "",
    found: issue.found,
    company: issue.company ?? "",
    event: issue.event ?? "",
    sheet: issue.sheet ?? "",
    activities: issue.activities ?? [],
    facts: (issue.facts ?? []).map(({ label, value }) => `${label}: ${value}`).join("\n"),
    element: "",
    against: "",
  });

  function submit() {
    const { facts, element, against, ...basics } = fields.edited;
    const resettled = Object.keys(settings.edited).length > 0;
    return configure.run({
      ...decision.at,
      ...basics,
      facts: facts === undefined ? undefined : factsOf(facts),
      element: element || undefined,
      against: against ? against.split(",").map((name) => name.trim()) : undefined,
      settings: resettled ? settings.values : undefined,
    });
  }

  return (
    <FormDialog
      title="Edit the issue"
      submitLabel="Save"
      wide
      act={configure}
      onClose={onClose}
      onSubmit={submit}
    >
      <TextField label="Title" required maxLength={150} {...fields.bind("title")} />
      <TextField label="What was found" rows={3} maxLength={4000} {...fields.bind("brief")} />
      <ActivityPicker label="Activities that the work holds up" {...fields.bind("activities")} />
      <FieldRow>
        <TextField label="First seen" type="date" required {...fields.bind("found")} />
        <Select label="Work by" placeholder="Our own crews" options={companies} {...fields.bind("company")} />
        {sheets.length > 0 && (issue.sketch || !issue.element) && (
          <Select
            label="Drawing"
            placeholder="None"
            options={sheets.map(({ id, name }) => ({ value: id, label: name }))}
            {...fields.bind("sheet")}
          />
        )}
      </FieldRow>
      <TextField
        label="Change event"
        hint="Decisions that share this name count as one change against approval limits."
        maxLength={80}
        {...fields.bind("event")}
      />
      <TextField
        label="Facts"
        hint="One to a line, such as “Ceiling: closed”."
        rows={2}
        {...fields.bind("facts")}
      />
      {!issue.element && (
        <FieldRow>
          <TextField
            label="Element that would move"
            hint="Its name or GlobalId in a model."
            {...fields.bind("element")}
          />
          <TextField label="What it hits" hint="Names, with commas between." {...fields.bind("against")} />
        </FieldRow>
      )}
      {issue.element && <Allowances fields={settings} />}
    </FormDialog>
  );
}
