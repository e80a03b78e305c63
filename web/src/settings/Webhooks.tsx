import { Plus } from "lucide-react";
import { useState } from "react";
import { type Result, useAct, useRead } from "../api";
import {
  ActionButton,
  Badge,
  Button,
  CodeBlock,
  FormDialog,
  Loaded,
  Notice,
  Section,
  Select,
  Table,
  TextField,
  useFields,
} from "../ui";

type Added = Result<"add_webhook">;

const events = [
  { value: "proposal.pending", label: "A proposal waits for approval" },
  { value: "proposal.approved", label: "A proposal is approved" },
  { value: "proposal.applied", label: "A proposal takes effect" },
  { value: "proposal.rejected", label: "A proposal is rejected" },
  { value: "proposal.withdrawn", label: "A proposal is withdrawn" },
  { value: "proposal.lapsed", label: "A proposal lapses" },
] as const;

function AddWebhook({ onAdded, onClose }: { onAdded: (added: Added) => void; onClose: () => void }) {
  const add = useAct("add_webhook");
  const fields = useFields<{ url: string; event: (typeof events)[number]["value"] | "" }>({
    url: "",
    event: "",
  });
  async function submit() {
    const { url, event } = fields.values;
    const reply = await add.run({ url, events: event ? [event] : [] });
    if (reply.ok) onAdded(reply.result);
    return reply;
  }
  return (
    <FormDialog title="Add a webhook" submitLabel="Add" act={add} onSubmit={submit} onClose={onClose}>
      <TextField label="Address" type="url" required autoFocus {...fields.bind("url")} />
      <Select
        label="Post when"
        placeholder="Anything happens to a proposal"
        options={events}
        {...fields.bind("event")}
      />
    </FormDialog>
  );
}

export function Webhooks() {
  const read = useRead("list_webhooks", {});
  const [adding, setAdding] = useState(false);
  const [added, setAdded] = useState<Added>();
  return (
    <Section
      title="Webhooks of this project"
      actions={
        <Button icon={Plus} onClick={() => setAdding(true)}>
          Add a webhook
        </Button>
      }
    >
      {added && read.data?.webhooks.some(({ id }) => id === added.id) && (
        <>
          <Notice tone="ok" title="Give this signing secret to the receiver">
            It is shown only now.
          </Notice>
          <CodeBlock label="the signing secret" text={added.secret} />
        </>
      )}
      <Loaded read={read}>
        {({ webhooks }) => (
          <Table
            label="Webhooks"
            rows={webhooks}
            rowKey={({ id }) => id}
            empty={
              <p className="muted">
                Add one to tell another system when proposals are made, approved and applied.
              </p>
            }
            columns={[
              { header: "Host", cell: ({ host }) => <strong>{host}</strong> },
              { header: "Events", cell: (hook) => hook.events.join(", ") || "All" },
              {
                header: "State",
                cell: ({ trouble }) =>
                  trouble ? (
                    <>
                      <Badge tone="danger">Failing</Badge> {trouble}
                    </>
                  ) : (
                    <Badge tone="ok">No failure</Badge>
                  ),
              },
              {
                header: "Actions",
                hideHeader: true,
                numeric: true,
                cell: ({ id }) => (
                  <ActionButton small variant="danger" action="remove_webhook" input={{ webhook: id }}>
                    Remove
                  </ActionButton>
                ),
              },
            ]}
          />
        )}
      </Loaded>
      {adding && <AddWebhook onAdded={setAdded} onClose={() => setAdding(false)} />}
    </Section>
  );
}
