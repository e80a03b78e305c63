import { useState } from "react";
import { type Api, useAct, useOpen, useProject, useRead } from "../api";
import { useCompanyChoices } from "../contract/companies";
import { MoneyField } from "../contract/MoneyField";
import {
  Button,
  Checkbox,
  FieldRow,
  FileDrop,
  FormDialog,
  NumberField,
  Select,
  TextField,
  useFields,
} from "../ui";
import { isPriced, keepsBooks, kindNames, kindsFor, type PaperKind } from "./words";

interface PaperDialogProps {
  /** The draft to edit; without it, a new one is drafted. */
  existing?: { paper: Api.PaperView; version: number };
  start?: { kind?: PaperKind; decision?: string; period?: string; title?: string; cites?: string[] };
  onClose: () => void;
}

function Cites({ value, onChange }: { value: string[]; onChange: (ids: string[]) => void }) {
  const all = useRead("list_papers", { limit: 200 }).data?.papers ?? [];
  const citable = all.filter(
    ({ id, status }) => value.includes(id) || !["draft", "void", "superseded"].includes(status),
  );
  if (citable.length === 0) return null;
  return (
    <details className="disclosure" open={value.length > 0 || undefined}>
      <summary>Papers on which it builds</summary>
      <div className="stack tight">
        {citable.map(({ id, number, title }) => (
          <Checkbox
            key={id}
            label={`${number} ${title}`}
            value={value.includes(id)}
            onChange={(on) => onChange(on ? [...value, id] : value.filter((other) => other !== id))}
          />
        ))}
      </div>
    </details>
  );
}

function Attachments({
  files,
  onChange,
}: {
  files: Api.ChangesFile[];
  onChange: (change: (files: Api.ChangesFile[]) => Api.ChangesFile[]) => void;
}) {
  return (
    <details className="disclosure" open={files.length > 0 || undefined}>
      <summary>Attachments</summary>
      <div className="stack tight">
        {files.map((file) => (
          <div key={file.hash} className="row spread">
            <span className="truncate">{file.name}</span>
            <Button
              small
              variant="quiet"
              aria-label={`Remove ${file.name}`}
              onClick={() => onChange((all) => all.filter((other) => other !== file))}
            >
              Remove
            </Button>
          </div>
        ))}
        <FileDrop
          label="Attach files"
          multiple
          onUploaded={({ file, name }) => onChange((all) => [...all, { hash: file, name }])}
        />
      </div>
    </details>
  );
}

export function PaperDialog({ existing, start, onClose }: PaperDialogProps) {
  const [role] = useProject().roles;
  const open = useOpen();
  const draft = useAct("draft_paper");
  const edit = useAct("edit_paper");
  const paper = existing?.paper;
  const decisions = useRead("list_decisions", paper ? null : { limit: 200 }).data?.decisions ?? [];
  const companies = useCompanyChoices();
  const periods = useRead("get_contract", keepsBooks(role) ? {} : null).data?.notices ?? [];
  const [savedFiles] = useState(paper?.files ?? []);
  const [files, setFiles] = useState(savedFiles);
  const fields = useFields({
    kind: paper?.kind ?? start?.kind ?? kindsFor(role)[0] ?? "rfi",
    decision: paper?.decision ?? start?.decision ?? "",
    company: "",
    title: paper?.title ?? start?.title ?? "",
    text: paper?.text ?? "",
    due: paper?.due ?? "",
    found: paper?.found ?? "",
    period: paper?.period ?? start?.period ?? "",
    amount: "",
    days: undefined as number | undefined,
    cites:
      paper?.links?.filter(({ relation }) => relation === "cites").map(({ id }) => id) ?? start?.cites ?? [],
  });
  const { kind, decision, company } = fields.values;
  const priced = isPriced(kind) && !paper?.ordered;
  const query = kind === "rfi" || kind === "submittal";
  const startsClocks = kind === "potential_change" && !decision;

  async function submit() {
    const { title, text, due, found, period, amount, days, cites } = paper ? fields.edited : fields.values;
    const wording = {
      title,
      text,
      cites: paper?.ordered ? undefined : cites,
      due: due || undefined,
      found: (startsClocks && found) || undefined,
      period: (kind === "notice" && period) || undefined,
      amount: (priced && amount?.trim()) || undefined,
      days: priced ? days : undefined,
      files: files === savedFiles ? undefined : files.map(({ hash }) => hash),
    };
    if (existing) {
      const at = { paper: existing.paper.id, expected_version: existing.version };
      return edit.run({ ...at, ...wording, clear: fields.emptied("due", "found") });
    }
    const reply = await draft.run({
      ...wording,
      kind: kindsFor(role).find((offered) => offered === kind),
      decision: decision || undefined,
      company: (query && company) || undefined,
    });
    if (reply.ok) open("changes", reply.result.id);
    return reply;
  }

  return (
    <FormDialog
      title={paper ? "Edit the draft" : "Draft a paper"}
      submitLabel="Save draft"
      wide
      act={paper ? edit : draft}
      onClose={onClose}
      onSubmit={submit}
    >
      {!paper && (
        <FieldRow>
          <Select
            label="Kind"
            options={kindsFor(role).map((value) => ({ value, label: kindNames[value] }))}
            {...fields.bind("kind")}
          />
          <Select
            label="Decision"
            placeholder="None"
            options={decisions.map((each) => ({
              value: each.decision,
              label: `${each.decision} ${each.title}`,
            }))}
            {...fields.bind("decision")}
          />
          {query && role !== "subcontractor" && (
            <Select
              label="Share with"
              placeholder="No subcontractor"
              options={companies}
              {...fields.bind("company")}
            />
          )}
        </FieldRow>
      )}
      <TextField label="Title" required autoFocus maxLength={150} {...fields.bind("title")} />
      <TextField
        label="Text"
        required={kind !== "notice"}
        hint={kind === "notice" && !paper && "Leave it empty for the usual wording, which you can then edit."}
        rows={6}
        maxLength={8000}
        {...fields.bind("text")}
      />
      <FieldRow>
        {kind === "notice" && periods.length > 0 && (
          <Select
            label="Given as"
            required
            options={periods.map(({ name }) => ({ value: name, label: name }))}
            {...fields.bind("period")}
          />
        )}
        {priced && (
          <MoneyField
            label="Amount"
            placeholder={paper?.amount}
            hint="Only if no decision or cited paper gives it."
            {...fields.bind("amount")}
          />
        )}
        {priced && (
          <NumberField
            label="Calendar days"
            placeholder={paper?.days?.toString() ?? "Reserved"}
            hint="0 gives the time away."
            {...fields.bind("days")}
          />
        )}
        {startsClocks && (
          <TextField
            label="First seen"
            type="date"
            hint="Starts the notice clocks."
            {...fields.bind("found")}
          />
        )}
        <TextField label="Reply due" type="date" hint="The usual period if empty." {...fields.bind("due")} />
      </FieldRow>
      {!paper?.ordered && <Cites {...fields.bind("cites")} />}
      <Attachments files={files} onChange={setFiles} />
    </FormDialog>
  );
}
