import { KeyRound, Plus } from "lucide-react";
import { useState } from "react";
import { BrowserStatus } from "../agent/AgentPanel";
import { type Result, useAct, useRead, useSelection } from "../api";
import {
  Button,
  Card,
  CodeBlock,
  Empty,
  FormDialog,
  Loaded,
  Notice,
  Page,
  Section,
  Select,
  Table,
  Tabs,
  TextField,
  useFields,
  useFormat,
} from "../ui";
import { clientSettings } from "./clients";

type Token = Result<"list_agent_tokens">["tokens"][number];
type NewToken = Result<"create_agent_token">;

function CreateToken({ onCreated, onClose }: { onCreated: (token: NewToken) => void; onClose: () => void }) {
  const create = useAct("create_agent_token");
  const fields = useFields({ label: "", days: "30" });
  async function submit() {
    const reply = await create.run({ label: fields.values.label, days: Number(fields.values.days) });
    if (reply.ok) onCreated(reply.result);
    return reply;
  }
  return (
    <FormDialog title="New token" submitLabel="Create token" act={create} onSubmit={submit} onClose={onClose}>
      <TextField
        label="Name"
        hint="Which agent, or which computer."
        required
        autoFocus
        maxLength={60}
        {...fields.bind("label")}
      />
      <Select
        label="Expires after"
        options={["7", "30", "90", "365"].map((days) => ({ value: days, label: `${days} days` }))}
        {...fields.bind("days")}
      />
    </FormDialog>
  );
}

function RevokeToken({ token, onClose }: { token: Token; onClose: () => void }) {
  const revoke = useAct("revoke_agent_token");
  return (
    <FormDialog
      title={`Revoke “${token.label}”?`}
      submitLabel="Revoke"
      danger
      act={revoke}
      onSubmit={() => revoke.run({ token: token.id })}
      onClose={onClose}
    >
      <p>The agent that holds it is locked out at once. What it has done stays on the record.</p>
    </FormDialog>
  );
}

function Tokens({ tokens }: { tokens: readonly Token[] }) {
  const format = useFormat();
  const [revoking, setRevoking] = useState<Token>();
  return (
    <>
      <Table
        label="Tokens"
        rows={tokens}
        rowKey={(token) => token.id}
        columns={[
          { header: "Name", cell: (token) => <strong>{token.label}</strong>, sort: (token) => token.label },
          { header: "Acts for", cell: (token) => token.name, sort: (token) => token.name },
          { header: "Made", cell: (token) => format.date(token.created), sort: (token) => token.created },
          { header: "Expires", cell: (token) => format.date(token.expires), sort: (token) => token.expires },
          {
            header: "Actions",
            hideHeader: true,
            numeric: true,
            cell: (token) => (
              <Button small variant="danger" onClick={() => setRevoking(token)}>
                Revoke
              </Button>
            ),
          },
        ]}
        empty={
          <Card>
            <Empty icon={KeyRound} title="No agent holds a token">
              Choose New token to make one for each agent that works outside the browser.
            </Empty>
          </Card>
        }
      />
      {revoking && <RevokeToken token={revoking} onClose={() => setRevoking(undefined)} />}
    </>
  );
}

function Settings({ fresh }: { fresh: NewToken | undefined }) {
  const [client, setClient] = useSelection("client");
  return (
    <Card title="An agent outside the browser (MCP)">
      {fresh ? (
        <>
          <Notice tone="ok" title={`“${fresh.label}” is ready`}>
            Copy it now: it is shown only once. The settings below include it.
          </Notice>
          <CodeBlock label="the token" text={fresh.secret} />
        </>
      ) : (
        <p className="muted">Make a token, then paste these settings into your client.</p>
      )}
      <Tabs
        label="Client"
        value={client}
        onChange={setClient}
        tabs={clientSettings(location.origin, fresh?.secret ?? "YOUR_TOKEN").map(
          ({ id, label, where, text }) => ({
            id,
            label,
            content: (
              <div className="stack">
                <p className="muted">{where}</p>
                <CodeBlock label={`the settings for ${label}`} text={text} />
              </div>
            ),
          }),
        )}
      />
    </Card>
  );
}

export default function AgentsPage() {
  const list = useRead("list_agent_tokens", {});
  const [creating, setCreating] = useState(false);
  const [fresh, setFresh] = useState<NewToken>();
  const active = list.data?.tokens.filter((token) => token.status === "active") ?? [];
  return (
    <Page
      title="Connect an agent"
      subtitle="An agent acts for you, within your role. It can investigate and prepare, and can never approve."
      layout="narrow"
      actions={
        <Button variant="primary" icon={Plus} onClick={() => setCreating(true)}>
          New token
        </Button>
      }
    >
      <Settings fresh={active.some((token) => token.id === fresh?.id) ? fresh : undefined} />
      <Section title="Active tokens">
        <Loaded read={list}>{() => <Tokens tokens={active} />}</Loaded>
      </Section>
      <Card title="An agent in this browser (WebMCP)">
        <BrowserStatus />
      </Card>
      {creating && <CreateToken onCreated={setFresh} onClose={() => setCreating(false)} />}
    </Page>
  );
}
