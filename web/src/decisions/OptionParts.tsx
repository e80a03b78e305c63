import { Ban, Check, CircleX, RefreshCw } from "lucide-react";
import { useState } from "react";
import { type Api, useAct } from "../api";
import { ActionButton, Badge, Button, FormDialog, humanize, Select, TextField, useFields } from "../ui";
import { type Decision, inkOf, type Option } from "./decision";

/** The option's letter, in the colour of its route. */
export function Letter({ id }: { id: string }) {
  return (
    <span className="decisions-letter" style={{ color: `var(--${inkOf(id)})` }}>
      {id}
    </span>
  );
}

const statuses = {
  selected: { tone: "ok", icon: Check },
  needs_revision: { tone: "danger", icon: CircleX },
  revised: { tone: "accent", icon: RefreshCw },
  rejected: { tone: "neutral", icon: Ban },
} as const;

export function StatusBadge({ status }: { status: Option["status"] }) {
  return status !== "available" && <Badge {...statuses[status]}>{humanize(status)}</Badge>;
}

type Ground = Api.DecisionRejection["ground"];

const grounds: readonly Ground[] = [
  "too_expensive",
  "too_risky",
  "schedule_exposure",
  "field_constraint",
  "needs_engineering_review",
  "other",
];

interface OptionProps {
  decision: Decision;
  option: Option;
}

function RejectDialog({ decision, option, onClose }: OptionProps & { onClose: () => void }) {
  const reject = useAct("reject_option");
  const fields = useFields<{ ground: Ground; reason: string }>({ ground: "too_expensive", reason: "" });
  return (
    <FormDialog
      title={`Reject option ${option.id}`}
      submitLabel="Reject"
      danger
      act={reject}
      onClose={onClose}
      onSubmit={() => reject.run({ ...decision.at, option: option.id, ...fields.values })}
    >
      <Select
        label="Ground"
        options={grounds.map((value) => ({ value, label: humanize(value) }))}
        {...fields.bind("ground")}
      />
      <TextField
        label="Reason"
        hint="Agents can read it."
        rows={3}
        maxLength={500}
        {...fields.bind("reason")}
      />
    </FormDialog>
  );
}

/** Select and Reject, which only a person can press. */
export function Choice({ decision, option }: OptionProps) {
  const [rejecting, setRejecting] = useState(false);
  if (!decision.editable || option.status === "rejected") return null;
  return (
    <>
      {(option.status === "available" || option.status === "revised") && (
        <ActionButton
          action="select_option"
          input={{ ...decision.at, option: option.id }}
          variant="primary"
          small
          aria-label={`Select option ${option.id}`}
        >
          Select
        </ActionButton>
      )}
      <Button small aria-label={`Reject option ${option.id}`} onClick={() => setRejecting(true)}>
        Reject
      </Button>
      {rejecting && <RejectDialog decision={decision} option={option} onClose={() => setRejecting(false)} />}
    </>
  );
}
