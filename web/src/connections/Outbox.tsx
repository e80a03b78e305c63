import { useState } from "react";
import { type Input, useAct } from "../api";
import { ActionButton, Badge, FormDialog, Select, Table, TextField } from "../ui";
import { asOptions, type Connection, type Settings, type Write } from "./model";

const states = {
  queued: ["Queued", "neutral"],
  sent: ["Sent", "accent"],
  confirmed: ["Confirmed", "ok"],
  attention: ["Needs attention", "danger"],
  cancelled: ["Cancelled", "neutral"],
} as const;

function Choices({ write }: { write: Write }) {
  const choice = (id: Input<"resolve_vendor_write">["choice"], label: string) => (
    <ActionButton
      small
      action="resolve_vendor_write"
      input={{ vendor_write: write.id, expected_version: write.version, choice: id }}
    >
      {label}
    </ActionButton>
  );
  return (
    <div className="row">
      {write.state === "attention" && choice("retry", "Look and try again")}
      {write.state === "attention" && write.conflict && choice("overwrite", "Send anyway")}
      {choice("cancel", "Cancel the write")}
    </div>
  );
}

export function Outbox({ connection, manages }: { connection: Connection; manages: boolean }) {
  const describe = (write: Write) => (
    <div className="stack tight">
      <strong>{write.title}</strong>
      <span className="muted small">
        {write.id}, key {write.key}
        {write.made?.number && `, there as ${write.made.number}`}{" "}
        {write.made?.link?.startsWith("https://") && (
          <a href={write.made.link} target="_blank" rel="noreferrer">
            Open it there
          </a>
        )}
      </span>
      {write.why && <span>{write.why}</span>}
      {manages && (write.state === "attention" || write.state === "queued") && <Choices write={write} />}
    </div>
  );
  return (
    <Table
      label={`Writes to ${connection.title}`}
      rows={connection.outbox}
      rowKey={(write) => write.id}
      columns={[
        { header: "Write", cell: describe },
        { header: "State", cell: ({ state }) => <Badge tone={states[state][1]}>{states[state][0]}</Badge> },
      ]}
    />
  );
}

const kinds = [
  { value: "rfi", label: "A draft RFI" },
  { value: "change_event", label: "A change event" },
  { value: "issue", label: "An issue" },
  { value: "comment", label: "A comment on an issue" },
  { value: "topic", label: "A topic, with its views and comments" },
  { value: "forecast", label: "An approved forecast change" },
] as const;

interface WriteProps {
  connection: Connection;
  settings: Settings;
  onClose: () => void;
}

export function WriteDialog({ connection, settings, onClose }: WriteProps) {
  const propose = useAct("propose_vendor_write");
  const offered = kinds.filter(({ value }) => connection.writes.includes(value));
  const [kind, setKind] = useState<Input<"propose_vendor_write">["kind"]>(offered[0]?.value ?? "rfi");
  const [title, setTitle] = useState("");
  const [text, setText] = useState("");
  const [topic, setTopic] = useState("");
  const [change, setChange] = useState("");
  const typed = kind === "rfi" || kind === "change_event" || kind === "issue";
  return (
    <FormDialog
      title="Propose a write"
      submitLabel="Propose"
      act={propose}
      onClose={onClose}
      onSubmit={() => propose.run({ connection: connection.id, kind, title, text, topic, change })}
    >
      <Select label="What to send" value={kind} onChange={setKind} options={offered} />
      {typed && <TextField label="Title" required value={title} onChange={setTitle} />}
      {(kind === "comment" || kind === "topic") && (
        <Select
          label="Topic"
          required
          value={topic}
          onChange={setTopic}
          options={asOptions(settings.topics)}
        />
      )}
      {kind === "forecast" && (
        <Select
          label="Forecast change"
          required
          value={change}
          onChange={setChange}
          options={asOptions(settings.changes)}
        />
      )}
      {(typed || kind === "comment") && (
        <TextField label="Text" required rows={5} value={text} onChange={setText} />
      )}
    </FormDialog>
  );
}
