import { Fingerprint, MousePointerClick } from "lucide-react";
import { useAct, useMay, useProject, useRead } from "../api";
import { Badge, Button, Card, DownloadLink, Loaded, RefusalNotice } from "../ui";

function Proof({ required }: { required: boolean }) {
  const set = useAct("set_passkey_policy");
  const may = useMay();
  const standing = required ? (
    <Badge tone="ok" icon={Fingerprint}>
      Passkey required
    </Badge>
  ) : (
    <Badge icon={MousePointerClick}>A click is enough</Badge>
  );
  return (
    <Card title="Proof of a person" actions={standing}>
      <p>
        An agent's tools can never approve, but an agent that drives your browser can click Approve. With
        passkeys required, each approval is signed with a fingerprint, face or PIN, and the ledger keeps the
        signature.
      </p>
      <p className="muted">
        Invitations and changes of role then need a passkey too. Every approver must have one.
      </p>
      <RefusalNotice refusal={set.refusal} />
      {may("set_passkey_policy") && (
        <div className="row end">
          <Button
            variant={required ? undefined : "primary"}
            pending={set.pending}
            onClick={() => set.run({ required: !required })}
          >
            {required ? "Stop requiring passkeys" : "Require passkeys"}
          </Button>
        </div>
      )}
    </Card>
  );
}

export default function RecordTab() {
  const policy = useRead("get_passkey_policy", {});
  const { user } = useProject();
  const may = useMay();
  return (
    <>
      <Loaded read={policy}>{({ required }) => <Proof required={required} />}</Loaded>
      <Card title="Checkpoint">
        <p>
          A signed note of where the ledger stands now. Keep it away from this server: with it,{" "}
          <code>holdpoint verify --checkpoint</code> shows whether anything up to today is ever cut off or
          rewritten.
        </p>
        <div className="row end">
          <DownloadLink action="download_checkpoint" input={{}}>
            Download a checkpoint
          </DownloadLink>
        </div>
      </Card>
      {user.admin && may("export_project") && (
        <Card title="Export">
          <p>
            The whole project in one file: every record and version, the ledger, the members and the files,
            and no secrets. <code>holdpoint import</code> loads it on another server.
          </p>
          <div className="row end">
            <DownloadLink action="export_project" input={{}}>
              Export the project
            </DownloadLink>
          </div>
        </Card>
      )}
    </>
  );
}
