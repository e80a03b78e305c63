import { Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useAct, useOpen } from "../api";
import { Button, Checkbox, FieldRow, FormDialog, IconButton, TextField, useFields } from "../ui";
import type { AssetProps, Closable } from "./types";

interface RowsProps<Row> {
  /** What one row is, such as "warranty". */
  noun: string;
  rows: readonly Row[];
  blank: Row;
  onChange: (rows: Row[]) => void;
  children: (row: Row, change: (part: Partial<Row>) => void) => ReactNode;
}

/** A list of small forms, to which the person can add and from which they can remove. */
export function Rows<Row>({ noun, rows, blank, onChange, children }: RowsProps<Row>) {
  return (
    <div className="stack tight">
      {rows.map((row, index) => (
        <fieldset key={index} className="assets-row" aria-label={`${noun} ${index + 1}`}>
          <div>{children(row, (part) => onChange(rows.with(index, { ...row, ...part })))}</div>
          <IconButton
            icon={Trash2}
            label={`Remove ${noun} ${index + 1}`}
            onClick={() => onChange(rows.toSpliced(index, 1))}
          />
        </fieldset>
      ))}
      <div className="row">
        <Button small icon={Plus} onClick={() => onChange([...rows, blank])}>
          Add {noun}
        </Button>
      </div>
    </div>
  );
}

const nameplate = [
  [
    ["tag", "Tag"],
    ["name", "Name"],
    ["category", "Category"],
  ],
  [
    ["manufacturer", "Manufacturer"],
    ["model", "Model"],
    ["serial", "Serial number"],
  ],
  [
    ["floor", "Floor"],
    ["space", "Room"],
    ["system", "System"],
  ],
  [
    ["installed", "Installed"],
    ["serviced_by", "Serviced by"],
    ["guid", "GUID in the model"],
  ],
] as const;

/** Adds an asset, or edits the one given. */
export function AssetDialog({ asset, version = 0, onClose }: Partial<AssetProps> & Closable) {
  const add = useAct("add_asset");
  const edit = useAct("edit_asset");
  const open = useOpen();
  const [versionShown] = useState(version);
  const fields = useFields(
    Object.fromEntries(nameplate.flat().map(([key]) => [key, asset?.[key] ?? ""])) as Record<
      (typeof nameplate)[number][number][0],
      string
    >,
  );
  const customer = useFields({ name: asset?.customer?.name ?? "", email: asset?.customer?.email ?? "" });
  const [warranties, setWarranties] = useState(asset?.warranties ?? []);
  const [specification, setSpecification] = useState(asset?.specification ?? []);
  const [retired, setRetired] = useState(asset?.retired ?? false);

  async function submit() {
    const installed = fields.values.installed || undefined;
    const input = {
      ...fields.values,
      installed,
      customer: customer.values,
      warranties,
      specification,
      retired,
    };
    if (asset) return edit.run({ asset: asset.id, expected_version: versionShown, ...input });
    const reply = await add.run(input);
    if (reply.ok) open("assets", reply.result.asset);
    return reply;
  }

  return (
    <FormDialog
      wide
      title={asset ? `Edit ${asset.tag}` : "Add an asset"}
      submitLabel="Save"
      act={asset ? edit : add}
      onClose={onClose}
      onSubmit={submit}
    >
      {nameplate.map((line) => (
        <FieldRow key={line[0][0]}>
          {line.map(([key, label]) => (
            <TextField
              key={key}
              label={label}
              required={key === "tag"}
              type={key === "installed" ? "date" : undefined}
              {...fields.bind(key)}
            />
          ))}
        </FieldRow>
      ))}
      <FieldRow>
        <TextField label="Customer" hint="New cases start with this contact." {...customer.bind("name")} />
        <TextField label="Customer’s e-mail" type="email" {...customer.bind("email")} />
      </FieldRow>
      <h3>Warranties</h3>
      <Rows noun="warranty" rows={warranties} blank={{}} onChange={setWarranties}>
        {(row, change) => (
          <>
            <TextField label="Covers" value={row.covers ?? ""} onChange={(covers) => change({ covers })} />
            <TextField
              label="Guarantor"
              value={row.guarantor ?? ""}
              onChange={(guarantor) => change({ guarantor })}
            />
            <TextField
              label="From"
              type="date"
              value={row.start ?? ""}
              onChange={(day) => change({ start: day || undefined })}
            />
            <TextField
              label="Until"
              type="date"
              value={row.end ?? ""}
              onChange={(day) => change({ end: day || undefined })}
            />
          </>
        )}
      </Rows>
      <h3>Specification</h3>
      <Rows noun="property" rows={specification} blank={{ name: "", value: "" }} onChange={setSpecification}>
        {(row, change) => (
          <>
            <TextField
              label="Property"
              hideLabel
              placeholder="Property"
              required
              value={row.name}
              onChange={(name) => change({ name })}
            />
            <TextField
              label="Value"
              hideLabel
              placeholder="Value"
              value={row.value}
              onChange={(value) => change({ value })}
            />
          </>
        )}
      </Rows>
      {asset && (
        <Checkbox
          label="Retired: its readings open no case, and no maintenance falls due"
          value={retired}
          onChange={setRetired}
        />
      )}
    </FormDialog>
  );
}
