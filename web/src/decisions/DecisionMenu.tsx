import { Archive, Pencil, PencilRuler, RotateCcw } from "lucide-react";
import { useState } from "react";
import { useAct, useMay } from "../api";
import { Button, FormDialog, Menu, type MenuChoice, TextField } from "../ui";
import type { Decision } from "./decision";
import { IssueDialog } from "./IssueDialog";
import { SketchDialog } from "./SketchDialog";

const reasonDialogs = {
  reopen_decision: {
    title: "Reopen the decision",
    label: "Reopen",
    hint: "Its approval ends. A drafted change order is voided and leaves the forecast.",
  },
  close_decision: {
    title: "Close with no change",
    label: "Close decision",
    hint: "The packages that it holds are freed.",
  },
};

interface ReasonProps {
  decision: Decision;
  action: keyof typeof reasonDialogs;
  onClose: () => void;
}

function ReasonDialog({ decision, action, onClose }: ReasonProps) {
  const act = useAct(action);
  const [reason, setReason] = useState("");
  const { title, label, hint } = reasonDialogs[action];
  return (
    <FormDialog
      title={title}
      submitLabel={label}
      act={act}
      onClose={onClose}
      onSubmit={() => act.run({ ...decision.at, reason })}
    >
      <TextField label="Reason" hint={hint} rows={3} required autoFocus value={reason} onChange={setReason} />
    </FormDialog>
  );
}

export function DecisionMenu({ decision }: { decision: Decision }) {
  const [open, setOpen] = useState<"issue" | "sketch" | keyof typeof reasonDialogs>();
  const close = () => setOpen(undefined);
  const may = useMay();
  const { issue } = decision.full;

  const choices: MenuChoice[] = [];
  if (decision.editable && (issue.sketch || !issue.element)) {
    choices.push({ label: "Sketch the plan", icon: PencilRuler, onSelect: () => setOpen("sketch") });
  }
  if (may("reopen_decision")) {
    choices.push(
      decision.editable
        ? { label: "Close with no change", icon: Archive, onSelect: () => setOpen("close_decision") }
        : { label: "Reopen", icon: RotateCcw, onSelect: () => setOpen("reopen_decision") },
    );
  }

  return (
    <>
      {decision.editable && (
        <Button icon={Pencil} onClick={() => setOpen("issue")}>
          Edit issue
        </Button>
      )}
      {choices.length > 0 && <Menu label="More" iconOnly choices={choices} />}
      {open === "issue" && <IssueDialog decision={decision} onClose={close} />}
      {open === "sketch" && <SketchDialog decision={decision} onClose={close} />}
      {(open === "reopen_decision" || open === "close_decision") && (
        <ReasonDialog decision={decision} action={open} onClose={close} />
      )}
    </>
  );
}
