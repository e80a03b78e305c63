import { useState } from "react";
import { useAct } from "../api";
import { FormDialog, NumberField, optionsOf, RowsField, Select, TextField } from "../ui";
import { symbols } from "./ComponentSymbol";
import type { AssetProps, Closable, Component } from "./types";

const symbolOptions = optionsOf(Object.keys(symbols) as (keyof typeof symbols)[]);

/** Until it is saved, a new component is known by its name. */
const keyOf = (component: Component) => component.id ?? component.name;

export function ComponentsDialog({ asset, version, onClose }: AssetProps & Closable) {
  const act = useAct("set_asset_components");
  const [rows, setRows] = useState(asset.components ?? []);
  const [versionShown] = useState(version);
  const listed = (key?: string) => rows.some((row) => keyOf(row) === key);
  function submit() {
    // A tie to a component that has been removed goes with it.
    const components = rows.map((row) => ({
      ...row,
      parent: listed(row.parent) ? row.parent : undefined,
      feeds: row.feeds?.filter(listed),
    }));
    return act.run({ asset: asset.id, expected_version: versionShown, components });
  }
  return (
    <FormDialog
      wide
      title={`Components of ${asset.tag}`}
      submitLabel="Save"
      act={act}
      onClose={onClose}
      onSubmit={submit}
    >
      <p className="muted">
        Give a component a column and a row to put it on the diagram. The others show as a tree.
      </p>
      <RowsField label="Components" noun="component" value={rows} blank={{ name: "" }} onChange={setRows}>
        {(row, change) => {
          const others = rows
            .filter((other) => other !== row && other.name)
            .map((other) => ({ value: keyOf(other), label: other.name }));
          const [, ...furtherFeeds] = row.feeds ?? [];
          return (
            <>
              <TextField label="Name" required value={row.name} onChange={(name) => change({ name })} />
              <TextField
                label="State"
                maxLength={120}
                value={row.state ?? ""}
                onChange={(state) => change({ state })}
              />
              <TextField
                label="Part number"
                value={row.part_number ?? ""}
                onChange={(part_number) => change({ part_number })}
              />
              <Select
                label="Part of"
                placeholder="The asset"
                options={others}
                value={row.parent}
                onChange={(parent) => change({ parent })}
              />
              <NumberField
                label="Column"
                min={1}
                max={8}
                value={row.column}
                onChange={(column) => change({ column })}
              />
              <NumberField
                label="Row"
                min={1}
                max={8}
                value={row.row}
                onChange={(place) => change({ row: place })}
              />
              <Select
                label="Symbol"
                placeholder="Plain"
                options={symbolOptions}
                value={row.symbol}
                onChange={(symbol) => change({ symbol: symbol || undefined })}
              />
              <Select
                label="Feeds"
                placeholder="Nothing"
                options={others}
                value={row.feeds?.[0]}
                onChange={(fed) => change({ feeds: [fed, ...furtherFeeds] })}
              />
            </>
          );
        }}
      </RowsField>
    </FormDialog>
  );
}
