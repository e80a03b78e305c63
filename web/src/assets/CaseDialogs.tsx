import { useState } from "react";
import { useAct, useOpen, useProject, useRead } from "../api";
import {
  FieldRow,
  FormDialog,
  Notice,
  ReasonDialog,
  Select,
  TextField,
  useDebounced,
  useFields,
} from "../ui";
import { joined, priorities, priorityOf } from "./labels";
import type { Case, CaseProps, Closable } from "./types";

/** A moment on the site's clock, as a date-and-time field holds it. */
function onSite(moment: string, timeZone: string): string {
  const format = new Intl.DateTimeFormat("sv", { timeZone, dateStyle: "short", timeStyle: "short" });
  return format.format(new Date(moment)).replace(" ", "T");
}

function useCaseFields(incident?: Case) {
  const { timeZone } = useProject();
  const fields = useFields({
    title: incident?.title ?? "",
    description: incident?.description ?? "",
    priority: priorityOf(incident?.priority, "normal"),
    due: incident ? onSite(incident.due, timeZone) : "",
    assignee: incident?.assignee?.user ?? "",
    name: incident?.customer?.name ?? "",
    email: incident?.customer?.email ?? "",
  });
  const { name, email, ...rest } = fields.values;
  const customer = incident || name || email ? { name, email } : undefined;
  return { bind: fields.bind, input: { ...rest, customer } };
}

function CaseFields({ bind, fresh }: Pick<ReturnType<typeof useCaseFields>, "bind"> & { fresh?: boolean }) {
  const members = useRead("list_case_assignees", {}).data?.members ?? [];
  const inherited = fresh ? "As on the asset" : undefined;
  return (
    <>
      <TextField label="What is wrong" required maxLength={160} {...bind("title")} />
      <TextField label="Details" rows={3} maxLength={2000} {...bind("description")} />
      <FieldRow>
        <Select label="Priority" options={priorities} {...bind("priority")} />
        <Select
          label="Assigned to"
          placeholder="Nobody"
          options={members.map(({ user, name }) => ({ value: user, label: name }))}
          {...bind("assignee")}
        />
      </FieldRow>
      <TextField
        label="Due"
        type="datetime-local"
        hint={fresh ? "Left empty, it follows from the priority." : undefined}
        {...bind("due")}
      />
      <FieldRow>
        <TextField label="Customer" placeholder={inherited} maxLength={120} {...bind("name")} />
        <TextField label="Customer’s e-mail" type="email" placeholder={inherited} {...bind("email")} />
      </FieldRow>
    </>
  );
}

function AssetPicker({ value, onChange }: { value: string; onChange: (id: string) => void }) {
  const [text, setText] = useState("");
  const found = useRead("list_assets", { text: useDebounced(text, 200), limit: 100 }, { keepPrevious: true });
  const options = (found.data?.assets ?? []).map(({ id, tag, name }) => ({
    value: id,
    label: joined(" · ", tag, name),
  }));
  function search(words: string) {
    setText(words);
    onChange("");
  }
  if (!text && !found.fetching && found.data?.total === 0) {
    return (
      <Notice tone="warn" title="The register is empty">
        A case is about an asset. Close this, and choose Add an asset or Import first.
      </Notice>
    );
  }
  return (
    <FieldRow>
      <TextField
        label="Find the asset"
        placeholder="Tag, name or room"
        autoFocus
        value={text}
        onChange={search}
      />
      <Select label="Asset" required options={options} value={value} onChange={onChange} />
    </FieldRow>
  );
}

export function OpenCaseDialog({ asset: given, onClose }: Closable & { asset?: string }) {
  const act = useAct("open_case");
  const open = useOpen();
  const [asset, setAsset] = useState(given ?? "");
  const { bind, input } = useCaseFields();
  async function submit() {
    const reply = await act.run({ asset, ...input });
    if (reply.ok) open("assets", reply.result.case);
    return reply;
  }
  return (
    <FormDialog
      title="Open a case"
      submitLabel="Open case"
      act={act}
      disabled={!asset}
      onClose={onClose}
      onSubmit={submit}
    >
      {!given && <AssetPicker value={asset} onChange={setAsset} />}
      <CaseFields bind={bind} fresh />
    </FormDialog>
  );
}

export function EditCaseDialog({ incident, version, onClose }: CaseProps & Closable) {
  const act = useAct("edit_case");
  const { bind, input } = useCaseFields(incident);
  const [atFirst] = useState(input);
  // Only what the person has changed is sent, so that a colleague's edit meanwhile stands.
  const changes: Partial<typeof input> = Object.fromEntries(
    Object.entries(input).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(atFirst[key as keyof typeof input]),
    ),
  );
  return (
    <FormDialog
      title={`Edit ${incident.id}`}
      submitLabel="Save"
      act={act}
      onClose={onClose}
      onSubmit={() => act.run({ case: incident.id, expected_version: version, ...changes })}
    >
      <CaseFields bind={bind} />
    </FormDialog>
  );
}

export function CloseCaseDialog({ incident, version, onClose }: CaseProps & Closable) {
  const act = useAct("close_case");
  return (
    <ReasonDialog
      title={`Close ${incident.id}`}
      submitLabel="Close case"
      label="How it was resolved"
      maxLength={1000}
      act={act}
      onClose={onClose}
      onSubmit={(resolution) => act.run({ case: incident.id, expected_version: version, resolution })}
    />
  );
}
