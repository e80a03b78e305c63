import { UserPlus } from "lucide-react";
import { useState } from "react";
import { type Result, useAct, useRead } from "../api";
import {
  ActionButton,
  Button,
  CodeBlock,
  FormDialog,
  humanize,
  Loaded,
  Notice,
  Section,
  Table,
  TextField,
  useFields,
  useFormat,
} from "../ui";
import { type Place, PlaceFields, type Project } from "./PlaceFields";

type Sent = Result<"invite_member">;

interface InviteProps {
  project: Project;
  onSent: (sent: Sent) => void;
  onClose: () => void;
}

function Invite({ project, onSent, onClose }: InviteProps) {
  const invite = useAct("invite_member");
  const contact = useFields({ name: "", email: "" });
  const place = useFields<Place>({ role: "viewer", company: project.company });
  async function submit() {
    const reply = await invite.run({ ...contact.values, ...place.values });
    if (reply.ok) onSent(reply.result);
    return reply;
  }
  return (
    <FormDialog title="Invite someone" submitLabel="Invite" act={invite} onSubmit={submit} onClose={onClose}>
      <TextField label="Name" required autoFocus maxLength={120} {...contact.bind("name")} />
      <TextField
        label="E-mail"
        type="email"
        hint="Optional. You get a link to pass on either way."
        {...contact.bind("email")}
      />
      <PlaceFields project={project} value={place.values} onChange={place.set} />
    </FormDialog>
  );
}

export function Invitations({ project }: { project: Project }) {
  const read = useRead("list_invitations", {});
  const format = useFormat();
  const [inviting, setInviting] = useState(false);
  const [sent, setSent] = useState<Sent>();
  const fresh = read.data?.invitations.find(({ id }) => id === sent?.id);
  return (
    <Section
      title="Invitations"
      actions={
        <Button variant="primary" icon={UserPlus} onClick={() => setInviting(true)}>
          Invite someone
        </Button>
      }
    >
      {sent && fresh && (
        <>
          <Notice
            tone="ok"
            title={
              sent.mailed ? `The link is on its way to ${fresh.email}` : `Send this link to ${fresh.name}`
            }
          >
            It is shown only now, and works once. Whoever opens it joins as {fresh.role}.
          </Notice>
          <CodeBlock label="the invitation link" text={sent.link} />
        </>
      )}
      <Loaded read={read}>
        {({ invitations }) => (
          <Table
            label="Invitations"
            rows={invitations}
            rowKey={({ id }) => id}
            empty={<p className="muted">Nobody is waiting to join. Invite someone to get a link for them.</p>}
            columns={[
              { header: "Name", cell: ({ name }) => <strong>{name}</strong> },
              { header: "E-mail", cell: ({ email }) => email },
              { header: "Role", cell: ({ role }) => humanize(role) },
              { header: "Expires", cell: ({ expires }) => format.date(expires) },
              {
                header: "Actions",
                hideHeader: true,
                numeric: true,
                cell: ({ id }) => (
                  <ActionButton small action="withdraw_invitation" input={{ invitation: id }}>
                    Withdraw
                  </ActionButton>
                ),
              },
            ]}
          />
        )}
      </Loaded>
      {inviting && <Invite project={project} onSent={setSent} onClose={() => setInviting(false)} />}
    </Section>
  );
}
