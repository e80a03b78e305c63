import { type Result, toast, useAct, useRead } from "../api";
import { SingleSignOn, useSingleSignOn } from "../shell/SingleSignOn";
import { loadSession } from "../shell/session";
import {
  ActionButton,
  Badge,
  Card,
  FieldRow,
  Form,
  Loaded,
  Section,
  Table,
  TextField,
  useFields,
  useFormat,
} from "../ui";
import { browserName } from "./browserName";
import { Notifications } from "./Notifications";
import { Passkeys } from "./Passkeys";

type Account = Result<"get_account">;

function Profile({ account }: { account: Account }) {
  const update = useAct("update_account");
  const fields = useFields({ name: account.name, email: account.email ?? "" });
  async function submit() {
    if (!(await update.run(fields.values)).ok) return;
    toast("Your details are saved.");
    await loadSession();
  }
  return (
    <Card title="Your details">
      <Form act={update} submitLabel="Save" onSubmit={submit}>
        <FieldRow>
          <TextField label="Name" required maxLength={120} autoComplete="name" {...fields.bind("name")} />
          <TextField label="E-mail" type="email" autoComplete="email" {...fields.bind("email")} />
        </FieldRow>
      </Form>
    </Card>
  );
}

function LinkedAccount() {
  const sso = useSingleSignOn();
  if (!sso?.enabled) return null;
  return (
    <Card title="Single sign-on" actions={sso.linked && <Badge tone="ok">Linked</Badge>}>
      <p className="muted">Sign in with the account that your company gives you.</p>
      {!sso.linked && (
        <SingleSignOn label="Link your company account" link next={location.pathname + location.search} />
      )}
    </Card>
  );
}

function Devices({ account }: { account: Account }) {
  const format = useFormat();
  return (
    <Section title="Signed-in devices">
      <Table
        label="Signed-in devices"
        rows={account.devices}
        rowKey={({ id }) => id}
        columns={[
          { header: "Browser", cell: ({ browser }) => <strong>{browserName(browser)}</strong> },
          { header: "Signed in", cell: ({ since }) => format.dateTime(since) },
          {
            header: "Actions",
            hideHeader: true,
            numeric: true,
            cell: ({ id, current }) =>
              current ? (
                <Badge tone="accent">This device</Badge>
              ) : (
                <ActionButton small variant="danger" action="sign_out_device" input={{ device: id }}>
                  Sign out
                </ActionButton>
              ),
          },
        ]}
      />
    </Section>
  );
}

export default function AccountTab() {
  const read = useRead("get_account", {});
  return (
    <Loaded read={read}>
      {(account) => (
        <>
          <Profile account={account} />
          <Passkeys />
          <LinkedAccount />
          <Notifications hasAddress={Boolean(account.email)} />
          <Devices account={account} />
        </>
      )}
    </Loaded>
  );
}
