import { Camera, Play } from "lucide-react";
import { useState } from "react";
import { useAct, useMay } from "../api";
import { Button, Dialog, FormDialog, Menu, type MenuChoice, ReasonDialog, TextField, useFields } from "../ui";
import { NewConstraint } from "./ConstraintForm";
import { NoteForm } from "./FieldNote";
import { EditPackage } from "./PackageForm";
import { RecordForm } from "./RecordForm";
import type { Package } from "./words";

interface Props {
  work: Package;
  version: number;
  onClose: () => void;
}

const at = ({ work, version }: Props) => ({ package: work.id, expected_version: version });

function Release(props: Props) {
  const propose = useAct("propose_release");
  return (
    <ReasonDialog
      title={`Propose releasing ${props.work.id}`}
      submitLabel="Propose release"
      hint="The superintendent then sees the evidence, and approves or rejects."
      act={propose}
      onClose={props.onClose}
      onSubmit={(reason) => propose.run({ ...at(props), reason })}
    />
  );
}

function Withdraw(props: Props) {
  const withdraw = useAct("withdraw_release");
  const submit = (reason: string) => withdraw.run({ ...at(props), reason });
  return (
    <ReasonDialog
      title="Withdraw the release"
      submitLabel="Withdraw"
      danger
      act={withdraw}
      onClose={props.onClose}
      onSubmit={submit}
    />
  );
}

function Accept({ work, onClose }: Props) {
  const accept = useAct("accept_work");
  return (
    <ReasonDialog
      title={`Accept the work of ${work.id}`}
      submitLabel="Accept work"
      label="Note"
      hint="This is your word that the work is finished and right. It frees the packages that wait for it."
      optional
      act={accept}
      onClose={onClose}
      onSubmit={(note) => accept.run({ package: work.id, note })}
    />
  );
}

function Reopen({ work, onClose }: Props) {
  const reopen = useAct("reopen_work");
  const submit = (reason: string) => reopen.run({ package: work.id, reason });
  return (
    <ReasonDialog
      title="Take back the acceptance"
      submitLabel="Take back"
      danger
      act={reopen}
      onClose={onClose}
      onSubmit={submit}
    />
  );
}

function Archive(props: Props) {
  const update = useAct("update_package");
  const verb = props.work.archived ? "Restore" : "Archive";
  const submit = (reason: string) => update.run({ ...at(props), archived: !props.work.archived, reason });
  return (
    <ReasonDialog
      title={`${verb} ${props.work.id}`}
      submitLabel={verb}
      act={update}
      onClose={props.onClose}
      onSubmit={submit}
    />
  );
}

function Forecast(props: Props) {
  const propose = useAct("propose_forecast");
  const { values, bind } = useFields({ start: props.work.start ?? "", reason: "" });
  const submit = () => propose.run({ ...at(props), ...values });
  return (
    <FormDialog
      title="Propose a new forecast"
      submitLabel="Propose"
      act={propose}
      onClose={props.onClose}
      onSubmit={submit}
    >
      <TextField
        label="New start"
        type="date"
        hint="You will see what else moves before anyone approves. The baseline stays."
        required
        {...bind("start")}
      />
      <TextField label="Reason" rows={3} required {...bind("reason")} />
    </FormDialog>
  );
}

function Rfi(props: Props) {
  const propose = useAct("propose_rfi");
  const { values, bind } = useFields({ subject: "", question: "" });
  const submit = () => propose.run({ ...at(props), ...values });
  return (
    <FormDialog
      title="Propose an RFI"
      submitLabel="Propose"
      act={propose}
      onClose={props.onClose}
      onSubmit={submit}
    >
      <TextField label="Subject" required autoFocus {...bind("subject")} />
      <TextField label="Question" rows={5} required {...bind("question")} />
    </FormDialog>
  );
}

function Note({ work, onClose }: Props) {
  return (
    <Dialog title={`Record a note on ${work.id}`} onClose={onClose}>
      <NoteForm packageId={work.id} onSaved={onClose} />
    </Dialog>
  );
}

const dialogs = {
  release: Release,
  withdraw: Withdraw,
  accept: Accept,
  reopen: Reopen,
  archive: Archive,
  forecast: Forecast,
  rfi: Rfi,
  note: Note,
  edit: EditPackage,
  constraint: NewConstraint,
  record: RecordForm,
};

export function PackageActions({ work, version }: Omit<Props, "onClose">) {
  const [open, setOpen] = useState<keyof typeof dialogs>();
  const may = useMay();
  const accepted = work.state === "accepted";
  const released = work.permission.state === "released";
  const offers: [boolean, string, keyof typeof dialogs][] = [
    [may("enter_record"), "Enter an inspection or other record", "record"],
    [may("raise_constraint"), "Raise a constraint", "constraint"],
    [may("propose_rfi"), "Propose an RFI", "rfi"],
    [may("propose_forecast") && !accepted, "Propose a new forecast", "forecast"],
    [may("accept_work") && !accepted, "Accept the work", "accept"],
    [may("reopen_work") && accepted, "Take back the acceptance", "reopen"],
    [may("withdraw_release") && released, "Withdraw the release", "withdraw"],
    [may("update_package"), "Edit the package", "edit"],
    [may("update_package"), work.archived ? "Restore the package" : "Archive the package", "archive"],
  ];
  const choices: MenuChoice[] = offers
    .filter(([offered]) => offered)
    .map(([, label, name]) => ({ label, onSelect: () => setOpen(name) }));
  const awaited = work.proposals?.some(({ kind, status }) => kind === "release" && status !== "lapsed");
  const Open = open && dialogs[open];
  return (
    <>
      {may("record_observation") && (
        <Button icon={Camera} onClick={() => setOpen("note")}>
          Record a note
        </Button>
      )}
      {choices.length > 0 && <Menu label="More" choices={choices} />}
      {may("propose_release") && work.state === "reviewable" && !released && !awaited && (
        <Button variant="primary" icon={Play} onClick={() => setOpen("release")}>
          Propose release
        </Button>
      )}
      {Open && <Open work={work} version={version} onClose={() => setOpen(undefined)} />}
    </>
  );
}
