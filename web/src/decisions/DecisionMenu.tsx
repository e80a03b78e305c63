import { Archive, Pencil, PencilRuler, RotateCcw } from "lucide-react";
import { useState } from "react";
import { useAct, useMay } from "../api";
import { Button, Menu, type MenuChoice, ReasonDialog } from "../ui";
import type { Decision } from "./decision";
import { IssueDialog } from "./IssueDialog";
import { SketchDialog } from "./SketchDialog";

const reasonDialogs = {
  reopen_decision: {
    title: "Reopen the decision",
    submitLabel: "Reopen",
    hint: "Its approval ends. A drafted change order is voided and leaves the forecast.",
  },
  close_decision: {
    title: "Close with no change",
    submitLabel: "Close decision",
    hint: "The packages that it holds are freed.",
  },
};

interface ReasonProps {
  decision: Decision;
  action: keyof typeof reasonDialogs;
  onClose: () => void;
}

function CloseOrReopen({ decision, action, onClose }: ReasonProps) {
  const act = useAct(action);
  return (
    <ReasonDialog
      {...reasonDialogs[action]}
      act={act}
      onClose={onClose}
      onSubmit={(reason) => act.run({ ...decision.at, reason })}
    />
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
        <CloseOrReopen decision={decision} action={open} onClose={close} />
      )}
    </>
  );
}
