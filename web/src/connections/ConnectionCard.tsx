import { useState } from "react";
import { refusalOf, send, toastRefusal, useProject } from "../api";
import { ActionButton, Badge, Button, Card, Facts, ProposalCard, useFormat } from "../ui";
import { CredentialsDialog } from "./ConnectDialog";
import type { Connection, Settings, Vendor } from "./model";
import { Outbox, WriteDialog } from "./Outbox";
import { Readings } from "./Readings";
import { DisconnectDialog, SettingsDialog } from "./SettingsDialog";

const states = {
  setup: ["Being set up", "neutral"],
  sign_in: ["Needs a sign-in", "warn"],
  connected: ["Connected", "ok"],
  failing: ["Failing", "danger"],
  disconnected: ["Disconnected", "neutral"],
} as const;

type DialogName = "settings" | "credentials" | "write" | "disconnect";

function Controls({ connection, show }: { connection: Connection; show: (dialog: DialogName) => void }) {
  const project = useProject();
  const { id, setup, state } = connection;
  async function signIn() {
    try {
      const { url } = await send<{ url: string }>(
        "POST",
        `/projects/${project.id}/connections/${id}/sign-in`,
      );
      location.assign(url);
    } catch (error) {
      toastRefusal(refusalOf(error));
    }
  }
  if (state === "disconnected") {
    return !setup.purged && <Button onClick={() => show("disconnect")}>Purge its records</Button>;
  }
  return (
    <>
      {state === "sign_in" && (
        <Button variant="primary" onClick={signIn}>
          Sign in
        </Button>
      )}
      {setup.test.projects.length > 0 && (
        <Button variant="primary" onClick={() => show("settings")}>
          Choose the project
        </Button>
      )}
      {setup.settings.project && (
        <>
          <Button onClick={() => show("settings")}>Settings</Button>
          <ActionButton action="sync_connection" input={{ connection: id }}>
            Sync now
          </ActionButton>
        </>
      )}
      <ActionButton action="test_connection" input={{ connection: id }}>
        Test
      </ActionButton>
      {project.user.admin && <Button onClick={() => show("credentials")}>Credentials</Button>}
      <Button variant="quiet" onClick={() => show("disconnect")}>
        Disconnect
      </Button>
    </>
  );
}

interface Props {
  connection: Connection;
  vendor: Vendor;
  settings: Settings;
  manages: boolean;
}

export function ConnectionCard({ connection, vendor, settings, manages }: Props) {
  const format = useFormat();
  const [dialog, show] = useState<DialogName>();
  const { setup, synced, tried, paused } = connection;
  const [label, tone] = states[connection.state];
  const shared = { connection, vendor, settings, onClose: () => show(undefined) };
  const badges = (
    <span className="row" role="status">
      {setup.testing && <Badge tone="accent">Testing</Badge>}
      {setup.syncing && <Badge tone="accent">Syncing</Badge>}
      <Badge tone={tone}>{label}</Badge>
    </span>
  );
  return (
    <Card title={connection.title} item={connection.id} actions={badges}>
      <div className="stack">
        <Facts
          facts={[
            ["Address", setup.settings.address],
            ["Last good sync", synced ? format.dateTime(synced) : "None yet"],
            ["Last tried", tried && tried !== synced && format.dateTime(tried)],
            ["Paused by the vendor until", paused && format.dateTime(paused)],
            ["Writes", connection.writes.length > 0 ? "After a person's approval" : "None: it only reads"],
          ]}
        />
        <div className="row">
          {connection.writes.length > 0 && <Button onClick={() => show("write")}>Propose a write</Button>}
          {manages && <Controls connection={connection} show={show} />}
        </div>
        {connection.proposals.map((id) => (
          <ProposalCard key={id} id={id} />
        ))}
        {connection.outbox.length > 0 && <Outbox connection={connection} manages={manages} />}
        <Readings connection={connection} vendor={vendor} />
      </div>
      {dialog === "settings" && <SettingsDialog {...shared} />}
      {dialog === "credentials" && <CredentialsDialog {...shared} />}
      {dialog === "write" && <WriteDialog {...shared} />}
      {dialog === "disconnect" && <DisconnectDialog {...shared} />}
    </Card>
  );
}
