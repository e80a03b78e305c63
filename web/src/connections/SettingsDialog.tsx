import { useState } from "react";
import { useAct } from "../api";
import { Checkbox, FormDialog, Select } from "../ui";
import { asOptions, type Connection, type Vendor } from "./model";

type Meaning = Connection["meanings"][number];

const outcomes = [
  { value: "met", label: "Clears the work" },
  { value: "met_with_notes", label: "Clears it, with notes" },
  { value: "pending", label: "Pending" },
  { value: "not_met", label: "Does not clear it" },
  { value: "withdrawn", label: "Withdrawn" },
] as const;

interface Props {
  connection: Connection;
  vendor: Vendor;
  onClose: () => void;
}

export function SettingsDialog({ connection, vendor, onClose }: Props) {
  const { setup } = connection;
  const configure = useAct("configure_connection");
  const [project, setProject] = useState<string>();
  const [feeds, setFeeds] = useState(setup.feeds);
  const [options, setOptions] = useState<Record<string, string>>({});
  const [mapped, setMapped] = useState<Record<string, Meaning>>({});
  const [writes, setWrites] = useState(setup.writes ?? false);
  const [webhooks, setWebhooks] = useState(setup.webhooks ?? false);
  const meanings = Object.values(mapped).filter(({ feed }) => feeds.includes(feed));
  return (
    <FormDialog
      title={`${vendor.name} settings`}
      submitLabel="Save"
      act={configure}
      onClose={onClose}
      onSubmit={() =>
        configure.run({ connection: connection.id, project, feeds, options, meanings, writes, webhooks })
      }
    >
      {!setup.settings.project && (
        <Select
          label="Project"
          required
          value={project}
          onChange={setProject}
          options={asOptions(setup.test.projects)}
        />
      )}
      <strong>What to read</strong>
      <div className="stack tight">
        {vendor.feeds.map(({ id, name }) => (
          <Checkbox
            key={id}
            label={name}
            value={feeds.includes(id)}
            onChange={(on) => setFeeds(on ? [...feeds, id] : feeds.filter((feed) => feed !== id))}
          />
        ))}
      </div>
      {setup.test.options.map(({ id, name, choices }) => (
        <Select
          key={id}
          label={name}
          placeholder="None"
          value={options[id] ?? setup.settings.options?.[id]}
          onChange={(value) => setOptions({ ...options, [id]: value })}
          options={asOptions(choices)}
        />
      ))}
      {connection.meanings.length > 0 && <strong>What each status means</strong>}
      {connection.meanings.map((meaning) => {
        const label = `${vendor.feeds.find(({ id }) => id === meaning.feed)?.name}: ${meaning.status}`;
        return (
          <Select
            key={label}
            label={label}
            placeholder="Not set"
            value={(mapped[label] ?? meaning).outcome}
            onChange={(outcome) =>
              setMapped({ ...mapped, [label]: { ...meaning, outcome: outcome || undefined } })
            }
            options={outcomes}
          />
        );
      })}
      <strong>Beyond reading</strong>
      <Checkbox label="Send writes that a person has approved" value={writes} onChange={setWrites} />
      {vendor.webhooks && (
        <Checkbox
          label="Register webhooks (the vendor must be able to reach this server)"
          value={webhooks}
          onChange={setWebhooks}
        />
      )}
    </FormDialog>
  );
}

export function DisconnectDialog({ connection, onClose }: Omit<Props, "vendor">) {
  const disconnect = useAct("disconnect_connection");
  const again = connection.state === "disconnected";
  const [purge, setPurge] = useState(again);
  return (
    <FormDialog
      title={`${again ? "Purge" : "Disconnect"} ${connection.title}`}
      submitLabel={purge ? "Disconnect and purge" : "Disconnect"}
      act={disconnect}
      onClose={onClose}
      onSubmit={() =>
        disconnect.run({ connection: connection.id, expected_version: connection.version, purge })
      }
    >
      <p>The credentials are forgotten, and writes that are still waiting are cancelled.</p>
      <Checkbox
        label="Also erase the records and issues that no approval or decision cites"
        value={purge}
        onChange={setPurge}
      />
      <p className="muted small">Erasing cannot be undone. Imported models, drawings and schedules stay.</p>
    </FormDialog>
  );
}
