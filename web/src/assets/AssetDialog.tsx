import { useState } from "react";
import { useAct, useOpen } from "../api";
import { Checkbox, FieldRow, FormDialog, RowsField, TextField, useFields } from "../ui";
import type { AssetProps, Closable } from "./types";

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
      <RowsField label="Warranties" noun="warranty" value={warranties} blank={{}} onChange={setWarranties}>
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
      </RowsField>
      <RowsField
        label="Specification"
        noun="property"
        value={specification}
        blank={{ name: "", value: "" }}
        onChange={setSpecification}
      >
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
      </RowsField>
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
