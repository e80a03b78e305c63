import { Fingerprint } from "lucide-react";
import { useState } from "react";
import { call, type Result, refreshReads, useAct, useRead } from "../api";
import { makePasskey } from "../api/passkey";
import { useAttempt } from "../shell/useAttempt";
import {
  Button,
  Dialog,
  Form,
  FormDialog,
  Loaded,
  Notice,
  Section,
  Table,
  TextField,
  useFormat,
} from "../ui";
import { browserName } from "./browserName";

type Passkey = Result<"list_passkeys">["passkeys"][number];

function AddPasskey({ another, onClose }: { another: boolean; onClose: () => void }) {
  const attempt = useAttempt();
  const [label, setLabel] = useState(browserName(navigator.userAgent));
  async function add() {
    const { result } = await call("", "begin_passkey", {});
    const made = await makePasskey(result.options as PublicKeyCredentialCreationOptionsJSON);
    await call("", "add_passkey", { label, response: JSON.stringify(made) });
    await refreshReads();
    onClose();
  }
  return (
    <Dialog title="Add a passkey" onClose={onClose}>
      <Form act={attempt} submitLabel="Continue" onSubmit={() => attempt.run(add)} onCancel={onClose}>
        {another && <p>Your browser asks first for a passkey that you have, then makes the new one.</p>}
        <TextField
          label="Name"
          hint="Which device or security key it is on."
          autoFocus
          maxLength={60}
          value={label}
          onChange={setLabel}
        />
      </Form>
    </Dialog>
  );
}

function RemovePasskey({ passkey, onClose }: { passkey: Passkey; onClose: () => void }) {
  const remove = useAct("remove_passkey");
  return (
    <FormDialog
      title={`Remove “${passkey.label}”?`}
      submitLabel="Remove"
      danger
      act={remove}
      onSubmit={() => remove.run({ passkey: passkey.id })}
      onClose={onClose}
    >
      <p>
        What it has signed stays valid. If it is your last one, only an administrator can let you add another.
      </p>
    </FormDialog>
  );
}

export function Passkeys() {
  const read = useRead("list_passkeys", {});
  const format = useFormat();
  const [adding, setAdding] = useState(false);
  const [removing, setRemoving] = useState<Passkey>();
  const add = (
    <Button icon={Fingerprint} disabled={!read.data?.may_add} onClick={() => setAdding(true)}>
      Add a passkey
    </Button>
  );
  return (
    <Section title="Passkeys" actions={add}>
      <Loaded read={read}>
        {({ passkeys, may_add }) => (
          <Table
            label="Passkeys"
            rows={passkeys}
            rowKey={({ id }) => id}
            empty={
              <Notice tone="accent" title="You have no passkey yet">
                A passkey signs you in, and proves that an approval was yours.{" "}
                {may_add
                  ? "Add your first one now: that works only for 15 minutes after you open a sign-in link."
                  : "To add your first one, ask an administrator for a new sign-in link."}
              </Notice>
            }
            columns={[
              { header: "Name", cell: ({ label }) => <strong>{label}</strong> },
              { header: "Added", cell: ({ created }) => format.date(created) },
              { header: "Last used", cell: ({ used }) => (used ? format.dateTime(used) : "Not yet") },
              {
                header: "Actions",
                hideHeader: true,
                numeric: true,
                cell: (passkey) => (
                  <Button small variant="danger" onClick={() => setRemoving(passkey)}>
                    Remove
                  </Button>
                ),
              },
            ]}
          />
        )}
      </Loaded>
      {adding && (
        <AddPasskey another={Boolean(read.data?.passkeys.length)} onClose={() => setAdding(false)} />
      )}
      {removing && <RemovePasskey passkey={removing} onClose={() => setRemoving(undefined)} />}
    </Section>
  );
}
