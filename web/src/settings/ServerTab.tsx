import { Ban, Link, RotateCcw, Shield, ShieldOff } from "lucide-react";
import { useState } from "react";
import { type Result, useAct, useMay, useRead } from "../api";
import { Badge, CodeBlock, Dialog, FormDialog, Loaded, Menu, type MenuChoice, Section, Table } from "../ui";
import { Webhooks } from "./Webhooks";

type User = Result<"list_users">["users"][number];

function Disable({ user, onClose }: { user: User; onClose: () => void }) {
  const update = useAct("update_user");
  return (
    <FormDialog
      title={`Disable ${user.name}?`}
      submitLabel="Disable"
      danger
      act={update}
      onSubmit={() => update.run({ user: user.id, admin: false, disabled: true })}
      onClose={onClose}
    >
      <p>Their sessions, tokens and live connections end at once, in every project.</p>
    </FormDialog>
  );
}

function Manage({ user }: { user: User }) {
  const update = useAct("update_user");
  const makeLink = useAct("create_sign_in_link");
  const [link, setLink] = useState<string>();
  const [disabling, setDisabling] = useState(false);
  async function showLink() {
    const reply = await makeLink.run({ user: user.id });
    if (reply.ok) setLink(reply.result.link);
  }
  const enable = (admin: boolean) => update.run({ user: user.id, admin, disabled: false });
  const choices: MenuChoice[] = user.disabled
    ? [{ label: "Enable", icon: RotateCcw, onSelect: () => enable(false) }]
    : [
        { label: "Make a sign-in link", icon: Link, onSelect: showLink },
        user.admin
          ? { label: "End administrator's rights", icon: ShieldOff, onSelect: () => enable(false) }
          : { label: "Make an administrator", icon: Shield, onSelect: () => enable(true) },
        { label: "Disable", icon: Ban, danger: true, onSelect: () => setDisabling(true) },
      ];
  return (
    <>
      <Menu label={`Manage ${user.name}`} iconOnly small choices={choices} />
      {disabling && <Disable user={user} onClose={() => setDisabling(false)} />}
      {link && (
        <Dialog title={`A sign-in link for ${user.name}`} onClose={() => setLink(undefined)}>
          <p>It works once, within a day, and lets its holder add a passkey. Give it to nobody else.</p>
          <CodeBlock label="the sign-in link" text={link} />
        </Dialog>
      )}
    </>
  );
}

function Accounts() {
  const read = useRead("list_users", {});
  return (
    <Section title="Accounts on this server">
      <Loaded read={read}>
        {({ users }) => (
          <Table
            label="Accounts"
            rows={users}
            rowKey={({ id }) => id}
            columns={[
              {
                header: "Name",
                sort: ({ name }) => name,
                cell: ({ name, admin, disabled }) => (
                  <>
                    <strong>{name}</strong> {admin && <Badge tone="accent">Administrator</Badge>}
                    {disabled && <Badge tone="danger">Disabled</Badge>}
                  </>
                ),
              },
              { header: "Id", cell: ({ id }) => id },
              { header: "Passkeys", numeric: true, cell: ({ passkeys }) => passkeys },
              {
                header: "Actions",
                hideHeader: true,
                numeric: true,
                cell: (user) => <Manage user={user} />,
              },
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}

export default function ServerTab() {
  const may = useMay();
  return (
    <>
      <Accounts />
      {may("list_webhooks") && <Webhooks />}
    </>
  );
}
